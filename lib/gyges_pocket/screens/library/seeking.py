"""Looks through games that were never reviewed, until one gives the player a puzzle."""

from gyges_core.board import SQUARES, GygesError
from gyges_core.coach.review import Review
from gyges_core.coach.survey import survey
from gyges_core.position import Position
from gyges_pocket.device.buttons import B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.storage.mistakes import Mistakes
from gyges_pocket.storage.unpacking import open_match
from gyges_pocket.ui.scene import Scene

if False:  # for the type checker
    from gyges_pocket.app import App, Task


class Seeking(BoardScreen):
    def __init__(self, app: "App", entries: "list[int]") -> None:
        super().__init__(app, Scene(Position(bytes(SQUARES))))
        self.head = "Yours"
        self.say("Looking through your games for mistakes...", "", "Stop")
        self.start(self._looking(entries))

    def _looking(self, entries: "list[int]") -> "Task":
        app = self.app
        for entry in entries:
            try:
                match = open_match(app.saves, entry)
            except GygesError:
                continue
            self.scene = Scene(match.game.position)
            yield 0
            review = Review(match.game)
            for wait in self.working(survey(review)):
                self.progress = review.progress
                yield wait
            if Mistakes(app.saves).keep(entry, match, review):
                break
        self._leave(True)

    def _leave(self, finished: bool) -> None:
        self.app.switch("learn.puzzles.Puzzles", finished)

    def press(self, button: int) -> None:
        if button == B:
            self._leave(False)
