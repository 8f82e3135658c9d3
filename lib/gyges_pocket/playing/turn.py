"""A player's turn: the tutor, the move, the clock, the warning, and handing over.

It is not in memory while the opponent thinks.
"""

from micropython import const

from gyges_core.board import scores
from gyges_core.engine.levels import HIGHEST
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.modules import Borrowed
from gyges_pocket.storage.library import FRIENDS_GAME
from gyges_pocket.storage.saves import WARNINGS
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import DROP, LANDING, scene_after, tile_of

from .phases import CHOOSING, QUIET, SHOWING, WAITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gyges_core.board import Move
    from gyges_pocket.screens.play import Play
    from gyges_pocket.ui.screen import Task

    from .clock import Clock

_ROOM_TO_PONDER = const(30_000)  # bytes, for a search beside the player's lifts


class Turn:
    def __init__(self, play: "Play", hinted: "Sequence[Any]") -> None:
        self._play, self._app, self._match = play, play.app, play.match
        play.enter(SHOWING, self._offering(hinted))

    def _offering(self, hinted: "Sequence[Any]") -> "Task":
        play, scene = self._play, self._play.scene
        play.prompt, play.ponder = "", None
        if self._match.helped:
            with Borrowed():
                from .tutor import point_out

                play.prompt = yield from play.working(
                    point_out(self._app.saves, self._match, scene)
                )
        marks = zip(hinted[1:], (LANDING, DROP))
        picker = Picker(scene, {tile_of(at): mark for at, mark in marks if at in range(36)})
        if hinted:
            scene.cursor = scene.tile_of_start(hinted[0])
        play.phase = CHOOSING
        play.pick(picker)

    def meanwhile(self) -> "Task | None":
        if self._play.clock:
            return self._timing(self._play.clock)
        return self._pondering() if self._match.level == HIGHEST else None

    def _timing(self, clock: "Clock") -> "Task":
        play, game = self._play, self._match.game
        turn = game.position.turn
        clock.run(turn)
        while not clock.has_run_out(turn):
            play.notes = clock.readings(turn)
            if clock.wants_saving():
                play.save()
            yield 200
        clock.stop()
        play.notes = clock.readings(turn)
        game.lose_on_time(turn)
        play.take_up()

    def _pondering(self) -> "Task":
        play, device, game = self._play, self._app.device, self._match.game
        yield QUIET
        if not play.ponder:
            from .engine_room import loading

            yield from loading(device, game.start.rules, "opponent")
            if (device.free_memory() or _ROOM_TO_PONDER) < _ROOM_TO_PONDER:
                return
            from .ponder import Ponder

            play.ponder = Ponder(game, HIGHEST / 10, device.entropy())
        for _ in play.ponder.steps:
            yield None

    def picked(self, picker: Picker, move: "Move") -> None:
        match, turn = self._match, picker.position.turn
        friends = match.kind == FRIENDS_GAME
        warned = match.warned >> turn & 1 if friends else self._app.saves.get(WARNINGS)
        self._app.guard()
        if warned and not scores(move):
            self._play.enter(WAITING, self._checking(picker, move))
        else:
            self._make(picker, move)

    def _checking(self, picker: Picker, move: "Move") -> "Task":
        play, after = self._play, picker.position.after(move)
        play.accept_help()
        with Borrowed():
            from gyges_core.coach.judge import Judge

            goal = yield from play.working(Judge().goal(after))
        if not goal:
            self._make(picker, move)
            return
        play.phase, play.picker = CHOOSING, picker
        self._app.open(
            lambda: screens.why.Careful(play, after, goal, lambda: self._make(picker, move))
        )

    def _make(self, picker: Picker, move: "Move") -> None:
        play, position, route = self._play, picker.position, picker.route(move)
        if play.clock:
            play.clock.stop()
            play.clock.add_increment(position.turn)
        play.record(move, route)
        self._app.device.sound.play(sound.PUT)
        play.scene = scene_after(position, move, route, play.scene.flipped)
        play.say("", "", "Menu")
        play.enter(SHOWING, self._lingering(move))

    def _lingering(self, move: "Move") -> "Task":
        play, app, match = self._play, self._app, self._match
        if play.prompt:
            with Borrowed():
                from .tutor import take_note

                yield from play.working(take_note(app.saves, match.game.position))
        if match.game.outcome() is None:
            if scores(move):
                play.say("Goal!", "", "Menu")
            yield 700 if scores(move) or not match.level else 40
            if not match.level:
                app.open(lambda: screens.handover.Handover(app, match))
        play.next_turn()
