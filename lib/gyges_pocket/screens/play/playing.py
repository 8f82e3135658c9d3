"""The game's screen. Its task plays moves (moves.py) until the opponent must think (thinker.py),
over and over.

That task ends whenever another screen covers this one, which frees the opponent's memory. It starts
again from wherever the game then stands.
"""

from gyges_core.board import NORTH
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.storage.saves import KEEP_STILL
from gyges_pocket.text.names import name_of
from gyges_pocket.ui.scene import Scene

if False:  # for the type checker
    from collections.abc import Sequence
    from typing import Any

    from gyges_core.board import Move
    from gyges_pocket.app import App, Task
    from gyges_pocket.screens.board_screen import Steps
    from gyges_pocket.screens.entry import Entry
    from gyges_pocket.storage.match import Match

    from .clock import Clock
    from .thinker import Thinker


class Play(BoardScreen):
    def __init__(self, app: "App", match: "Match", hinted: "Sequence[Any]" = ()) -> None:
        super().__init__(app, Scene(match.game.position))
        self.match = match
        self.can_pause, self.over = True, False

        # For the task, when it next starts.
        self.hinted = hinted  # as much of a move as a hint has told
        self.replay = False  # whether to play the last move again
        self.risked: Move | None = None  # a move that the player makes in spite of a warning

        # These belong to the task.
        self.entry: Entry | None = None
        self.clock: Clock | None = None
        self.thinker: Thinker | None = None

    @property
    def flipped(self) -> bool:
        turns = not self.match.level and not self.app.saves.get(KEEP_STILL)
        position = self.match.game.position
        return turns and (position.turn if position.winner is None else position.winner) == NORTH

    def appear(self) -> None:
        position = self.match.game.position
        if self.scene.position != position:
            self.scene = Scene(position)
        self.scene.flipped, self.head = self.flipped, name_of(self.match, position.turn)
        self.start(self._playing())

    def vanish(self) -> None:
        if self.clock:
            self.clock.pause()
        self.picker = self.entry = self.clock = self.thinker = None
        self.progress = -1
        self.start(None)

    def press(self, button: int) -> None:
        entry = self.entry
        if self.over and button in (A, B):
            self.app.guard()
            self.app.switch("play.result.Result", self.match)
        elif button == B and self.can_pause and not (entry and entry.picker.chosen):
            self.app.open("play.pause.Pause", self)
        elif entry:
            entry.press(button)
        elif button == A and self.can_pause:
            self.hurry()

    def _playing(self) -> "Task":
        reply = None
        while (yield from self.subtask("screens.play.moves.carry_on", self, reply)):
            reply = yield from self._thinking()
        self.can_pause = False
        self.vanish()
        self.start(self._ending())

    def _thinking(self) -> "Steps[Move]":
        self.say("", "Now", "Menu")
        self.hurried = False
        yield 0
        self.thinker = self.thinker or self.need("screens.play.thinker.Thinker")(
            self.app, self.match
        )
        thought = self.thinker.thought()
        for wait in self.working(thought.steps):
            self.progress = thought.progress
            yield wait
            if self.hurried:
                thought.hurry()
        return thought.move

    def _ending(self) -> "Task":
        yield from self.subtask("screens.play.ending.conclude", self)
        self.app.guard()
        self.over, self.on_a = True, "Next"
