"""A game, a turn at a time."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH, PASS, SIDE_NAMES, SOUTH, THREE_GOALS, scores
from gyges_core.position import format_move
from gyges_pocket import screens, searches
from gyges_pocket.device import sound
from gyges_pocket.device.firmware import since
from gyges_pocket.screen import UNTIL_A_PRESS
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.storage import library
from gyges_pocket.storage.library import ALWAYS, coach_for
from gyges_pocket.storage.match import FRIENDS_GAME, STUDY
from gyges_pocket.storage.saves import CARE, LESSONS, SERIES, UNAIDED, WORDS_MET
from gyges_pocket.ui.faces import draw_players
from gyges_pocket.ui.names import face_of, name_of
from gyges_pocket.ui.scene import tiles_of
from gyges_pocket.words import words

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.screen import Steps, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.storage.saves import Saves
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.picker import Picker

# In milliseconds.
_TICK = const(200)  # between readings of the clock
_SAVE_EVERY = const(15_000)  # the most that switching off gives back

# Of the coach's remarks on a threat.
_STOPPABLE = const(("coach.stop_threat", "coach.find_threat"))
_HOPELESS = const(("coach.no_defence", "coach.take_back"))

# Each word's bit is that of the lesson which teaches it.
_SHORE = const(1)
_STEPS = const(2)
_BOUNCE = const(4)
_REPLACE = const(32)


class Play(BoardScreen):
    way_out = "on_press.menu"

    def __init__(self, app: App, match: Match) -> None:
        position = match.game.position
        super().__init__(app, position, name_of(match, position.turn))
        self.match, self.clock = match, Clock(app, match)
        self._turn = position.turn  # of the player who is lit
        self._new = FirstWords(app.saves, match)
        self.note = self.clock.reading(position.turn)
        self.face(match, position, position.turn)
        self.start(self._playing())

    def _playing(self) -> Task:
        """It starts from wherever the game stands: at first, and after a menu or a search."""
        match, game = self.match, self.match.game
        yield from self._recalling()
        while game.outcome() is None:
            position = game.position
            self.head, self._turn = name_of(match, position.turn), position.turn
            if not position.starts():
                self.say(words("play.passes"), "on_press.ok")
                yield 1500
                yield from self._moving(PASS)
                self.face(match, game.position, game.position.turn)
            elif match.is_opponent(position.turn):
                self.say("", "on_press.now")
                move = yield from self.search(searches.reply, self.app, match)
                yield from self._moving(move)
            else:
                chosen, route = yield from self._choosing()
                if chosen:  # or else their time has run out
                    yield from self._moving(chosen, route)
                if game.outcome() is None and not match.level:
                    self.app.open(screens.Handover, match)
                    return
        self.app.switch(screens.Ending, match)

    def _recalling(self) -> Task:
        """Marks the last move, or shows it again."""
        game, replay = self.match.game, self.state.replay
        self.state.replay = False
        if replay:
            self.say("", "on_press.skip")
            self._turn = 1 - game.position.turn
            self.head = name_of(self.match, self._turn)
            yield from self.animate(game.previous(), game.move_at(game.ply - 1))
            self.state.hurried = False
        else:
            yield from self.recalling(game)

    def _choosing(self) -> Steps[tuple[Move | None, list[int]]]:
        """The player's move and its route, with the coach, any hint so far, and the clock."""
        from gyges_pocket.ui.picker import Picker  # which the opponent's move need not wait for

        saves, state, scene = self.app.saves, self.state, self.scene
        position, coach = scene.position, coach_for(saves, self.match, scene.position.turn)
        scene.cursor, scene.dotted, remark = state.cursor, state.threat, ""
        if coach:
            remark = yield from self._coaching()
        if state.hinted:
            scene.hint(state.hinted)

        prompt, warned_of = remark and words(remark), None
        while True:
            picker = Picker(scene, marked=not saves.get(UNAIDED))
            yield from self._against_the_clock(self.entering(picker, prompt))
            move, self.way_out = picker.move, "on_press.menu"
            if not move or move == warned_of or coach != ALWAYS or remark in _HOPELESS:
                break
            if not (yield from self._warning(position, move, can_hold=bool(remark))):
                break
            prompt, warned_of = words("coach.try_another"), move
        if move and coach != ALWAYS and remark in _STOPPABLE:
            missed = yield from self.working(position.after(move).find_goal())
            saves.set(CARE, max(0, saves.get(CARE) + (-2 if missed else 1)))
        if move:
            self.clock.end_turn()
            self._new.note_move()
        state.hinted = state.threat = ()
        return move, picker.route()

    def _coaching(self) -> Steps[str]:
        """Points out any goal or threat. Returns the key of what the coach says, if anything."""
        match, scene, position = self.match, self.scene, self.scene.position
        library.note_help(self.app.saves, match)
        for mover in (position, position.after(PASS)):
            if (yield from self.working(mover.find_goal())):
                break
        else:
            return ""
        remark, start, route = yield from self.search(searches.point_out, self.app.saves, match)
        if start is not None:
            scene.hint((start,))
        if route:
            scene.dotted = tiles_of(route)
        if remark == "coach.take_back":
            self.way_out = "on_press.undo"
        return remark

    def _warning(self, position: Position, move: Move, *, can_hold: bool) -> Steps[bool]:
        """Shows the goal that a move allows, if some move allows none. `can_hold` says so."""
        goal = not scores(move) and (yield from self.working(position.after(move).find_goal()))
        if not goal or not (can_hold or (yield from self.working(_holding(position)))):
            return False
        self.scene = self.scene.showing(position.after(move))
        self.scene.dotted = tiles_of(goal[1])
        self.app.device.sound.play(sound.WRONG)
        yield from self.reading(words("coach.hold_on"), "on_press.back")
        return True

    def _against_the_clock(self, entering: Task) -> Task:
        """It runs from the second move on."""
        match, game = self.match, self.match.game
        side, timed = game.position.turn, match.minutes and game.length
        for wait in entering:
            if timed:
                self.clock.run(side)
                self.note = self.clock.reading(side)
                if not match.left[side]:
                    game.lose_on_time(side)
                    self.scene, self.picker = self.scene.showing(game.position), None
                    return
            yield _TICK if timed and wait == UNTIL_A_PRESS else wait

    def _moving(self, move: Move, route: Sequence[int] = ()) -> Task:
        """Saves a move, prints it on the console, and shows it."""
        match, game, position = self.match, self.match.game, self.match.game.position
        route = route or (yield from self.working(position.find_route(move)))
        game.push_trusted(move)
        library.save(self.app.saves, match)
        print(f"{SIDE_NAMES[position.turn]}: {format_move(position, move, route)}")
        goes_on, self.state.hurried = game.outcome() is None, False
        self.way_out = "on_press.menu" if goes_on else ""
        if match.is_opponent(position.turn) or scores(move):
            self.say("", "on_press.skip")
            self.scene.dotted = []
            yield from self.animate(position, move, route)
        else:
            self.say("")
            self.app.device.sound.play(sound.PUT)
            self.scene = self.scene.after(position, move, route)
        if goes_on and scores(move):
            self.say(words("play.scored"))
        if goes_on and move != PASS and (scores(move) or not match.level):
            yield 800
        self.state.hurried = False

    def explain(self, picker: Picker) -> str:
        return "" if self.prompt else self._new.tip(picker)

    def draw_picture(self, canvas: Canvas) -> bool:
        match, position, sides = self.match, self.scene.position, (SOUTH, NORTH)
        points = self.app.saves.table(SERIES, 2) if match.kind == FRIENDS_GAME else ("", "")
        score = position.goals if position.rules & THREE_GOALS else points
        players = [(face_of(match, side), name_of(match, side), str(score[side])) for side in sides]
        draw_players(canvas, players, [self.clock.reading(side) for side in sides], self._turn)
        return True

    def aside(self) -> list[str]:
        if not self.scene.last:
            return []
        position, move = self.scene.last
        return [words("play.last_move"), format_move(position, move, move[:1])]  # with no bounces

    def back(self) -> None:
        if self.match.game.outcome() is None:
            undo = self.way_out == "on_press.undo"
            self.app.open(screens.Pause, self.match, self.state, offers_undo=undo)
        else:  # so a loss cannot be undone as it is shown
            self.hurry()

    def vanish(self) -> None:
        super().vanish()
        if self.clock.stop():
            library.save(self.app.saves, self.match)


