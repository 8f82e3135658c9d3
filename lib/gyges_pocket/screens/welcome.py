"""Offers the lessons before the very first game."""

from gyges_pocket.storage import saves
from gyges_pocket.ui.canvas import Canvas
from gyges_pocket.ui.screen import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App


class Welcome(Menu):
    top = 5

    def __init__(self, app: "App") -> None:
        items = (
            Item("Play now", lambda: self._go("new_game")),
            Item("Learn first", lambda: self._go("lessons")),
        )
        super().__init__(app, "New to Gygès?", items)

    def _go(self, name: str) -> None:
        self.app.saves.set(saves.WELCOMED, 1)
        self.app.replace(name)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.line(2, "The lessons teach the whole")
        canvas.line(3, "game in ten minutes.")


create = Welcome
