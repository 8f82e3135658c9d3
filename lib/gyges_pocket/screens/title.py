"""The title picture and the main menu, and the menu of what is seldom wanted."""

from gyges_pocket.ui.page import PageLayout, centred, part
from gyges_pocket.words import words

from .menu import Item, Menu

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Title(Menu):
    def __init__(self, app: "App") -> None:
        self._painter = app.loader.find(app.canvas.title_painter)
        area, self._guide = PageLayout(app.canvas.layout).title_menu, None
        if app.device.buttons.is_five_way:
            area, self._guide = part(area, 0, area[3] - 1), part(area, -1)
        super().__init__(app, "", (), area)
        lines = (
            ("main_menu.continue", "resuming.resume"),
            ("main_menu.play", "play.ladder.Ladder"),
            ("main_menu.friends", "play.friends.Friends"),
            ("main_menu.lessons", "learn.lessons.Lessons"),
            ("main_menu.puzzles", "learn.puzzles.Puzzles"),
            ("main_menu.language", "setup.language.Language"),
            ("main_menu.more", "title.More"),
        )[not app.saves.in_progress() :]
        self.items = [Item(words(label), self._go, name) for label, name in lines]
        self.area = centred(area, len(lines))
        for index, (_, name) in enumerate(lines):
            self.index = index if name == app.came_from else self.index

    def _go(self, name: str) -> None:
        self.app.came_from = name
        self.app.switch(name)

    def back(self) -> None:
        self.index = 0

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if canvas.changed("image", True):
            self._painter(canvas)
            if self._guide:
                canvas.line(0, "", self._guide, right=words("main_menu.hold_for_b"))


class More(Menu):
    def __init__(self, app: "App") -> None:
        items = [
            Item(words("games.title"), app.open, "library.games.Games"),
            Item(words("rating.title"), app.open, "library.standing.Rating"),
            Item(words("more.editor"), app.open, "setup.editor.Editor"),
            Item(words("rules.title"), app.open, "learn.rules.Rules"),
            Item(words("settings.title"), app.open, "setup.settings.Settings"),
        ]
        items = items[not (app.saves.in_progress() or app.saves.finished()) :]
        super().__init__(app, words("main_menu.more"), items, PageLayout(app.canvas.layout).spaced)
