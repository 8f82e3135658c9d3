"""The game itself. One task plays it from wherever it stands, turn by turn.

That task ends whenever another screen covers this one, which frees the opponent's memory.
"""

from micropython import const

from gyges_core.board import NORTH, PASS, SIDE_NAMES, SQUARES, scores
from gyges_core.levels import HIGHEST
from gyges_core.notation import format_move
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.common.picking import UNTIL_A_PRESS, Picking
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.storage.saves import KEEP_STILL, WARNINGS
from gyges_pocket.text.words import name_of
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import DROP, LANDING, Scene, scene_after, tile_of

from . import tutor
from .clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gyges_core.board import Move
    from gyges_core.prover import Prover
    from gyges_pocket.app import App, Task
    from gyges_pocket.screens.common.board_screen import Steps
    from gyges_pocket.storage.match import Match

    from .thinker import Thinker

# In milliseconds.
_QUIET = const(1500)  # after a press, before the Master thinks on: it would slow the cursor
_TICK = const(200)  # between readings of the clock


class Play(Picking):
    way_out = "Menu"

    def __init__(self, app: "App", match: "Match", hinted: "Sequence[Any]" = ()) -> None:
        """`hinted` is as much of a move as a hint has told, which is then marked."""
        super().__init__(app, Scene(match.game.position))
        self.match, self._hinted = match, hinted
        self.clock = Clock(match, app.device.now) if match.minutes else None
        self.quiet = _QUIET if match.level == HIGHEST else 0
        self.risked: Move | None = None  # a move that the player will make in spite of a warning
        self.thinking = self.over = False
        self._can_pause = True
        self._replay = False
        self._thinker: Thinker | None = None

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

    def take_up(self, replay: bool = False) -> None:
        """For a menu that has changed the game, or wants to see its last move again."""
        self.picker, self._replay = None, replay
        self.scene = Scene(self.match.game.position)

    def appear(self) -> None:
        if self.picker:
            self.picker.face(self.flipped)
        else:
            self.scene.flipped = self.flipped
            self._announce(self.match.game.position.turn ^ self._replay)
            self.say("", "Skip" if self._replay else "", "Menu")
        self.start(self._playing())

    def vanish(self) -> None:
        self.start(None)
        self._thinker, self.thinking, self.progress = None, False, -1
        if self.clock and self.clock.stop():
            self.save()

    def press(self, button: int) -> None:
        picker = self.picker
        if self.over and button in (A, B):
            self.app.guard()
            self.app.switch("play.result.Result", self.match)
        elif button == B and self._can_pause and not (picker and picker.chosen):
            self.app.open("play.pause.Pause", self)
        elif picker:
            self.steer(picker, button)
        elif button == A and self._can_pause:
            self.hurry()

    def meanwhile(self) -> "int | None":
        if self.clock:
            return self._tick(self.clock)
        return None if self.match.level == HIGHEST and self._opponent().ponder() else UNTIL_A_PRESS

    def _playing(self) -> "Task":
        game = self.match.game
        if not self.picker and game.ply:
            yield from self._recalling()
        while game.outcome() is None:
            position = game.position
            if not self.picker:
                self.app.guard()
            self._announce(position.turn)
            if not position.starts():
                yield from self._passing()
            elif self.match.is_opponent(position.turn):
                yield from self._opponents_turn()
            else:
                yield from self._players_turn()
        self._can_pause, self._thinker = False, None
        self.start(self._ending())

    def _announce(self, side: int) -> None:
        self.head = name_of(self.match, side)
        self.notes = self.clock.readings(side) if self.clock else []

    def _recalling(self) -> "Task":
        """Marks the last move, or plays it again."""
        game, replay, self._replay = self.match.game, self._replay, False
        position, move = game.previous(), game.move_at(game.ply - 1)
        route = yield from self.working(position.find_route(move))
        if replay:
            yield from self.animate(position, move, route)
        self.scene = scene_after(position, move, route, self.flipped)

    def _record(self, move: "Move", route: "list[int]") -> None:
        position = self.match.game.position
        self.match.game.push_trusted(move)
        self.save()
        print(f"{SIDE_NAMES[position.turn]}: {format_move(position, move, route)}")

    def _passing(self) -> "Task":
        self.say("No piece can move, so the turn passes.", "OK", "Menu")
        yield 1500
        self._record(PASS, [])
        self.scene = Scene(self.match.game.position, self.flipped)

    def _opponent(self) -> "Thinker":
        if not self._thinker:
            thinker = self.need("gyges_pocket.screens.play.thinker")
            self._thinker = thinker.Thinker(self.match, self.app.device.entropy)
        assert self._thinker
        return self._thinker

    def _opponents_turn(self) -> "Task":
        position = self.match.game.position
        move = yield from self._thinking()
        route = yield from self.working(position.find_route(move))
        self._record(move, route)
        self.say("", "Skip", "Menu")
        yield from self.animate(position, move, route)
        if scores(move) and self.match.game.outcome() is None:
            self.say("Goal!", "", "Menu")
            yield 900

    def _thinking(self) -> "Steps[Move]":
        self.say("", "Now", "Menu")
        self.thinking, self.hurried = True, False
        yield 0
        thought = self._opponent().thought()
        for wait in self.working(thought.steps):
            self.progress = thought.progress
            yield wait
            if self.hurried:
                thought.hurry()
        self.thinking = False
        return thought.move

    def _prover(self) -> "Prover":
        prover: Prover = self.need("gyges_core.prover").Prover()
        return prover

    def _players_turn(self) -> "Task":
        picker = self.picker or (yield from self._offering())
        move, self.risked = self.risked, None
        if not move:
            self.pick(picker)
            move = yield from self.choosing(picker)
            if not move:
                return  # their time ran out
            self.app.guard()
            yield from self._warning(picker, move)
        yield from self._moving(picker, move)

    def _offering(self) -> "Steps[Picker]":
        scene, saves, hinted, self._hinted = self.scene, self.app.saves, self._hinted, ()
        self.prompt = ""
        if tutor.is_coaching(saves, self.match):
            self.prompt = yield from self.working(tutor.point_out(saves, self._prover(), scene))
        marks = zip(hinted[1:], (LANDING, DROP))
        picker = Picker(scene, {tile_of(at): mark for at, mark in marks if at in range(SQUARES)})
        if hinted:
            scene.cursor = scene.tile_of_start(hinted[0])
        return picker

    def _tick(self, clock: Clock) -> int:
        game = self.match.game
        turn = game.position.turn
        clock.run(turn)
        self.notes = clock.readings(turn)
        if not self.match.left[turn]:
            clock.stop()
            game.lose_on_time(turn)
            self.picker, self.scene = None, Scene(game.position, self.flipped)
            return 0
        if clock.wants_saving():
            self.save()
        return _TICK

    def _warning(self, picker: Picker, move: "Move") -> "Task":
        """If the player is to be warned, the task goes no further."""
        match, position = self.match, picker.position
        friends = match.kind == FRIENDS_GAME
        warned = match.warned >> position.turn & 1 if friends else self.app.saves.get(WARNINGS)
        if warned and not scores(move):
            self.accept_help()
            self._can_pause = False
            goal = yield from self.working(self._prover().goal(position.after(move)))
            self._can_pause = True
            if goal:
                self.picker = picker
                self.app.open("play.danger.Careful", self, move, goal)
                yield UNTIL_A_PRESS

    def _moving(self, picker: Picker, move: "Move") -> "Task":
        match, position, route = self.match, picker.position, picker.route(move)
        if self.clock:
            self.clock.stop()
            self.clock.add_increment(position.turn)
        self.picker = None
        self._record(move, route)
        self.app.device.sound.play(sound.PUT)
        self.scene = scene_after(position, move, route, self.scene.flipped)
        self.say("", "", "Menu")
        if self.prompt:
            yield from self.working(
                tutor.take_note(self.app.saves, self._prover(), match.game.position)
            )
        if match.game.outcome() is None:
            if scores(move):
                self.say("Goal!", "", "Menu")
            yield 700 if scores(move) or not match.level else 40
            if not match.level:
                self.app.open("play.handover.Handover", match)
                yield UNTIL_A_PRESS

    def _ending(self) -> "Task":
        yield from self.need("gyges_pocket.screens.play.ending").conclude(self)
        self.app.guard()
        self.over, self.on_a = True, "Next"
