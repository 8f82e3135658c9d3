"""The player's wins, draws and losses against each level."""

from gyges_core.board import DRAW, NORTH, SOUTH
from gyges_pocket.storage import saves
from gyges_pocket.storage.match import OPPONENT_NAMES
from gyges_pocket.ui.canvas import Canvas
from gyges_pocket.ui.screen import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App

_COLUMNS = ((SOUTH, "Won", 46, 26), (DRAW, "Drew", 72, 29), (NORTH, "Lost", 101, 27))


class Results(Notice):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Results", "")

    def draw(self, canvas: Canvas) -> None:
        canvas.line(0, self.title, 0, 46, True)
        for outcome, label, x, width in _COLUMNS:
            canvas.line(0, "", x, width, True, label)
            for level, name in enumerate(OPPONENT_NAMES[:-1]):
                count = self.app.saves.get(saves.RESULTS + level * 3 + outcome)
                canvas.line(level + 1, name, 0, 46)
                canvas.line(level + 1, "", x, width, right=str(count))
        canvas.line(7, "", right="@ OK")


create = Results
