"""The player's rating and its history; and a page further, the results against each level."""

from micropython import const

from gyges_core.board import DRAW, NORTH, SOUTH
from gyges_pocket.device.buttons import A, B
from gyges_pocket.playing import starting
from gyges_pocket.storage.progress import EVEN_ROW, HISTORY, Progress
from gyges_pocket.storage.saves import OPPONENT
from gyges_pocket.ui.screen import Screen

from .begin import begin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas

_COLUMNS = ((SOUTH, "Won", 46, 26), (DRAW, "Drew", 72, 29), (NORTH, "Lost", 101, 27))
_UNRATED = (
    "Finish a game against the opponent to be rated. A hint, an undo or a warning leaves it "
    "unrated."
)
_LEFT = const(24)
_WIDE = const(102)
_TOP = const(19)
_HIGH = const(32)
_SETTLED = const(10)  # games, before which a rating is marked as a guess


class Rating(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._progress = Progress(app.saves)
        self._table = False

    def press(self, button: int) -> None:
        app = self.app
        if button == B:
            app.close()
        elif button == A and not self._table:
            begin(app, starting.new_match(app.saves, self._chosen, app.device.entropy()))
        else:
            self._table = not self._table

    def _chosen(self, setting: int) -> int:
        return starting.EVEN if setting == OPPONENT else self.app.saves.get(setting)

    def draw(self, canvas: "Canvas") -> None:
        if canvas.shown("table") != self._table:
            canvas.clear()
            canvas.changed("table", self._table)
            (self._draw_table if self._table else self._draw_history)(canvas)

    def _draw_history(self, canvas: "Canvas") -> None:
        ratings, games = self._progress.ratings(), self._progress.rated_games()
        level = starting.level_of(self.app.saves, starting.EVEN)
        guess = "?" if games < _SETTLED else ""
        canvas.line(
            0,
            f"Rating {ratings[-1]}{guess}",
            inverse=True,
            right=f"level {level // 10}.{level % 10}",
        )
        canvas.line(7, "@ Even match", right="Results >")
        if not games:
            for row, line in enumerate(canvas.wrap(_UNRATED)):
                canvas.line(2 + row, line)
            return
        canvas.line(1, "", right=f"Rated games: {games}")
        low = min(ratings) // 50 * 50
        high = max(low + 100, -(-max(ratings) // 50) * 50)
        canvas.text(str(high), 1, _TOP - 2)
        canvas.text(str(low), 1, _TOP + _HIGH - 4)
        canvas.fill(_LEFT - 2, _TOP, 1, _HIGH + 1)
        span, last = min(HISTORY, len(ratings)) - 1, -1
        for x in range(_WIDE + 1):
            index, part = divmod(x * span, _WIDE)
            rating = (
                ratings[index] + (ratings[min(span, index + 1)] - ratings[index]) * part // _WIDE
            )
            y = _TOP + (high - rating) * _HIGH // (high - low)
            last = y if last < 0 else last
            canvas.fill(_LEFT + x, min(y, last), 1, abs(y - last) + 1)
            last = y

    def _draw_table(self, canvas: "Canvas") -> None:
        canvas.line(0, "Results", 0, 46, True)
        for _, label, x, width in _COLUMNS:
            canvas.line(0, "", x, width, True, label)
        for row in range(EVEN_ROW + 1):
            counts = self._progress.results(row)
            canvas.line(row + 1, "Even" if row == EVEN_ROW else starting.OPPONENTS[row], 0, 46)
            for outcome, _, x, width in _COLUMNS:
                canvas.line(row + 1, "", x, width - 1, right=str(counts[outcome]))
