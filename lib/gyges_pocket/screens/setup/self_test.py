"""Shows a maker that the parts work, and how they are wired."""

from micropython import const

from gyges_pocket.app import Screen
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import BUTTON_NAMES, A, B
from gyges_pocket.device.discovery.wiring import ALL_BUTTONS, wiring_of
from gyges_pocket.device.firmware import since
from gyges_pocket.languages import in_english
from gyges_pocket.ui.cells import draw_border
from gyges_pocket.ui.page import PageLayout, narrower, part
from gyges_pocket.words import words

from .labels import button_rows, draw_button, panel_of

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.device.parts import Device
    from gyges_pocket.ui.canvas import Canvas

_LEAVE_AFTER = const(30_000)  # with no press, so that a dead button cannot keep anyone here
_HOLD_TO_LEARN = const(2000)
_EACH_FACT = const(2000)
_REDRAW_EVERY = const(50)


def _facts(device: "Device") -> "list[tuple[str, dict[str, object]]]":
    """Each is a sentence's key, and its places."""
    device.firmware.gc.collect()
    wiring, free = wiring_of(device), device.firmware.gc.mem_free()  # None in the simulator
    wires = ("SCK", "MOSI") if "SCK" in device.pins else ("SDA", "SCL")
    pins = ", ".join(f"{name} GP{device.pins[name]}" for name in wires if name in device.pins)
    ends = {0: "self_test.to_gnd", ALL_BUTTONS: "self_test.to_3v3"}.get(
        device.buttons.to_3v3, "self_test.to_both"
    )
    facts: list[tuple[str, dict[str, object]]] = [
        ("self_test.wires", {"pins": pins or "board.DISPLAY"})
    ]
    if pins:
        facts.append(panel_of(wiring))
    if wiring["ROTATION"] and not device.display.in_colour:
        facts.append(("self_test.turned_over", {}))
    facts.append((ends, {}))
    return facts if free is None else facts + [("self_test.free", {"n": free})]


class SelfTest(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._tried: list[int] = []
        self._learns = not wiring_of(app.device).is_ready_made
        app.device.sound.play(sound.WINNING, always=True)

    def appear(self) -> None:
        facts = _facts(self.app.device)
        self._facts = [words(key, **places) for key, places in facts]
        self._last: int | None = None
        self._will_learn = False
        self._began = self._pressed_at = self.app.device.now()
        print("Self-test:", "; ".join(in_english(self.app.device.firmware, facts)))
        self.start(self._watch())

    def _watch(self) -> "Task":
        """Learning waits for the button to be let go, so that it sees every pin at rest."""
        app, device = self.app, self.app.device
        while (waited := since(self._pressed_at, device.now())) < _LEAVE_AFTER:
            bit = 0 if self._last is None else 1 << self._last
            if device.buttons.held & bit and self._learns:
                self._will_learn = waited > _HOLD_TO_LEARN and not device.buttons.stuck & bit
            elif self._will_learn:
                app.switch("setup.teaching.Teaching", {})
                return
            yield _REDRAW_EVERY
        app.close()

    def press(self, button: int) -> None:
        device = self.app.device
        if button == self._last == B:
            self.app.close()
        elif button == self._last == A:
            self.app.open("setup.picture.Picture")
        else:
            device.buttons.stop_repeating()
            device.sound.play((660 + 110 * button, 120), always=True)
            self._last, self._pressed_at = button, device.now()
            if button not in self._tried:
                self._tried.append(button)

    def draw(self, canvas: "Canvas") -> None:
        """Where the way to relearn has no line of its own, it takes its turn among the facts."""
        device, area, facts = self.app.device, PageLayout(canvas.layout).framed, self._facts
        buttons, turn = device.buttons, since(self._began, device.now()) // _EACH_FACT
        state = turn, buttons.held, buttons.stuck, len(self._tried), self._will_learn
        if not canvas.changed("state", state):
            return
        draw_border(canvas)
        learn = words("self_test.let_go" if self._will_learn else "self_test.hold_one")
        learn = learn if self._learns else ""
        if area[3] > 2 + button_rows(canvas):
            canvas.line(0, facts[turn % len(facts)], area)
            canvas.line(-2, learn, area, self._will_learn)
        else:
            facts = [learn] if self._will_learn else facts + [learn] * self._learns
            canvas.line(0, facts[turn % len(facts)], area, self._will_learn)
        for button, name in enumerate(BUTTON_NAMES):
            pin = f"GP{device.pins[name]}" if name in device.pins else words("self_test.no_pin")
            mark = "!" if buttons.stuck >> button & 1 else "*" if button in self._tried else ""
            draw_button(canvas, part(area, 1), button, pin + mark, bool(buttons.held >> button & 1))
        canvas.line(-1, words("self_test.picture"), narrower(area), right=words("self_test.leave"))
