"""A card for an occasion: a headline written large, a picture, a short menu and a foot."""

from gyges_pocket.ui.faces import draw_face, draw_large, draw_sparks
from gyges_pocket.ui.page import PageLayout, draw_pair

from .menu import Menu

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_pocket.app import App, Task
    from gyges_pocket.ui.canvas import Canvas

    from .menu import Item

__all__ = ("Card",)


class Card(Menu):
    def __init__(
        self, app: "App", head: str, face: int, items: "Sequence[Item]", text: str, glad: bool
    ) -> None:
        """A `glad` card has a lit banner, and sparkles."""
        pages = PageLayout(app.canvas.layout)
        super().__init__(app, "", items, pages.card_menu)
        self.banner, self.portrait = pages.banner, pages.portrait
        self.head, self.face, self.glad = head, face, glad
        self.lines = app.canvas.wrap(text)
        self._beat = 0
        if glad:
            self.start(self._sparkling())

    def _sparkling(self) -> "Task":
        while self._beat < 12:
            self._beat += 1
            yield 180

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if canvas.changed("card", True):
            draw_large(canvas, self.head, self.banner, self.glad)
            draw_face(canvas, self.face, self.portrait)
        first, second = ([""] + self.lines)[-2:]
        draw_pair(canvas, first, second, canvas.layout.foot)
        if self.glad and canvas.changed("beat", self._beat):
            draw_sparks(canvas, self.portrait, self._beat)
