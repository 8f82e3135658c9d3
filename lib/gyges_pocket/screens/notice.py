"""A page of text, and a question."""

from gyges_pocket.app import Screen
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.layout import FOOT, LINES
from gyges_pocket.ui.page import draw_heading

from .menu import Item, Menu

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Notice(Screen):
    def __init__(self, app: "App", title: str, text: str) -> None:
        super().__init__(app)
        self.title = title
        self.lines = app.canvas.wrap(text)

    def press(self, button: int) -> None:
        if button in (A, B):
            self.app.close()

    def draw(self, canvas: "Canvas") -> None:
        draw_heading(canvas, self.title)
        for row, line in enumerate(self.lines[: LINES - 2]):
            canvas.line(row + 1, line)
        canvas.line(-1, "", right="@ OK")


class Question(Menu):
    """It opens on the harmless answer, so that no run of presses can give the other."""

    area = FOOT

    def __init__(
        self, app: "App", title: str, text: str, yes: str, action: "Callable[[], object]"
    ) -> None:
        super().__init__(app, title, (Item("No", app.close), Item(yes, action)))
        self.lines = app.canvas.wrap(text)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        for row, line in enumerate(self.lines[: LINES - 4]):
            canvas.line(row + 2 - len(self.lines) // 4, line)


class Deletion(Question):
    """Whether to delete a stored game."""

    def __init__(self, app: "App", entry: int, title: str, text: str) -> None:
        def delete() -> None:
            app.saves.drop(entry)
            app.home()

        super().__init__(app, title, text, "Delete it", delete)
