"""The game itself: the players' turns, and the opponent's."""

from micropython import const

from gyges_core.board import NORTH, PASS, SIDE_NAMES, GygesError, scores
from gyges_core.engine.levels import HIGHEST
from gyges_core.notation import format_move
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.modules import Borrowed
from gyges_pocket.storage.library import FRIENDS_GAME
from gyges_pocket.storage.saves import KEEP_STILL, WARNINGS
from gyges_pocket.ui.board_screen import find_route
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.picking import Picking
from gyges_pocket.ui.scene import DROP, LANDING, Scene, scene_after, tile_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gyges_core.board import Move
    from gyges_core.opponent import Thought
    from gyges_pocket.app import App
    from gyges_pocket.playing.clock import Clock
    from gyges_pocket.playing.ponder import Ponder
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.screen import Screen, Task

# The phases, and what A does in each. B opens the menu in the first three.
CHOOSING = const(0)  # lifts a piece, and puts it down
THINKING = const(1)  # has the opponent move now
SHOWING = const(2)  # skips a move in motion
WAITING = const(3)  # nothing, while a move is checked or a result is saved and printed
OVER = const(4)  # leaves the last board

QUIET = const(1500)  # milliseconds after a press before thinking goes on, so the cursor stays quick


def resume(app: "App") -> "Screen":
    """The screen for the last game played."""
    library = app.saves.library
    entry = library.in_progress()[0]
    try:
        match = library.open(entry)
    except GygesError:
        return screens.games.damaged(app, entry)
    return screens.placing.Placing(app, match) if match.placement else Play(app, match)


