"""After a game: rings ripple out, the score or the rating is told, and a menu says what next."""

from micropython import const

from gyges_core.board import DRAW, NORTH
from gyges_pocket import screens
from gyges_pocket.playing import starting
from gyges_pocket.storage.library import FRIENDS_GAME, OPPONENT_GAME
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.menu import Item, Menu

from .begin import begin
from .ending import headline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.screen import Task

_CENTRE = const(21)
_GAP = const(7)  # between rings
_FULL = const(19)  # the outer ring's radius, once grown


def _ring(canvas: "Canvas", radius: int) -> None:
    """A ring three pixels thick, as spans of each row."""
    outer, inner = radius + 1, radius - 2
    for down in range(radius + 2):
        while outer >= 0 and outer * outer + down * down > (radius + 1) * (radius + 2):
            outer -= 1
        while inner >= 0 and inner * inner + down * down > (radius - 2) * (radius - 1):
            inner -= 1
        for y in (_CENTRE + 2 - down, _CENTRE + 2 + down):
            canvas.fill(_CENTRE + 4 - outer, y, outer - inner, 1)
            canvas.fill(_CENTRE + 5 + inner, y, outer - inner, 1)


class Result(Menu):
    left = 58
    bottom = 6

    def __init__(self, app: "App", match: "Match") -> None:
        self.match = match
        entry = app.saves.library.finished()[0]
        items = [
            Item("Rematch", lambda: self._again(False)),
            Item("Review", lambda: app.switch(lambda: screens.review.Review(app, entry, True))),
            Item("New game", lambda: app.open(lambda: screens.new_game.NewGame(app))),
            Item("Title", app.close),
        ]
        if match.kind == OPPONENT_GAME and not match.even:
            items.insert(2, Item("Even match", lambda: self._again(True)))
        super().__init__(app, headline(match), items)
        lost = match.result == NORTH and match.level
        self.index = 1 if lost else 0  # after a loss, the next step is to see why
        self._radius = 5
        self._standing = self._tell_standing()
        self.start(self._ripple(1 if lost or match.result == DRAW else 3))

    def _tell_standing(self) -> "list[str]":
        match, progress = self.match, Progress(self.app.saves)
        if match.kind == FRIENDS_GAME:
            south, north, draws = progress.series()
            return [f"Series: South {south}-{north} North", f"and {draws} drawn" if draws else ""]
        if not match.rated:
            return ["", "This game was not rated."]
        before, now = progress.ratings()[-2:]
        return ["", f"Your rating: {now} ({now - before:+})"]

    def _ripple(self, waves: int) -> "Task":
        for radius in range(5, _FULL + _GAP * (waves - 1) + 1, 2):
            self._radius = radius
            yield 50

    def _again(self, even: bool) -> None:
        app = self.app
        begin(app, starting.rematch(app.saves, self.match, app.device.entropy(), even))

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        for row, line in enumerate(self._standing):
            canvas.line(6 + row, line)
        if canvas.changed("rings", self._radius):
            canvas.erase(0, 0, 50, 46)
            for radius in range(self._radius, 2, -_GAP):
                if radius <= _FULL:
                    _ring(canvas, radius)
            canvas.send()
