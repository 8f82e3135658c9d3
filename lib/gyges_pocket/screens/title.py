"""The title picture and the main menu."""

from gyges_pocket.storage.saves import WELCOMED
from gyges_pocket.ui.layout import TITLE_MENU, centred

from .begin import enter, stored
from .menu import Item, Menu

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Title(Menu):
    def __init__(self, app: "App") -> None:
        library = app.saves.library
        items = [Item("Continue", self._continue)] if library.in_progress() else []
        new = "play.new_game.NewGame" if app.saves.get(WELCOMED) else "play.new_game.Welcome"
        items.append(Item("New game", self._go, new))
        super().__init__(app, "", items)
        for label, name, wanted in (
            ("Lessons", "learn.lessons.Lessons", True),
            ("Puzzles", "learn.puzzles.Puzzles", True),
            ("Games", "library.games.Games", library.entries()),
            ("Rating", "library.standing.Rating", True),
            ("Editor", "setup.editor.Editor", True),
            ("Settings", "setup.settings.Settings", True),
        ):
            if wanted:
                self.index = len(items) if name == app.came_from else self.index
                items.append(Item(label, self._go, name))
        self.area = centred(TITLE_MENU, len(items))

    def _continue(self) -> None:
        app = self.app
        app.came_from, match = "", stored(app, app.saves.library.in_progress()[0])
        if match:
            enter(app, match)

    def _go(self, name: str) -> None:
        self.app.came_from = name
        self.app.switch(name)

    def back(self) -> None:
        self.index = 0

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if canvas.changed("picture", True):
            canvas.picture("title.txt")
