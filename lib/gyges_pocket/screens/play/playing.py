"""The game's screen. Its task plays moves (moves.py) until the opponent must think (thinker.py),
over and over.

That task ends whenever another screen covers this one, which frees the opponent's memory. It starts
again from wherever the game then stands.
"""

from micropython import const

from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.screens.worker import ROOM_TO_THINK
from gyges_pocket.ui.names import name_of

if False:  # for the type checker
    from collections.abc import Sequence
    from typing import Any

    from gyges_core.board import Move
    from gyges_pocket.app import App, Task
    from gyges_pocket.screens.worker import Steps
    from gyges_pocket.storage.match import Match

    from .clock import Clock
    from .thinker import Thinker

_SLOW = const(50)  # tenths of a level
_MOST_OF_THE_MARGIN = const(17_000)


class Play(BoardScreen):
    def __init__(
        self,
        app: "App",
        match: "Match",
        hinted: "Sequence[Any]" = (),
        threat: "Sequence[int]" = (),
        reply: "Move | None" = None,
        paused: bool = False,
    ) -> None:
        super().__init__(app, match.game.position)
        self.match = match

        # For the task, when it next starts.
        self.hinted = hinted  # as much of a move as a hint has told
        self.threat = threat  # and the tiles of a threat that it has shown
        self.replay = False  # whether to play the last move again
        self._reply, self._paused = reply, paused  # from thinking.py

        # These belong to the task.
        self.clock: Clock | None = None
        self.thinker: Thinker | None = None

    def appear(self) -> None:
        position, before = self.match.game.position, self.scene
        self.face(
            self.match, position, position.turn if position.winner is None else position.winner
        )
        self.scene.cursor = before.cursor if before.position == position else -1
        self.head, self.way_out = name_of(self.match, position.turn), "on_press.menu"
        self.start(self._playing(self._reply))
        if self._paused:
            self.back()
        self._reply, self._paused = None, False

    def vanish(self) -> None:
        if self.clock:
            self.clock.pause()
        self.clock = self.thinker = None
        self.start(None)

    def back(self) -> None:
        if self.match.game.outcome() is not None:  # so a loss cannot be undone as it is shown
            self.hurry()
        else:
            self.app.open("play.pause.Pause", self)

    def _playing(self, reply: "Move | None") -> "Task":
        keeps, device, room = self.keeps, self.app.device, ROOM_TO_THINK
        if device.display.in_colour and self.match.level < _SLOW:
            room -= _MOST_OF_THE_MARGIN  # since making way would take longer than the search
        while (yield from self.subtask("screens.play.moves.carry_on", self, reply)):
            self.say("", "on_press.now")
            if not (self.thinker or device.firmware.has_room(room)):
                yield 0
                self.app.show_wait(False)  # an hourglass would stay in the picture
                self.app.replace("play.thinking.Thinking", self.match)
                return
            reply = yield from self._thinking()
            if self.thinker and not self.thinker.has_room():
                self.thinker = None
                self.free(keeps)
        self.vanish()
        self.start(self._ending())

    def _thinking(self) -> "Steps[Move]":
        self.hurried = False
        yield 0
        self.thinker = self.thinker or self.need("screens.play.thinker.Thinker")(
            self.app, self.match
        )
        return (yield from self.thinker.thinking(self))

    def _ending(self) -> "Task":
        yield from self.subtask("screens.play.ending.conclude", self)
        self.app.switch("play.result.Result", self.match)
