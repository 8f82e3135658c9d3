"""The player's rating, and its history."""

from micropython import const

from gyges_pocket.screens.notice import Notice
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.charts import draw_history

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas

_UNRATED = "Finish a game against an opponent to be rated. Games with the coach do not count."
_SETTLED = const(10)  # games, before which a rating is only a guess


class Rating(Notice):
    def __init__(self, app: "App") -> None:
        progress = Progress(app.saves)
        self.ratings, self.games = progress.ratings(), progress.rated_games()
        about = "about " if self.games < _SETTLED else ""
        if self.games:
            text = "Won {}, drew {}, lost {}".format(*progress.totals())
            super().__init__(app, f"Your rating: {about}{self.ratings[-1]}", text)
        else:
            super().__init__(app, "Your rating", _UNRATED)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self.games and canvas.changed("chart", True):
            draw_history(canvas, self.ratings)
