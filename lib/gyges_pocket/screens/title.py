"""The title picture and the main menu."""

from gyges_pocket.storage.saves import WELCOMED
from gyges_pocket.ui.layout import TITLE_MENU, centred
from gyges_pocket.ui.page import draw_picture

from .menu import Item, Menu

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Title(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "")
        saves = app.saves
        items: list[Item] = []
        new = "play.new_game.NewGame" if saves.get(WELCOMED) else "play.new_game.Welcome"
        for label, name, wanted in (
            ("Continue", "begin.resume", saves.in_progress()),
            ("New game", new, True),
            ("Lessons", "learn.lessons.Lessons", True),
            ("Puzzles", "learn.puzzles.Puzzles", True),
            ("Games", "library.games.Games", saves.in_progress() or saves.finished()),
            ("Rating", "library.standing.Rating", True),
            ("Editor", "setup.editor.Editor", True),
            ("Settings", "setup.settings.Settings", True),
        ):
            if wanted:
                self.index = len(items) if name == app.came_from and name != new else self.index
                items.append(Item(label, self._go, name))
        self.items, self.area = items, centred(TITLE_MENU, len(items))

    def _go(self, name: str) -> None:
        self.app.came_from = name
        self.app.switch(name)

    def back(self) -> None:
        self.index = 0

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if canvas.changed("picture", True):
            draw_picture(canvas, "title.txt")
