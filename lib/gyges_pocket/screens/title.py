"""The title picture and the main menu."""

from gyges_pocket.storage import saves
from gyges_pocket.ui.canvas import Canvas
from gyges_pocket.ui.screen import Item, Menu, Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App


class Title(Menu):
    left = 72

    def __init__(self, app: "App") -> None:
        super().__init__(app, "", ())

    def appear(self) -> None:
        app = self.app
        self.items = [
            Item("New game", self._new_game),
            Item("Lessons", lambda: app.open("lessons")),
            Item("Puzzles", lambda: app.open("puzzles")),
            Item("Editor", lambda: app.open("editor")),
            Item("Results", lambda: app.open("results")),
            Item("Settings", lambda: app.open("settings")),
        ]
        if app.saves.has_game:
            resume = Item("Continue" if app.saves.unfinished else "Last game", self._resume)
            self.items.insert(0 if app.saves.unfinished else 1, resume)
        self.index = min(self.index, len(self.items) - 1)

    def back(self) -> None:
        self.index = 0

    def _new_game(self) -> None:
        self.index = 0
        self.app.open("new_game" if self.app.saves.get(saves.WELCOMED) else "welcome")

    def _resume(self) -> None:
        self.index = 0
        self.app.show_wait()
        match = self.app.saves.match()
        if match:
            self.app.open("placing" if match.placement else "play")
        else:
            self.app.push(Notice(self.app, "Fresh start", "The saved game was damaged."))

    def draw(self, canvas: Canvas) -> None:
        if canvas.changed("picture", True):
            canvas.picture("title.txt")
        super().draw(canvas)


create = Title
