"""Screens that take a board's place during a search, if the two do not fit in memory together.

The board's picture stays on the panel, but the code that drew it is freed.
"""

from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.worker import Worker

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas


class Thinking(Worker):
    """While the opponent thinks."""

    listens = False
    clears = False

    def __init__(self, app: "App", match: "Match") -> None:
        super().__init__(app)
        self.match = match
        self.start(self._thinking())

    def _thinking(self) -> "Task":
        thinker = self.need("screens.play.thinker.Thinker")(self.app, self.match)
        reply = yield from thinker.thinking(self)
        self.app.replace("play.playing.Play", self.match, (), (), reply)

    def press(self, button: int) -> None:
        if button == A:
            self.hurried = True
        elif button == B:
            self.back()

    def back(self) -> None:
        self.app.replace("play.playing.Play", self.match, (), (), None, True)

    def draw(self, canvas: "Canvas") -> None:
        if canvas.changed("progress", (self.progress, self._beat)):
            canvas.pulse(self.progress, self._beat)


class Advising(Thinking):
    """While the coach chooses a hint's move. The hint shows the `threat` and the `text`."""

    def __init__(self, app: "App", match: "Match", threat: "Sequence[int]", text: str) -> None:
        super().__init__(app, match)
        self.threat, self.text = threat, text

    def _thinking(self) -> "Task":
        game = self.match.game
        job = self.subtask("gyges_core.coach.choice.choose", game.position, game.occurrences)
        choice = yield from self.working(job)
        self.app.replace(
            "play.advice.Hint", self.match, choice, self.hurried, self.text, self.threat
        )

    def back(self) -> None:
        self.app.replace("play.playing.Play", self.match, (), self.threat)
