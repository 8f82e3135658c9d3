"""Looks through games that were never reviewed, until one gives the player a puzzle."""

from gyges_core.board import GygesError
from gyges_core.coach.review import Review
from gyges_core.position import Position
from gyges_pocket import screens
from gyges_pocket.device.buttons import B
from gyges_pocket.learning.reviewing import analysing, keep_mistakes
from gyges_pocket.playing.engine_room import Stage
from gyges_pocket.ui.board_screen import BoardScreen
from gyges_pocket.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task


class Seeking(BoardScreen):
    def __init__(self, app: "App", entries: "list[int]") -> None:
        super().__init__(app, Scene(Position(bytes(36))))
        self.head = "Yours"
        self.say("Looking through your games for mistakes...", "", "Stop")
        self.start(self._looking(entries))

    def _looking(self, entries: "list[int]") -> "Task":
        app = self.app
        for entry in entries:
            try:
                match = app.saves.library.open(entry)
            except GygesError:
                continue
            self.scene = Scene(match.game.position)
            yield 0
            stage = Stage(app.device, match.opening.rules)
            review = Review(match.game, stage)
            for wait in self.working(analysing(review, stage)):
                self.progress = review.progress
                yield wait
            if keep_mistakes(app.saves, entry, match, review):
                break
        self._leave(True)

    def _leave(self, finished: bool) -> None:
        app = self.app
        app.switch(lambda: screens.puzzles.Puzzles(app, finished))

    def press(self, button: int) -> None:
        if button == B:
            self._leave(False)
