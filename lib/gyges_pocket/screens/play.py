"""The game itself: whose turn it is, and the opponent's. A player's is playing/turn.py."""

from gyges_core.board import NORTH, PASS, SIDE_NAMES, GygesError, scores
from gyges_core.engine.levels import HIGHEST
from gyges_pocket import screens
from gyges_pocket.device.buttons import A, B
from gyges_pocket.modules import Borrowed, forget, loaded, unload
from gyges_pocket.playing.phases import OVER, QUIET, SHOWING, THINKING, WAITING
from gyges_pocket.storage.saves import KEEP_STILL
from gyges_pocket.ui.board_screen import find_route
from gyges_pocket.ui.picking import Picking
from gyges_pocket.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gyges_core.board import Move
    from gyges_core.opponent import Thought
    from gyges_pocket.app import App
    from gyges_pocket.playing.clock import Clock
    from gyges_pocket.playing.ponder import Ponder
    from gyges_pocket.playing.turn import Turn
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.picker import Picker
    from gyges_pocket.ui.screen import Screen, Task

_ONLY_FOR_THE_PLAYER = ("gyges_pocket.playing.turn", "gyges_pocket.ui.picker")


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
        self._turn: Turn | None = None
        self.thought: Thought | None = None
        self.ponder: Ponder | None = None
        self.clock: Clock | None = None
        if match.minutes:
            from gyges_pocket.playing import clock

            self.clock = clock.Clock(match, app.device.now)
        self._modules = loaded()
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
        if self.ponder and self.picker:  # a menu or a warning needs its memory
            self.start(None)
        self.ponder = None
        if self.thought:  # likewise: it thinks afresh when the game is back
            self.enter(THINKING, self._thinking())
        if self.clock and self.clock.stop():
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

    def enter(self, phase: int, task: "Task") -> None:
        self.phase, self.picker, self.thought, self.progress = phase, None, None, -1
        self.start(task)

    def take_up(self, replay: bool = False) -> None:
        """Goes on from wherever the game now stands, perhaps playing its last move again."""
        self.head = self.match.name_of(self.match.game.position.turn)
        self.say("", "Skip" if replay else "", "Menu")
        self.enter(SHOWING, self._taking_up(replay))

    def _taking_up(self, replay: bool) -> "Task":
        game = self.match.game
        if replay:
            self.head = self.match.name_of(1 - game.position.turn)
            yield from self.animate(game.previous(), game.move_at(game.ply - 1))
        else:
            yield from self.show_last_move(game, self.flipped)
        self.next_turn()

    def next_turn(self) -> None:
        """The scene already shows the position."""
        match, position = self.match, self.match.game.position
        self._turn = None
        self.app.guard()
        if match.game.outcome() is not None:
            self.enter(WAITING, self._ending())
            return
        self.head, self.scene.flipped = match.name_of(position.turn), self.flipped
        self.notes = self.clock.readings(position.turn) if self.clock else []
        if not position.starts():
            self.enter(SHOWING, self._passing())
        elif match.is_opponent(position.turn):
            self.enter(THINKING, self._thinking())
        else:
            from gyges_pocket.playing.turn import Turn

            self._turn, self._hinted = Turn(self, self._hinted), ()

    def meanwhile(self) -> "Task | None":
        return self._turn.meanwhile() if self._turn else None

    def picked(self, picker: "Picker", move: "Move") -> None:
        assert self._turn
        self._turn.picked(picker, move)

    def record(self, move: "Move", route: "list[int]") -> None:
        game = self.match.game
        position = game.position
        game.push_trusted(move)
        self.save()
        with Borrowed():
            from gyges_core.notation import format_move

            print(f"{SIDE_NAMES[position.turn]}: {format_move(position, move, route)}")

    def _thinking(self) -> "Task":
        self.say("", "Now", "Menu")
        yield 0
        from gyges_pocket.playing.engine_room import loading

        for name in _ONLY_FOR_THE_PLAYER:
            forget(name)
        yield from loading(self.app.device, self.match.opening.rules, "opponent")
        from gyges_core.opponent import Thought

        game, ponder, self.ponder = self.match.game, self.ponder, None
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
        self.enter(SHOWING, self._moving(move))

    def _moving(self, move: "Move") -> "Task":
        position = self.match.game.position
        route = yield from self.working(find_route(position, move))
        self.record(move, route)
        self.say("", "Skip", "Menu")
        yield from self.animate(position, move, route)
        if scores(move) and self.match.game.outcome() is None:
            self.say("Goal!", "", "Menu")
            yield 900
        self.next_turn()

    def _passing(self) -> "Task":
        self.say("No piece can move, so the turn passes.", "OK", "Menu")
        yield 1500
        self.record(PASS, [])
        self.take_up()

    def _ending(self) -> "Task":
        self.ponder = None
        unload(self._modules)  # the opponent's, above all
        yield from screens.ending.conclude(self)
        self.app.guard()
        self.phase, self.on_a = OVER, "Next"
