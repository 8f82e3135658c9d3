"""Menus, a question, and pages of text."""

from __future__ import annotations

from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from gyges_pocket.screen import Screen
from gyges_pocket.ui.canvas import first_page
from gyges_pocket.ui.page import (
    SCROLL_BAR,
    draw_heading,
    draw_lines,
    draw_scroll_bar,
    narrower,
    part,
)
from gyges_pocket.words import words

if False:  # for the type checker
    from collections.abc import Callable, Sequence

    from gyges_pocket.app import App
    from gyges_pocket.storage.saves import Saves
    from gyges_pocket.ui.canvas import Area, Canvas


class Item:
    """A menu line. A calls its `action`, and a `note` stands at its right."""

    def __init__(self, label: str, action: Callable[[], object] | None, note: str = "") -> None:
        self.label, self.action, self.note = label, action, note

    def shown(self, *, chosen: bool) -> tuple[str, str]:
        """The text at the left, and at the right."""
        return self.label, self.note

    def press(self, button: int) -> bool:
        """Whether the line's value has changed."""
        if button == A and self.action:
            self.action()
        return False


class Choice(Item):
    """A menu line whose value is changed with left, right or A."""

    arrows = "< {} >"  # round the value, on the lit line

    def __init__(self, label: str, names: Sequence[str], value: int) -> None:
        super().__init__(label, None)
        self.names = names
        self.value = value % len(names)

    def shown(self, *, chosen: bool) -> tuple[str, str]:
        name = self.names[self.value]
        return self.label, self.arrows.format(name) if chosen else name

    def press(self, button: int) -> bool:
        if button in (LEFT, RIGHT, A):
            self.value = (self.value + (-1 if button == LEFT else 1)) % len(self.names)
        return button in (LEFT, RIGHT, A)


class Setting(Choice):
    """A choice that is saved as it is made."""

    def __init__(self, saves: Saves, setting: int, label: str, names: Sequence[str]) -> None:
        super().__init__(label, names, saves.get(setting))
        self._saves, self._setting = saves, setting

    def press(self, button: int) -> bool:
        changed = super().press(button)
        self._saves.set(self._setting, self.value)
        return changed


class Menu(Screen):
    """Lines in an `area` of its `pages`. It scrolls when that is full, and B closes it."""

    def __init__(self, app: App, title: str, items: Sequence[Item], *, lit: int = 0) -> None:
        """The line that is `lit` at first; on coming back, it is the one that was."""
        super().__init__(app)
        self.title, self.items, self.pages = title, items, app.canvas.pages()
        self.area = self.pages.body
        self.index = lit if self.state.line is None else self.state.line
        self._first = 0  # the item on the top line

    def vanish(self) -> None:
        self.state.line = self.index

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

    def place(self, index: int) -> Area | None:
        """An item's line, unless it is scrolled out of sight."""
        area, row = self.area, index - self._first
        if not 0 <= row < area.lines:
            return None
        return part(narrower(area, SCROLL_BAR) if len(self.items) > area.lines else area, row)

    def draw(self, canvas: Canvas) -> None:
        count, lines = len(self.items), self.area.lines
        self.index = min(self.index, count - 1)  # a line may have gone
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

    def draw_item(self, canvas: Canvas, index: int, place: Area) -> None:
        label, note = self.items[index].shown(chosen=index == self.index)
        canvas.line(0, label, place, inverse=index == self.index, right=note)


class Notice(Screen):
    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app)
        self.title = title
        self.lines = app.canvas.wrap(text)
        self.page = app.canvas.pages().page

    def _rest(self) -> list[str]:
        """The lines after this page."""
        return self.lines[first_page(len(self.lines), self.page.lines) :]

    def press(self, button: int) -> None:
        if button == A and self._rest():
            self.lines = self._rest()
        elif button in (A, B):
            self.app.close()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.title)
        draw_lines(canvas, self.lines[: len(self.lines) - len(self._rest())], self.page)
        canvas.line(-1, "", right="@ " + words("on_press.next" if self._rest() else "on_press.ok"))


class Question(Menu):
    """Its first answer is the harmless one, so that no tapping of A can give another."""

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Item]) -> None:
        super().__init__(app, title, answers)
        body = self.pages.answers
        self.lines = app.canvas.wrap(text)
        self._spare = body.lines - len(self.lines) - len(answers)  # with none, the answers scroll
        rows = max(1, len(answers) + min(0, self._spare))
        self.area = part(body, -rows, rows)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for row, line in enumerate(self.lines, 2 if self._spare > 1 else 1):
            canvas.line(row, line)
