"""The coach's verdict on the move that a review is showing."""

from gyges_core.coach.english import sentence
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.common.board_screen import BoardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.coach.facts import Show
    from gyges_pocket.app import App, Task

    from .reviewing import Reviewing


class Judgement(BoardScreen):
    def __init__(self, app: "App", reviewing: "Reviewing") -> None:
        super().__init__(app, reviewing.scene)
        self.head = reviewing.head
        self._shows: list[Show] = []
        self.say("Thinking...", "", "Back")
        self.start(self._judging(reviewing))

    def _judging(self, reviewing: "Reviewing") -> "Task":
        verdict = yield from self.working(reviewing.review.verdict(reviewing.game.ply - 1))
        self._shows = verdict.shows
        self.say(sentence(verdict), "Why" if verdict.shows else "", "Back")

    def press(self, button: int) -> None:
        if button == B:
            self.app.close()
        elif button == A and self._shows:
            self.app.open("common.why.Why", self._shows, False)
