"""The title picture and the main menu, and the menu of what is seldom wanted."""

from gyges_pocket.ui.layout import SPACED, TITLE_MENU, WHOLE_PANEL, centred
from gyges_pocket.ui.page import draw_picture

from .menu import Item, Menu

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Title(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "")
        lines = (
            ("Continue", "resuming.resume"),
            ("Play", "play.ladder.Ladder"),
            ("Two players", "play.friends.Friends"),
            ("Lessons", "learn.lessons.Lessons"),
            ("Puzzles", "learn.puzzles.Puzzles"),
            ("More", "title.More"),
        )[not app.saves.in_progress() :]
        self.items = [Item(label, self._go, name) for label, name in lines]
        self.area = centred(TITLE_MENU, len(lines))
        for index, (_, name) in enumerate(lines):
            self.index = index if name == app.came_from else self.index

    def _go(self, name: str) -> None:
        self.app.came_from = name
        self.app.switch(name)

    def back(self) -> None:
        self.index = 0

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if canvas.changed("picture", True):
            draw_picture(canvas, "title.txt", WHOLE_PANEL)


class More(Menu):
    area = SPACED

    def __init__(self, app: "App") -> None:
        items = [
            Item("Your games", app.open, "library.games.Games"),
            Item("Your rating", app.open, "library.standing.Rating"),
            Item("Set up a position", app.open, "setup.editor.Editor"),
            Item("Rules", app.open, "learn.rules.Rules"),
            Item("Settings", app.open, "setup.settings.Settings"),
        ]
        super().__init__(
            app, "More", items[not (app.saves.in_progress() or app.saves.finished()) :]
        )
