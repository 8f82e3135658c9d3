"""Takes the game's place while the opponent thinks, if the two do not fit in memory together.

The board's picture stays on the panel, but the code that drew it is freed.
"""

from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.worker import Worker

from .thinker import Thinker

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas


class Thinking(Worker):
    listens = False
    clears = False

    def __init__(self, app: "App", match: "Match") -> None:
        super().__init__(app)
        self.match = match
        self.start(self._thinking())

    def _thinking(self) -> "Task":
        reply = yield from Thinker(self.app, self.match).thinking(self)
        self.app.replace("play.playing.Play", self.match, (), (), reply)

    def press(self, button: int) -> None:
        if button == A:
            self.hurried = True
        elif button == B:
            self.app.replace("play.playing.Play", self.match, (), (), None, True)

    def draw(self, canvas: "Canvas") -> None:
        if canvas.changed("progress", (self.progress, self._beat)):
            canvas.pulse(self.progress, self._beat)