class Play(Picking):
    way_out = "Menu"

    def __init__(self, app: "App", match: "Match", hinted: "Sequence[Any]" = ()) -> None:
        """`hinted` is as much of a move as a hint has told, which is then marked."""
        self.match, self._hinted = match, hinted
        super().__init__(app, Scene(match.game.position))
        self.scene.flipped = self.flipped
        self.phase = SHOWING
        self.thought: Thought | None = None
        self._ponder: Ponder | None = None
        self._clock: Clock | None = None
        if match.minutes:
            from gyges_pocket.playing import clock

            self._clock = clock.Clock(match, app.device.now)
        self.take_up()

    @property
    def flipped(self) -> bool:
        turns = not self.match.level and not self.app.saves.get(KEEP_STILL)
        position = self.match.game.position
        return turns and (position.turn if position.winner is None else position.winner) == NORTH

    def save(self) -> None:
        self.app.saves.library.save(self.match)

    def accept_help(self) -> None:
        if self.match.rated:
            self.match.helped = True
            self.save()

    def appear(self) -> None:
        if self.picker:
            self.picker.face(self.flipped)
            self.pick(self.picker)

    def vanish(self) -> None:
        if self._ponder and self.picker:  # a menu or a warning needs its memory
            self.start(None)
        self._ponder = None
        if self._clock and self._clock.stop():
            self.save()

    def press(self, button: int) -> None:
        picker = self.picker
        if button == B and self.phase <= SHOWING and not (picker and picker.chosen):
            self.app.open(lambda: screens.pause.Pause(self.app, self))
        elif picker:
            self.steer(picker, button)
            if self.match.level == HIGHEST and not self.busy:
                self.delay(QUIET)
        elif self.phase == OVER and button in (A, B):
            app, match = self.app, self.match
            app.guard()
            app.switch(lambda: screens.result.Result(app, match))
        elif self.thought and button == A:
            self.thought.hurry()
        elif self.phase == SHOWING and button == A:
            self.hurry()

    def _enter(self, phase: int, task: "Task") -> None:
        self.phase, self.picker, self.thought, self.progress = phase, None, None, -1
        self.start(task)

    def take_up(self, replay: bool = False) -> None:
        """Goes on from wherever the game now stands, perhaps playing its last move again."""
        self.head = self.match.name_of(self.match.game.position.turn)
        self.say("", "Skip" if replay else "", "Menu")
        self._enter(SHOWING, self._taking_up(replay))

    def _taking_up(self, replay: bool) -> "Task":
        game = self.match.game
        if replay:
            self.head = self.match.name_of(1 - game.position.turn)
            yield from self.animate(game.previous(), game.move_at(game.ply - 1))
        else:
            yield from self.show_last_move(game, self.flipped)
        self._next_turn()

    def _next_turn(self) -> None:
        """The scene already shows the position."""
        match, position = self.match, self.match.game.position
        self.app.guard()
        if match.game.outcome() is not None:
            self._enter(WAITING, self._ending())
            return
        self.head, self.scene.flipped = match.name_of(position.turn), self.flipped
        self.notes = self._clock.readings(position.turn) if self._clock else []
        if not position.starts():
            self._enter(SHOWING, self._passing())
        elif match.is_opponent(position.turn):
            self._enter(THINKING, self._thinking())
        else:
            self._enter(SHOWING, self._offering())

    def _offering(self) -> "Task":
        self.prompt, self._ponder = "", None
        if self.match.helped:
            with Borrowed():
                from gyges_pocket.playing.tutor import point_out

                self.prompt = yield from self.working(
                    point_out(self.app.saves, self.match, self.scene)
                )
        self.phase = CHOOSING
        hinted, self._hinted = self._hinted, ()
        marks = zip(hinted[1:], (LANDING, DROP))
        picker = Picker(self.scene, {tile_of(at): mark for at, mark in marks if at in range(36)})
        if hinted:
            self.scene.cursor = self.scene.tile_of_start(hinted[0])
        self.pick(picker)

    def meanwhile(self) -> "Task | None":
        if self._clock:
            return self._timing(self._clock)
        return self._pondering() if self.match.level == HIGHEST else None

    def _timing(self, clock: "Clock") -> "Task":
        turn = self.match.game.position.turn
        clock.run(turn)
        while not clock.has_run_out(turn):
            self.notes = clock.readings(turn)
            if clock.wants_saving():
                self.save()
            yield 200
        clock.stop()
        self.notes = clock.readings(turn)
        self.match.game.lose_on_time(turn)
        self.take_up()

    def _loading(self) -> "Task":
        from gyges_pocket.playing.engine_room import loading

        return loading(self.app.device, self.match.opening.rules, "opponent")

    def _pondering(self) -> "Task":
        yield QUIET
        if not self._ponder:
            from gyges_pocket.playing.ponder import Ponder

            yield from self._loading()
            self._ponder = Ponder(self.match.game, HIGHEST / 10, self.app.device.entropy())
        for _ in self._ponder.steps:
            yield None

    def picked(self, picker: Picker, move: "Move") -> None:
        match, turn = self.match, picker.position.turn
        warned = match.warned >> turn & 1 if match.kind == FRIENDS_GAME else None
        self.app.guard()
        if scores(move) or not (self.app.saves.get(WARNINGS) if warned is None else warned):
            self.play(picker, move)
        else:
            self._enter(WAITING, self._checking(picker, move))

    def _checking(self, picker: Picker, move: "Move") -> "Task":
        self.accept_help()
        after = picker.position.after(move)
        with Borrowed():
            from gyges_core.coach.judge import Judge

            goal = yield from self.working(Judge().goal(after))
        if not goal:
            self.play(picker, move)
            return
        self.phase, self.picker = CHOOSING, picker
        self.app.open(
            lambda: screens.why.Careful(self, after, goal, lambda: self.play(picker, move))
        )

    def play(self, picker: Picker, move: "Move") -> None:
        """Plays the player's move."""
        position, route, clock = picker.position, picker.route(move), self._clock
        if clock:
            clock.stop()
            clock.add_increment(position.turn)
        self._record(move, route)
        self.app.device.sound.play(sound.PUT)
        self.scene = scene_after(position, move, route, self.scene.flipped)
        self.say("", "", "Menu")
        self._enter(SHOWING, self._lingering(move))

    def _record(self, move: "Move", route: "list[int]") -> None:
        game = self.match.game
        position = game.position
        game.push_trusted(move)
        self.save()
        print(f"{SIDE_NAMES[position.turn]}: {format_move(position, move, route)}")

    def _lingering(self, move: "Move") -> "Task":
        match = self.match
        if self.prompt:
            with Borrowed():
                from gyges_pocket.playing.tutor import take_note

                yield from self.working(take_note(self.app.saves, match.game.position))
        if match.game.outcome() is None:
            if scores(move):
                self.say("Goal!", "", "Menu")
            yield 700 if scores(move) or not match.level else 40
            if not match.level:
                self.app.open(lambda: screens.handover.Handover(self.app, match))
        self._next_turn()

    def _thinking(self) -> "Task":
        self.say("", "Now", "Menu")
        yield 0
        yield from self._loading()
        from gyges_core.opponent import Thought

        game, ponder, self._ponder = self.match.game, self._ponder, None
        position, level = game.position, self.match.level / 10
        thought = ponder and ponder.thought_about(position)
        del ponder
        self.thought = thought or Thought(
            position, level, self.app.device.entropy(), game.occurrences
        )
        del thought
        for wait in self.working(self.thought.steps):
            self.progress = self.thought.progress
            yield wait
        move, self.thought = self.thought.move, None
        self._enter(SHOWING, self._moving(move))

    def _moving(self, move: "Move") -> "Task":
        position = self.match.game.position
        route = yield from self.working(find_route(position, move))
        self._record(move, route)
        self.say("", "Skip", "Menu")
        yield from self.animate(position, move, route)
        if scores(move) and self.match.game.outcome() is None:
            self.say("Goal!", "", "Menu")
            yield 900
        self._next_turn()

    def _passing(self) -> "Task":
        self.say("No piece can move, so the turn passes.", "OK", "Menu")
        yield 1500
        self._record(PASS, [])
        self.take_up()

    def _ending(self) -> "Task":
        yield from screens.ending.conclude(self)
        self.app.guard()
        self.phase, self.on_a = OVER, "Next"
