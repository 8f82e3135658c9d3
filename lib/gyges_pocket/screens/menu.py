"""Menus, and their lines."""

from gyges_pocket.app import App, Screen
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from gyges_pocket.ui.page import (
    SCROLL_BAR,
    PageLayout,
    draw_heading,
    draw_scroll_bar,
    narrower,
    part,
)

if False:  # for the type checker
    from collections.abc import Callable, Sequence

    from gyges_pocket.storage.saves import Saves
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.layout import Area

__all__ = ("Item", "Choice", "Setting", "Menu")


class Item:
    """A menu line. A calls `action` with the `arguments`."""

    def __init__(
        self, label: str, action: "Callable[..., object] | None", *arguments: object, note: str = ""
    ) -> None:
        self.label, self.note = label, note
        self.action, self.arguments = action, arguments

    def shown(self, chosen: bool) -> "tuple[str, str]":
        """The text at the left, and at the right."""
        return self.label, self.note

    def press(self, button: int) -> bool:
        """Whether the line's value has changed."""
        if button == A and self.action:
            self.action(*self.arguments)
        return False


class Choice(Item):
    """A menu line whose value is changed with left, right or A."""

    arrows = "< {} >"  # round the value, on the lit line

    def __init__(self, label: str, names: "Sequence[str]", value: int) -> None:
        super().__init__(label, None)
        self.names = names
        self.value = value % len(names)

    def shown(self, chosen: bool) -> "tuple[str, str]":
        name = self.names[self.value]
        return self.label, self.arrows.format(name) if chosen else name

    def press(self, button: int) -> bool:
        if button in (LEFT, RIGHT, A):
            self.value = (self.value + (-1 if button == LEFT else 1)) % len(self.names)
        return button in (LEFT, RIGHT, A)


class Setting(Choice):
    """A choice that is saved as it is made."""

    def __init__(self, saves: "Saves", setting: int, label: str, names: "Sequence[str]") -> None:
        super().__init__(label, names, saves.get(setting))
        self._saves, self._setting = saves, setting

    def press(self, button: int) -> bool:
        changed = super().press(button)
        self._saves.set(self._setting, self.value)
        return changed


class Menu(Screen):
    """Lines in an `area` of the layout. It scrolls when that is full, and B closes it."""

    def __init__(
        self, app: App, title: str, items: "Sequence[Item]" = (), area: "Area | None" = None
    ) -> None:
        super().__init__(app)
        self.area = area or PageLayout(app.canvas.layout).body
        self.title = title
        self.items = items
        self.index = 0
        self._first = 0  # the item on the top line

    def press(self, button: int) -> None:
        if button == B:
            self.back()
        elif button in (UP, DOWN):
            self.index = (self.index + (1 if button == DOWN else -1)) % len(self.items)
        elif self.items[self.index].press(button):
            self.update()

    def update(self) -> None:
        """Called after a value has changed."""

    def back(self) -> None:
        self.app.close()

    def place(self, index: int) -> "Area | None":
        """An item's line, unless it is scrolled out of sight."""
        area, row = self.area, index - self._first
        if not 0 <= row < area[3]:
            return None
        return part(narrower(area, SCROLL_BAR) if len(self.items) > area[3] else area, row)

    def draw(self, canvas: "Canvas") -> None:
        count, lines = len(self.items), self.area[3]
        self._first = max(0, self.index - lines + 1, min(self._first, self.index, count - lines))
        if canvas.changed("count", count):
            canvas.clear()
            canvas.changed("count", count)
        if self.title:
            draw_heading(canvas, self.title)
        for index in range(count):
            place = self.place(index)
            if place:
                self.draw_item(canvas, index, place)
        if not (self.place(0) and self.place(count - 1)):
            draw_scroll_bar(canvas, self.area, self._first, count)

    def draw_item(self, canvas: "Canvas", index: int, place: "Area") -> None:
        label, note = self.items[index].shown(index == self.index)
        canvas.line(0, label, place, index == self.index, note)
