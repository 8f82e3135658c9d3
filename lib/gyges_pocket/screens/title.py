"""The title picture and the main menu."""

from gyges_pocket import screens
from gyges_pocket.storage.saves import WELCOMED
from gyges_pocket.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App, Opener
    from gyges_pocket.ui.canvas import Canvas


class Title(Menu):
    left = 72
    top = 0

    def __init__(self, app: "App") -> None:
        super().__init__(app, "", ())
        library = app.saves.library
        lines: list[tuple[str, Opener, object]] = [
            ("Continue", lambda: screens.play.resume(app), library.in_progress()),
            ("New game", lambda: screens.new_game.NewGame(app), app.saves.get(WELCOMED)),
            ("New game", lambda: screens.welcome.Welcome(app), not app.saves.get(WELCOMED)),
            ("Lessons", lambda: screens.lessons.Lessons(app), True),
            ("Puzzles", lambda: screens.puzzles.Puzzles(app), True),
            ("Games", lambda: screens.games.Games(app), library.entries()),
            ("Rating", lambda: screens.rating.Rating(app), True),
            ("Editor", lambda: screens.editor.Editor(app), True),
            ("Settings", lambda: screens.settings.Settings(app), True),
        ]
        self.items = [self._item(name, opener) for name, opener, wanted in lines if wanted]
        labels = [item.label for item in self.items]
        self.index = labels.index(app.came_from) if app.came_from in labels else 0
        self.top = (8 - len(labels)) // 2

    def _item(self, label: str, opener: "Opener") -> Item:
        def go() -> None:
            self.app.came_from = "" if label == "New game" else label
            self.app.switch(opener)

        return Item(label, go)

    def back(self) -> None:
        self.index = 0

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if canvas.changed("picture", True):
            canvas.picture("title.txt")
