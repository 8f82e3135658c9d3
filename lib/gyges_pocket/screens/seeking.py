"""Looks through games that were never reviewed, until one gives the player a puzzle."""

from gyges_core.board import GygesError
from gyges_core.position import Position
from gyges_pocket import screens
from gyges_pocket.device.buttons import B
from gyges_pocket.learning.own_mistakes import keep
from gyges_pocket.learning.reviewing import analysing, review_of
from gyges_pocket.storage.progress import Progress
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
        saves = self.app.saves
        for entry in entries:
            try:
                match = saves.library.open(entry)
            except GygesError:
                Progress(saves).note_mistakes(entry, [])
                continue
            self.scene = Scene(match.game.position)
            yield 0
            review = yield from review_of(self.app.device, match.game)
            for wait in self.working(analysing(self.app.device, review)):
                self.progress = review.progress
                yield wait
            keep(saves, entry, match, review)
            if Progress(saves).mistakes():
                break
        self._leave(True)

    def _leave(self, finished: bool) -> None:
        app = self.app
        app.switch(lambda: screens.puzzles.Puzzles(app, finished))

    def press(self, button: int) -> None:
        if button == B:
            self._leave(False)
