"""What comes unasked: the alerts at power-on, and a PC's `gyges restore` and `gyges check`."""

from __future__ import annotations

from gyges_pocket import screens, searches
from gyges_pocket.device.parts import CHECK, SETTINGS_FILE
from gyges_pocket.languages import in_english
from gyges_pocket.screen import Screen
from gyges_pocket.ui.page import draw_heading
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import Task
    from gyges_pocket.ui.canvas import Canvas


class Alerts(Screen):
    """It is never drawn. It opens the notices that are due."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        saves = app.saves
        app.close()
        if saves.newer:
            self._alert("newer_save.title", "newer_save.text")
        elif saves.damaged:
            saves.journal.compact()
            self._alert("fresh_start.title", "fresh_start.text")
        for key, places in reversed(app.device.problems[:3]):
            app.open(screens.Notice, SETTINGS_FILE, words(key, **places))
        if app.device.buttons.held:
            app.open(screens.SelfTest)

    def _alert(self, title: str, text: str) -> None:
        """On the panel, and in English on the console."""
        print(*in_english(self.app.device.firmware, [(text, {})]))
        self.app.open(screens.Notice, words(title), words(text))


class Restoring(Screen):
    """Takes a backup in place of every save."""

    listens = False

    def __init__(self, app: App, expected_sum: str) -> None:
        super().__init__(app)
        self.start(self._restoring(expected_sum))

    def _restoring(self, expected_sum: str) -> Task:
        from gyges_pocket.storage.transfer import receive

        app, saves = self.app, self.app.saves
        yield 0
        wiring = saves.wiring()  # which belongs to this handheld, and not to the backup
        image = saves.journal.lend()
        try:
            receive(app.device, image, expected_sum)
        except ValueError as error:
            saves.reload()
            print("gyges failed", error)
        else:
            saves.journal.overwrite(image)
            saves.reload()
            if saves.older:
                from gyges_pocket.storage.migration import migrate

                migrate(saves)
            saves.remember_wiring(wiring)
            app.apply_settings()
            print("gyges done")
        app.close()

    def press(self, button: int) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, words("restoring.title"))
        canvas.line(0, words("restoring.text"), canvas.pages().spaced)


class Checking(Screen):
    """Answers `gyges check`, on the console."""

    listens = False
    stoppers = ()

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.start(self._checking())

    def _checking(self) -> Task:
        if not self.state.step:
            from gyges_pocket.device.checkup import report

            report(self.app.device)
            self.state.step = 1
        print("gyges search", *(yield from self.search(searches.timed, self.app)))
        print("gyges done")
        self.app.close()

    def press(self, button: int) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, CHECK)
