"""Asks for each button in turn. The device's learner hears them; no press comes here."""

from micropython import const

from gyges_pocket.app import Screen
from gyges_pocket.device import sound
from gyges_pocket.device.discovery.learner import Learner
from gyges_pocket.device.installed import SETTINGS_FILE
from gyges_pocket.ui.page import PageLayout, draw_heading, part
from gyges_pocket.words import words

from .alerts import alert
from .labels import button_name, button_rows, draw_button

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.ui.canvas import Canvas

_REDRAW_EVERY = const(20)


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
            if any(device.pins.get(name) != pin for name, pin in zip(learner.names, learner.pins)):
                print("settings.toml:", end=" ")
                alert(app, SETTINGS_FILE, "teach.overruled")
        elif device.doubtful:
            app.open("notice.Notice", *words.each("teach.title", "teach.none_heard"))

    def vanish(self) -> None:
        self.app.device.stop_listening()

    def press(self, button: int) -> None:
        pass

    def draw(self, canvas: "Canvas") -> None:
        names, pins, again = self._learner.names, self._learner.pins, self._learner.again
        wanted = min(len(pins), len(names) - 1)
        if not canvas.changed("progress", (len(pins), again)):
            return
        area = PageLayout(canvas.layout).indented
        draw_heading(canvas, words("teach.title"))
        canvas.line(0, words("teach." + names[wanted].lower()), area, inverse=True)
        for button in range(len(names)):
            note = f"GP{pins[button]}" if button < len(pins) else "?" if button == wanted else ""
            draw_button(canvas, part(area, -1 - button_rows(canvas)), button, note)
        if again is None:
            canvas.line(-1, words("teach.cancel"), area)
        else:
            canvas.line(-1, words("teach.again", button=button_name(again)), area)
