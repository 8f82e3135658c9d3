"""Chooses the language. Each is named in its own script, and so drawn with its own font."""

from gyges_pocket.languages import installed_languages
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.ui.font import Font
from gyges_pocket.ui.page import PageLayout
from gyges_pocket.words import Words, words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.layout import Area


class Language(Menu):
    def __init__(self, app: "App") -> None:
        firmware, chosen = app.device.firmware, words.code
        codes, items = installed_languages(firmware), []
        self._fonts = []
        for code in codes:
            own = Words()
            own.open(firmware, code)
            self._fonts.append(Font(firmware, own))
            items.append(
                Item(own("language.name"), self._choose, code, note="*" * (code == chosen))
            )
        if "zh-TW" not in codes:  # a plain copy has no font for it
            name = words("language.chinese")
            items.append(Item(name, app.open, "notice.Notice", name, words("language.no_font")))
            self._fonts.append(app.canvas.font)
        super().__init__(
            app, words("language.title"), items, PageLayout(app.canvas.layout).language_menu
        )
        self.index = codes.index(chosen)

    def _choose(self, code: str) -> None:
        self.app.saves.set_language(code)
        self.app.apply_settings()
        self.app.came_from = ""
        self.app.home()

    def draw_item(self, canvas: "Canvas", index: int, place: "Area") -> None:
        before, canvas.font = canvas.font, self._fonts[index]
        try:
            super().draw_item(canvas, index, place)
        finally:
            canvas.font = before
