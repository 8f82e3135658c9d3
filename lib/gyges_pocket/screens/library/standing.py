"""The player's rating and its history; and a page further, the results against each level."""

from micropython import const

from gyges_core.board import DRAW, NORTH, SOUTH
from gyges_pocket.app import Screen
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.play import starting
from gyges_pocket.storage.progress import EVEN_ROW, Progress
from gyges_pocket.storage.saves import OPPONENT
from gyges_pocket.ui.charts import draw_history
from gyges_pocket.ui.layout import RESULTS_TABLE, narrower

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas

_COLUMNS = ((SOUTH, "Won"), (DRAW, "Drew"), (NORTH, "Lost"))
_UNRATED = (
    "Finish a game against the opponent to be rated. A hint, an undo or a warning leaves it "
    "unrated."
)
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
        canvas.line(-1, "@ Even match", right="Results >")
        if not games:
            for row, line in enumerate(canvas.wrap(_UNRATED)):
                canvas.line(2 + row, line)
            return
        canvas.line(1, "", right=f"Rated games: {games}")
        draw_history(canvas, ratings)

    def _draw_table(self, canvas: "Canvas") -> None:
        names = RESULTS_TABLE[0]
        canvas.line(0, "Results", names, True)
        for row in range(EVEN_ROW + 1):
            canvas.line(row + 1, "Even" if row == EVEN_ROW else starting.OPPONENTS[row], names)
        for (outcome, label), area in zip(_COLUMNS, RESULTS_TABLE[1:]):
            canvas.line(0, "", area, True, label)
            for row in range(EVEN_ROW + 1):
                count = self._progress.results(row)[outcome]
                canvas.line(row + 1, "", narrower(area), right=str(count))
