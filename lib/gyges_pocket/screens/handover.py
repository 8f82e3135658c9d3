"""Between two friends' moves, a card that cannot be missed: South's is dark, and North's lit."""

from micropython import const

from gyges_core.board import NORTH
from gyges_pocket.storage.library import FRIENDS_GAME
from gyges_pocket.storage.saves import SERIES
from gyges_pocket.ui.canvas import HEIGHT, LINE, WIDTH
from gyges_pocket.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.screen import Task

_SHOWN_FOR = const(900)  # milliseconds
_SCALE = const(4)


class Handover(Screen):
    def __init__(self, app: "App", match: "Match") -> None:
        super().__init__(app)
        self._match = match
        self.start(self._waiting())
        app.guard()

    def _waiting(self) -> "Task":
        yield _SHOWN_FOR
        self.app.close()

    def press(self, button: int) -> None:
        self.app.close()

    def draw(self, canvas: "Canvas") -> None:
        if not canvas.changed("card", True):
            return
        turn = self._match.game.position.turn
        name, lit = self._match.name_of(turn), turn == NORTH
        width = canvas.width_of(name) - 1
        canvas.text(name, 0, 0)
        dots = [(x, y) for y in range(LINE) for x in range(width) if canvas.bitmap[x, y]]
        canvas.fill(0, 0, WIDTH, HEIGHT, int(lit))
        left = (WIDTH - width * _SCALE) // 2
        for x, y in dots:
            canvas.fill(left + x * _SCALE, 10 + y * _SCALE, _SCALE, _SCALE, int(not lit))
        south, north, _ = self.app.saves.table(SERIES, 3)
        series = self._match.kind == FRIENDS_GAME and south + north
        for row, text in ((5, "to move"), (7, f"South {south}-{north} North" if series else "")):
            canvas.text(text, (WIDTH - canvas.width_of(text)) // 2, row * LINE + 1, lit)
