"""A page of text, and a question."""

from gyges_pocket.app import Screen
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.layout import LINES, WHOLE, last_lines
from gyges_pocket.ui.page import draw_heading

from .menu import Item, Menu

if False:  # for the type checker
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
    """Its first answer is the harmless one, so that no tapping of A can give another."""

    def __init__(self, app: "App", title: str, text: str, *answers: Item) -> None:
        super().__init__(app, title, answers)
        self.area = last_lines(WHOLE, len(answers))
        self.lines = app.canvas.wrap(text)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        gap = len(self.lines) + len(self.items) < LINES - 2
        for row, line in enumerate(self.lines):
            canvas.line(1 + gap + row, line)


class Deletion(Question):
    """Whether to delete a stored game."""

    def __init__(self, app: "App", entry: int, title: str, text: str) -> None:
        def delete() -> None:
            app.saves.drop(entry)
            app.home()

        super().__init__(app, title, text, Item("Keep it", app.close), Item("Delete it", delete))
