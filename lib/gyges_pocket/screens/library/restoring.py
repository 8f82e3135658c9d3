"""Takes a backup from `gyges restore`, in place of every save."""

from gyges_pocket.app import App, Screen
from gyges_pocket.storage.migration import migrate
from gyges_pocket.storage.transfer import receive
from gyges_pocket.ui.page import PageLayout, draw_heading
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import Task
    from gyges_pocket.ui.canvas import Canvas


class Restoring(Screen):
    listens = False

    def __init__(self, app: App, expected_sum: str) -> None:
        super().__init__(app)
        self.start(self._restoring(expected_sum))

    def _restoring(self, expected_sum: str) -> "Task":
        app, saves = self.app, self.app.saves
        yield 0
        try:
            image = receive(app.device, len(saves.journal.nvm), expected_sum)
        except ValueError as error:
            print("gyges failed", error)
        else:
            wiring = saves.wiring()  # which belongs to this handheld, and not to the backup
            saves.journal.overwrite(image)
            saves.reload()
            migrate(saves)
            saves.remember_wiring(wiring)
            app.apply_settings()
            print("gyges done")
        app.close()

    def press(self, button: int) -> None:
        pass

    def draw(self, canvas: "Canvas") -> None:
        draw_heading(canvas, words("restoring.title"))
        canvas.line(0, words("restoring.text"), PageLayout(canvas.layout).spaced)
