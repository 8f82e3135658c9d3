"""Offers the lessons before the very first game."""

from gyges_pocket import screens
from gyges_pocket.storage.saves import WELCOMED
from gyges_pocket.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App, Opener
    from gyges_pocket.ui.canvas import Canvas


class Welcome(Menu):
    top = 5

    def __init__(self, app: "App") -> None:
        items = (
            Item("Play now", lambda: self._go(lambda: screens.new_game.NewGame(app))),
            Item("Learn first", lambda: self._go(lambda: screens.lessons.Lessons(app))),
        )
        super().__init__(app, "New to Gygès?", items)

    def _go(self, opener: "Opener") -> None:
        self.app.saves.set(WELCOMED, 1)
        self.app.switch(opener)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.line(2, "Short lessons teach the")
        canvas.line(3, "whole game, by playing.")
