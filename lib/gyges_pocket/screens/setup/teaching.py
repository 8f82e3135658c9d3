"""Asks for each button in turn. The device's learner hears them; no press comes here."""

from micropython import const

from gyges_pocket.app import Screen
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.discovery.learner import Learner
from gyges_pocket.ui.layout import INSET
from gyges_pocket.ui.page import draw_heading

from .labels import button_name, draw_button

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.ui.canvas import Canvas

_REDRAW_EVERY = const(20)
_OVERRULED = "It names other pins for some buttons, and it wins. Remove those lines to use these."
_ROLES = const(("", "", "", "", ", to choose", ", to go back"))


class Teaching(Screen):
    listens = False

    def __init__(self, app: "App", rests: "dict[int, int]") -> None:
        super().__init__(app)
        self._learner = Learner(app.device, rests)
        self.start(self._follow())

    def _follow(self) -> "Task":
        app, device, learner = self.app, self.app.device, self._learner
        while device.listener is learner:
            yield _REDRAW_EVERY
        app.home()
        if learner.done:
            device.sound.play(sound.WINNING)
            if any(device.pins.get(name) != pin for name, pin in zip(BUTTON_NAMES, learner.pins)):
                print("settings.toml:", _OVERRULED)
                app.open("notice.Notice", "settings.toml", _OVERRULED)

    def vanish(self) -> None:
        self.app.device.stop_listening()

    def press(self, button: int) -> None:
        pass

    def draw(self, canvas: "Canvas") -> None:
        pins, again = self._learner.pins, self._learner.again
        wanted = min(len(pins), len(BUTTON_NAMES) - 1)
        if not canvas.changed("progress", (len(pins), again)):
            return
        draw_heading(canvas, "Learning the buttons")
        canvas.line(2, f"Press {button_name(wanted)}{_ROLES[wanted]}", INSET, inverse=True)
        for button in range(len(BUTTON_NAMES)):
            note = f"GP{pins[button]}" if button < len(pins) else "?" if button == wanted else ""
            draw_button(canvas, 4, button, note)
        hint = "(To cancel, wait 30 s)" if again is None else f"That was {button_name(again)} again"
        canvas.line(-1, hint, INSET)
