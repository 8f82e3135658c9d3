"""Plays a verdict out on the board, a move at a time."""

from gyges_core.coach.english import CAPTIONS
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.scene import Scene

from .board_screen import BoardScreen
from .motion import demonstrate

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.coach.facts import Show
    from gyges_pocket.app import App, Task

__all__ = ("Why",)


class Why(BoardScreen):
    def __init__(self, app: "App", shows: "Sequence[Show]", flipped: bool) -> None:
        super().__init__(app, Scene(shows[0][0], flipped))
        self.head = "Why"
        self._shows = list(shows)
        self.start(self._showing())

    def _showing(self) -> "Task":
        position, move, caption = self._shows.pop(0)
        self.say(CAPTIONS[caption], "Next" if self._shows else "OK", "Back")
        yield from demonstrate(self, position, move)

    def press(self, button: int) -> None:
        if button == A and self.task:
            self.hurry()
        elif button == A and self._shows:
            self.start(self._showing())
        elif button in (A, B):
            self.app.close()
