"""Shows a maker that the parts work, and how they are wired."""

from micropython import const

from gyges_pocket.device import sound
from gyges_pocket.device.buttons import BUTTON_NAMES, A, B
from gyges_pocket.device.ticks import since
from gyges_pocket.device.wiring import ALL_BUTTONS, wiring_of
from gyges_pocket.ui.screen import Screen

from .labels import INSIDE, LEFT_EDGE, draw_border, draw_button, panel_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.device.parts import Device
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.screen import Task

_LEAVE_AFTER = const(30_000)  # with no press, so that a dead button cannot keep anyone here
_HOLD_TO_LEARN = const(2000)
_EACH_FACT = const(2000)
_REDRAW_EVERY = const(50)


def _facts(device: "Device") -> "list[str]":
    wiring, free = wiring_of(device), device.free_memory()
    wires = ("SCK", "MOSI") if "SCK" in device.pins else ("SDA", "SCL")
    ends = {0: "GND", ALL_BUTTONS: "3V3"}.get(device.to_3v3, "GND and 3V3")
    facts = [", ".join(f"{name} GP{device.pins[name]}" for name in wires), panel_name(wiring)]
    if wiring["ROTATION"]:
        facts.append("Picture turned over")
    facts.append("Buttons to " + ends)
    return facts if free is None else facts + [f"{free} bytes free"]


class SelfTest(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._tried: list[int] = []
        app.device.sound.play(sound.WIN, always=True)

    def appear(self) -> None:
        self._facts = _facts(self.app.device)
        self._last: int | None = None
        self._will_learn = False
        self._began = self._pressed_at = self.app.device.now()
        print("Self-test:", "; ".join(self._facts))
        self.start(self._watch())

    def _watch(self) -> "Task":
        """Learning waits for the button to be let go, so that it sees every pin at rest."""
        app, device = self.app, self.app.device
        while (waited := since(self._pressed_at, device.now())) < _LEAVE_AFTER:
            if self._last in device.buttons.held:
                self._will_learn = (
                    waited > _HOLD_TO_LEARN and self._last not in device.buttons.stuck
                )
            elif self._will_learn:
                app.switch(self._learn)
                return
            yield _REDRAW_EVERY
        app.close()

    def _learn(self) -> Screen:
        from .learn import Learn

        return Learn(self.app)

    def _picture(self) -> Screen:
        from .picture import Picture

        return Picture(self.app)

    def press(self, button: int) -> None:
        device = self.app.device
        if button == self._last == B:
            self.app.close()
        elif button == self._last == A:
            self.app.open(self._picture)
        else:
            device.buttons.stop_repeating()
            device.sound.play((660 + 110 * button, 120), always=True)
            self._last, self._pressed_at = button, device.now()
            if button not in self._tried:
                self._tried.append(button)

    def draw(self, canvas: "Canvas") -> None:
        device = self.app.device
        buttons = device.buttons
        draw_border(canvas)
        fact = since(self._began, device.now()) // _EACH_FACT % len(self._facts)
        canvas.line(1, self._facts[fact], LEFT_EDGE, INSIDE)
        for button, name in enumerate(BUTTON_NAMES):
            pin = f"GP{device.pins[name]}" if name in device.pins else "none"
            mark = "!" if button in buttons.stuck else "*" if button in self._tried else ""
            draw_button(canvas, 2, button, f"{pin} {mark}", button in buttons.held)
        learn = "Let go to relearn all" if self._will_learn else "Hold one to relearn all"
        canvas.line(5, learn, LEFT_EDGE, INSIDE, self._will_learn)
        canvas.line(6, "@@ Picture", LEFT_EDGE, INSIDE - 1, right="&& Leave")
