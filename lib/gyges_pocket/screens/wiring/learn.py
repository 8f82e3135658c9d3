"""Asks for each button in turn. The device's learner hears them; no press comes here."""

from micropython import const

from gyges_pocket.device import sound
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.learner import Learner
from gyges_pocket.ui.canvas import WIDTH
from gyges_pocket.ui.screen import Screen

from .labels import button_name, draw_button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.screen import Task

_REDRAW_EVERY = const(20)
_ROLES = ("", "", "", "", ", to choose", ", to go back")


class Learn(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._learner = Learner(app.device)
        self.start(self._follow())

    def _follow(self) -> "Task":
        app, device, learner = self.app, self.app.device, self._learner
        while device.listener is learner:
            yield _REDRAW_EVERY
        app.home()
        if learner.done:
            device.sound.play(sound.WIN)
            if any(device.pins.get(name) != pin for name, pin in zip(BUTTON_NAMES, learner.pins)):
                app.open(self._overruled)

    def _overruled(self) -> Screen:
        from gyges_pocket.ui.notice import Notice

        text = "It names other pins for some buttons, and it wins. Remove those lines to use these."
        print("settings.toml:", text)
        return Notice(self.app, "settings.toml", text)

    def vanish(self) -> None:
        if self.app.device.listener is self._learner:
            self._learner.close()

    def press(self, button: int) -> None:
        pass

    def draw(self, canvas: "Canvas") -> None:
        pins, again = self._learner.pins, self._learner.again
        wanted = min(len(pins), len(BUTTON_NAMES) - 1)
        if not canvas.changed("progress", (len(pins), again)):
            return
        canvas.heading("Learning the buttons")
        canvas.line(2, f"Press {button_name(wanted)}{_ROLES[wanted]}", 4, WIDTH - 8, inverse=True)
        for button in range(len(BUTTON_NAMES)):
            note = f"GP{pins[button]}" if button < len(pins) else "?" if button == wanted else ""
            draw_button(canvas, 4, button, note)
        hint = "(To cancel, wait 30 s)" if again is None else f"That was {button_name(again)} again"
        canvas.line(7, hint, 4, WIDTH - 8)