def _holding(position: Position) -> Job[bool]:
    """Whether some move allows no goal. With no threat on the board, the first few mostly do."""
    for move in position.legal_moves():
        if scores(move) or not (yield from position.after(move).find_goal()):
            return True
        yield
    return False


class FirstWords:
    """Explains each of the game's words until the player has used it, or has done its lesson."""

    def __init__(self, saves: Saves, match: Match) -> None:
        self._saves, self._word = saves, 0
        self._known = saves.get(WORDS_MET) | saves.table(LESSONS, 1)[0]
        three_goals = match.opening.rules & THREE_GOALS
        if match.kind == STUDY or match.minutes or three_goals or saves.get(UNAIDED):
            self._known = -1  # no newcomer begins with these

    def tip(self, picker: Picker) -> str:
        scene = picker.scene
        if not picker.chosen:
            self._word, key = _SHORE, "first.shore"
        elif len(picker.chosen) == 2:
            self._word, key = _REPLACE, "first.drop"
        elif picker.action() == "on_press.replace":
            self._word, key = _REPLACE, "first.replace"
        elif any(scene.pieces[tile] for tile in scene.path):
            self._word, key = _BOUNCE, "first.bounce"
        else:
            self._word, key = _STEPS, "first.steps"
        return "" if self._known & self._word else words(key)

    def note_move(self) -> None:
        used = self._word and self._word | _SHORE | _STEPS
        if used & ~self._known:
            self._known |= used
            self._saves.set(WORDS_MET, self._known)
        self._word = 0


class Clock:
    """The two clocks of a game between friends."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self._side: int | None = None  # whose is running
        self._read_at = self._unsaved = 0

    def run(self, side: int) -> None:
        self.stop()
        self._side = side
        if self._unsaved >= _SAVE_EVERY:
            self._unsaved = 0
            library.save(self._app.saves, self._match)

    def stop(self) -> bool:
        """Whether one was running."""
        now, left, side = self._app.device.now(), self._match.left, self._side
        if side is not None:
            spent = since(self._read_at, now)
            left[side] = max(0, left[side] - spent)
            self._unsaved += spent
        self._read_at, self._side = now, None
        return side is not None

    def end_turn(self) -> None:
        """The times are then saved with the move."""
        side = self._side
        if self.stop() and side is not None:
            self._match.left[side] += 1000 * self._match.increment

    def reading(self, side: int) -> str:
        minutes, seconds = divmod(min(5999, (self._match.left[side] + 999) // 1000), 60)
        return f"{minutes}:{seconds:02}" if self._match.minutes else ""
