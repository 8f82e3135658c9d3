"""Pages of text, and a question."""

from gyges_pocket.app import Screen
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.page import PageLayout, draw_heading, draw_lines, part
from gyges_pocket.words import words

from .menu import Item, Menu

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Notice(Screen):
    def __init__(self, app: "App", title: str, text: str) -> None:
        super().__init__(app)
        self.title = title
        self.lines = app.canvas.wrap(text)
        self.page = PageLayout(app.canvas.layout).page

    def _rest(self) -> "list[str]":
        """The lines after this page."""
        return self.lines[self.page[3] :]

    def press(self, button: int) -> None:
        if button == A and self._rest():
            self.lines = self._rest()
        elif button in (A, B):
            self.app.close()

    def draw(self, canvas: "Canvas") -> None:
        draw_heading(canvas, self.title)
        draw_lines(canvas, self.lines, self.page)
        canvas.line(-1, "", right="@ " + words("on_press.next" if self._rest() else "on_press.ok"))


class Question(Menu):
    """Its first answer is the harmless one, so that no tapping of A can give another."""

    def __init__(self, app: "App", title: str, text: str, *answers: Item) -> None:
        body = PageLayout(app.canvas.layout).answers
        self.lines = app.canvas.wrap(text)
        self._spare = body[3] - len(self.lines) - len(answers)  # with none, the answers scroll
        rows = max(1, len(answers) + min(0, self._spare))
        super().__init__(app, title, answers, part(body, -rows, rows))

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        for row, line in enumerate(self.lines, 2 if self._spare > 1 else 1):
            canvas.line(row, line)


class Deletion(Question):
    """Whether to delete a stored game. It is given the keys of its words."""

    def __init__(self, app: "App", entry: int, title: str, text: str) -> None:
        def delete() -> None:
            app.saves.drop(entry)
            app.home()

        answers = Item(words("delete.keep"), app.close), Item(words("delete.delete"), delete)
        super().__init__(app, words(title), words(text), *answers)
