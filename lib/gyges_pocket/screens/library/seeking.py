"""Looks through a game that was never reviewed, for mistakes to set as puzzles."""

from gyges_core.coach.review import Review
from gyges_pocket.device.buttons import B
from gyges_pocket.screens.worker import Worker
from gyges_pocket.ui.page import centred, draw_heading
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas


class Seeking(Worker):
    def __init__(self, app: "App", match: "Match", entry: int) -> None:
        super().__init__(app)
        self.review = Review(match.game)
        self.start(self._finding(match, entry))

    def _finding(self, match: "Match", entry: int) -> "Task":
        yield from self.working(self.subtask("gyges_core.coach.survey.survey", self.review))
        self.need("storage.mistakes.Mistakes")(self.app.saves).keep(entry, match, self.review)
        self.app.switch("learn.puzzles.Puzzles", True)

    def press(self, button: int) -> None:
        if button == B:
            self.app.switch("learn.puzzles.Puzzles")

    def draw(self, canvas: "Canvas") -> None:
        draw_heading(canvas, words("puzzles.own"))
        done = words("review.percent", n=self.review.progress)
        canvas.line(0, words("puzzles.seeking"), centred(canvas.layout.whole, 1), right=done)
        canvas.line(-1, "& " + words("on_press.back"))
