"""The player's rating, and its history."""

from micropython import const

from gyges_pocket.screens.notice import Notice
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.charts import draw_history
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas

_SETTLED = const(10)  # games, before which a rating is only a guess


class Rating(Notice):
    def __init__(self, app: "App") -> None:
        progress = Progress(app.saves)
        self.ratings, self.games = progress.ratings(), progress.rated_games()
        if self.games:
            won, drawn, lost = progress.totals()
            title = "rating.about" if self.games < _SETTLED else "rating.settled"
            text = words("rating.totals", won=won, drawn=drawn, lost=lost)
            super().__init__(app, words(title, rating=self.ratings[-1]), text)
        else:
            super().__init__(app, words("rating.title"), words("rating.none"))

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self.games and canvas.changed("graph", True):
            draw_history(canvas, self.ratings)
