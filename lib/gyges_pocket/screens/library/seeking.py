"""Looks through a game that was never reviewed, for mistakes to set as puzzles."""

from gyges_core.coach.review import Review
from gyges_pocket.screens.board_screen import BoardScreen

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match


class Seeking(BoardScreen):
    def __init__(self, app: "App", match: "Match", entry: int) -> None:
        super().__init__(app, match.game.position, "Puzzle")
        self.say("Looking through your games for mistakes...")
        self.start(self._looking(match, entry))

    def _looking(self, match: "Match", entry: int) -> "Task":
        review = Review(match.game)
        for wait in self.working(self.subtask("gyges_core.coach.survey.survey", review)):
            self.progress = review.progress
            yield wait
        self.need("storage.mistakes.Mistakes")(self.app.saves).keep(entry, match, review)
        self.app.switch("learn.puzzles.Puzzles", True)

    def back(self) -> None:
        self.app.switch("learn.puzzles.Puzzles")
