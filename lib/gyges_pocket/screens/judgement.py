"""The coach's verdict on the move that a review is showing."""

from gyges_pocket import screens
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.board_screen import BoardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.coach.review import Review as Analysis
    from gyges_core.coach.verdict import Show
    from gyges_pocket.ui.screen import Task

    from .review import Review


class Judgement(BoardScreen):
    def __init__(self, review: "Review") -> None:
        super().__init__(review.app, review.scene)
        self.head = review.head
        self._shows: list[Show] = []
        self.say("Thinking...", "", "Back")
        self.start(self._judging(review.review, review.game.ply - 1))

    def _judging(self, analysis: "Analysis", ply: int) -> "Task":
        verdict = yield from self.working(analysis.verdict(ply))
        self._shows = verdict.shows
        self.say(verdict.words, "Why" if verdict.shows else "", "Back")

    def press(self, button: int) -> None:
        app = self.app
        if button == B:
            app.close()
        elif button == A and self._shows:
            app.open(lambda: screens.why.Why(app, self._shows, False))
