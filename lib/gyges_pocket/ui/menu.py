"""Menus, and their lines."""

from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B

from .canvas import LINE, WIDTH
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gyges_pocket.app import App

    from .canvas import Canvas


class Item:
    """A menu line. A runs `action`; a line without one is shown in brackets."""

    def __init__(self, label: str, action: "Callable[[], object] | None", note: str = "") -> None:
        self.label = label
        self.action = action
        self.note = note

    def shown(self, selected: bool) -> "tuple[str, str]":
        """The text at the left, and at the right."""
        return self.label if self.action else f"({self.label})", self.note

    def press(self, button: int) -> bool:
        """Whether the line had a use for the button."""
        if button == A and self.action:
            self.action()
        return button == A


class Choice(Item):
    """A menu line whose value is changed with left, right or A."""

    def __init__(self, label: str, names: "Sequence[str]", value: int) -> None:
        super().__init__(label, None)
        self.names = names
        self.value = value % len(names)

    def shown(self, selected: bool) -> "tuple[str, str]":
        name = self.names[self.value]
        return self.label, f"< {name} >" if selected else name

    def press(self, button: int) -> bool:
        if button in (LEFT, RIGHT, A):
            self.value = (self.value + (-1 if button == LEFT else 1)) % len(self.names)
        return button in (LEFT, RIGHT, A)


class Menu(Screen):
    """Lines on the text rows from `top` to `bottom`. It scrolls when full, and B closes it."""

    left = 0
    top = 1
    bottom = 8

    def __init__(self, app: "App", title: str, items: "Sequence[Item]") -> None:
        super().__init__(app)
        self.title = title
        self.items = items
        self.index = 0
        self._first = 0  # the item on the top row

    def press(self, button: int) -> None:
        if button == B:
            self.back()
        elif self.items[self.index].press(button):
            if self in self.app.screens:  # a closed screen must load nothing more
                self.update()
        elif button in (UP, DOWN):
            self.index = (self.index + (1 if button == DOWN else -1)) % len(self.items)

    def update(self) -> None:
        """Called after a line has taken a press."""

    def back(self) -> None:
        self.app.close()

    def box(self, index: int) -> "tuple[int, int, int] | None":
        """An item's text row, x and width, unless it is scrolled out of sight."""
        row = self.top + index - self._first
        bar = 3 if len(self.items) > self.bottom - self.top else 0
        return (row, self.left, WIDTH - self.left - bar) if self.top <= row < self.bottom else None

    def draw(self, canvas: "Canvas") -> None:
        count, rows = len(self.items), self.bottom - self.top
        self._first = max(0, self.index - rows + 1, min(self._first, self.index, count - rows))
        if canvas.changed("count", count):
            canvas.clear()
            canvas.changed("count", count)
        if self.title:
            canvas.heading(self.title, self.left)
        for index, item in enumerate(self.items):
            box = self.box(index)
            if box:
                label, note = item.shown(index == self.index)
                canvas.line(box[0], label, box[1], box[2], index == self.index, note)
        if self.box(0) is None or self.box(count - 1) is None:
            self._draw_scroll_bar(canvas, rows * LINE)

    def _draw_scroll_bar(self, canvas: "Canvas", height: int) -> None:
        if canvas.changed("scrolled", self._first):
            y, count = self.top * LINE, len(self.items)
            canvas.erase(WIDTH - 2, y, 2, height)
            canvas.fill(WIDTH - 1, y, 1, height)
            length = height * height // (count * LINE)
            canvas.fill(WIDTH - 2, y + height * self._first // count, 2, length)
