"""The title picture and the main menu."""

from __future__ import annotations

from gyges_pocket import screens
from gyges_pocket.ui.page import centred, part
from gyges_pocket.words import words

from .menu import Item, Menu

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Title(Menu):
    def __init__(self, app: App) -> None:
        items = [
            Item(words("main_menu.play"), lambda: app.open(screens.Ladder)),
            Item(words("main_menu.friends"), lambda: app.open(screens.Friends)),
            Item(words("main_menu.lessons"), lambda: app.open(screens.Lessons)),
            Item(words("main_menu.puzzles"), lambda: app.open(screens.Puzzles)),
            Item(words("main_menu.more"), lambda: app.open(screens.More)),
        ]
        if not app.saves.language():
            items.insert(-1, Item(words("main_menu.language"), lambda: app.open(screens.Language)))
        if app.saves.in_progress():
            items.insert(0, Item(words("main_menu.continue"), self._continue))
        super().__init__(app, "", items)
        area, self._guide = self.pages.title_menu, None
        if app.device.buttons.is_five_way:
            area, self._guide = part(area, 0, area.lines - 1), part(area, -1)
        self.area = centred(area, len(items))

    def _continue(self) -> None:
        self.app.show_wait()
        from .play.resuming import enter, stored

        match = stored(self.app, self.app.saves.in_progress()[0])
        if match:
            enter(self.app, match)

    def back(self) -> None:
        self.index = 0

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.changed("image", True):
            self.pages.draw_title()
            if self._guide:
                canvas.line(0, "", self._guide, right=words("main_menu.hold_for_b"))
