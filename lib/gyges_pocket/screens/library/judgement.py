"""The coach's verdict on the move that a review is showing."""

from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.board_screen import BoardScreen

if False:  # for the type checker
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
        review, ply = reviewing.review, reviewing.game.ply - 1
        better = yield from self.working(
            self.subtask("gyges_core.coach.survey.better_move", review, ply)
        )
        verdict, words = yield from self.subtask(
            "screens.verdicts.judgement", self, review, ply, better
        )
        self._shows = verdict.shows
        self.say(words, "Why" if verdict.shows else "", "Back")

    def press(self, button: int) -> None:
        if button == B:
            self.app.close()
        elif button == A and self._shows:
            self.app.open("why.Why", self._shows, False)
