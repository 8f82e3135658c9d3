"""The menu of what is seldom wanted, and whose game this is."""

from __future__ import annotations

from gyges_pocket import __version__, screens
from gyges_pocket.words import words

from .menu import Item, Menu, Notice

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class More(Menu):
    def __init__(self, app: App) -> None:
        items = [
            Item(words("rating.title"), lambda: app.open(screens.Rating)),
            Item(words("more.editor"), lambda: app.open(screens.Editor)),
            Item(words("rules.title"), lambda: app.open(screens.Rules)),
            Item(words("settings.title"), lambda: app.open(screens.Settings)),
            Item(words("main_menu.language"), lambda: app.open(screens.Language)),
            Item(words("about.name"), lambda: app.open(screens.About)),
        ]
        if app.saves.in_progress() or app.saves.finished():
            items.insert(0, Item(words("games.title"), lambda: app.open(screens.Games)))
        super().__init__(app, words("main_menu.more"), items)


class About(Notice):
    def __init__(self, app: App) -> None:
        super().__init__(app, words("about.title", version=__version__), words("about.text"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.changed("name", True):
            from gyges_pocket.ui.cards import draw_chinese_name

            draw_chinese_name(canvas, self.page, len(self.lines))
