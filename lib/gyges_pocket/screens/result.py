"""The end of a game: rings ripple out, and a menu says what next."""

from gyges_core.board import DRAW, NORTH, SIDE_NAMES
from gyges_pocket.device import sound
from gyges_pocket.storage.match import game_payload
from gyges_pocket.ui.canvas import Canvas
from gyges_pocket.ui.screen import Item, Menu

from .record import printing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task

_CENTRE = 30
_GAP = 9  # between rings
_FULL = 27  # the outer ring's radius, once grown


def _ring(canvas: Canvas, radius: int) -> None:
    """A ring three pixels thick, as spans of each row."""
    outer, inner = radius + 1, radius - 2
    for down in range(radius + 2):
        while outer >= 0 and outer * outer + down * down > (radius + 1) * (radius + 2):
            outer -= 1
        while inner >= 0 and inner * inner + down * down > (radius - 2) * (radius - 1):
            inner -= 1
        for y in (_CENTRE + 2 - down, _CENTRE + 2 + down):
            canvas.fill(_CENTRE - outer, y, outer - inner, 1)
            canvas.fill(_CENTRE + inner + 1, y, outer - inner, 1)


class Result(Menu):
    left = 64
    top = 3

    def __init__(self, app: "App") -> None:
        match = app.saves.match()
        assert match
        self.match = match
        game = match.game
        outcome = game.outcome()
        assert outcome is not None
        self.reason = "Repetition" if outcome == DRAW else "Resignation"
        if game.position.winner is not None:
            self.reason = f"Move {(game.ply + 1) // 2}"
        if outcome == DRAW:
            title = "A draw"
        else:
            name = match.name_of(outcome)
            title = "You win!" if name == "You" else name + " wins"
        items = (
            Item("New game", lambda: app.open("new_game")),
            Item("Review", lambda: app.open("review")),
            Item("Rematch", self._rematch),
            Item("Print record", lambda: app.open("record")),
            Item("Title", app.close),
        )
        super().__init__(app, title, items)
        self.radius = _FULL
        self._printing: Task = iter(())
        if not match.finished:
            app.saves.finish()
            print("Result:", "draw" if outcome == DRAW else SIDE_NAMES[outcome])
            sad = outcome == DRAW or (outcome == NORTH and match.level)
            app.sound.play(sound.LOSE if sad else sound.WIN)
            self.radius = 3
            self._printing = printing(game)
            self.start(self._ripple(1 if sad else 3))

    def press(self, button: int) -> None:
        for _ in self._printing:  # half a record is no use
            pass
        super().press(button)

    def _ripple(self, waves: int) -> "Task":
        yield from self._printing
        for radius in range(3, _FULL + _GAP * (waves - 1) + 1, 3):
            self.radius = radius
            yield 60

    def _rematch(self) -> None:
        match = self.match
        self.app.saves.begin(game_payload(match.game.start, match.level, rated=match.rated))
        self.app.replace("play")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.line(1, self.reason, self.left, 64)
        if canvas.changed("rings", self.radius):
            canvas.fill(0, 0, 62, 64, 0)
            for radius in range(self.radius, 2, -_GAP):
                if radius <= _FULL:
                    _ring(canvas, radius)
            canvas.send()


create = Result
