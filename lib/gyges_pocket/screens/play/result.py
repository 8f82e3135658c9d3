"""After a game: rings ripple out, the score or the rating is told, and a menu says what next."""

from gyges_core.board import DRAW, NORTH
from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.storage.match import FRIENDS_GAME, OPPONENT_GAME
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.unpacking import open_match
from gyges_pocket.text.names import headline
from gyges_pocket.ui.charts import draw_rings, ripple
from gyges_pocket.ui.layout import FOOT, RESULT_MENU

from . import starting

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas


class Result(Menu):
    area = RESULT_MENU

    def __init__(self, app: "App", match: "Match") -> None:
        self.match = match
        entry = app.saves.finished()[0]
        items = [
            Item("Rematch", self._again, False),
            Item("Review", app.switch, "library.reviewing.Reviewing", match, entry, True),
            Item("New game", app.open, "play.new_game.NewGame"),
            Item("Title", app.close),
        ]
        if match.kind == OPPONENT_GAME and not match.even:
            items.insert(2, Item("Even match", self._again, True))
        super().__init__(app, headline(match), items)
        lost = match.result == NORTH and match.level
        self.index = 1 if lost else 0  # after a loss, the next step is to see why
        radii = ripple(1 if lost or match.result == DRAW else 3)
        self._radius = radii[0]
        self._standing = self._tell_standing()
        self.start(self._rippling(radii))

    def _tell_standing(self) -> "list[str]":
        match, progress = self.match, Progress(self.app.saves)
        if match.kind == FRIENDS_GAME:
            south, north, draws = progress.series()
            return [f"Series: South {south}-{north} North", f"and {draws} drawn" if draws else ""]
        if not match.rated:
            return ["", "This game was not rated."]
        before, now = progress.ratings()[-2:]
        return ["", f"Your rating: {now} ({now - before:+})"]

    def _rippling(self, radii: range) -> "Task":
        for radius in radii:
            self._radius = radius
            yield 50

    def _again(self, even: bool) -> None:
        app = self.app
        begin(app, starting.rematch(app.saves, self.match, app.device.entropy(), even))

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        for row, line in enumerate(self._standing):
            canvas.line(row, line, FOOT)
        if canvas.changed("rings", self._radius):
            draw_rings(canvas, self._radius)


def after_a_review(app: "App", entry: int) -> Result:
    """The review has moved about in its copy of the game, so this takes a fresh one."""
    return Result(app, open_match(app.saves, entry))
