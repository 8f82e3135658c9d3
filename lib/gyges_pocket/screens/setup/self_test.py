"""Shows a maker that the parts work and how they are wired, and learns their buttons."""

from __future__ import annotations

from micropython import const

from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import BUTTON_NAMES, A, B
from gyges_pocket.device.discovery.listening import Learner
from gyges_pocket.device.firmware import since
from gyges_pocket.device.parts import SETTINGS_FILE
from gyges_pocket.device.wiring import ALL_BUTTONS, wiring_of
from gyges_pocket.languages import in_english
from gyges_pocket.screen import Screen
from gyges_pocket.ui.page import cell, draw_border, draw_heading, narrower, part
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.device.parts import Device
    from gyges_pocket.device.wiring import Wiring
    from gyges_pocket.screen import Task
    from gyges_pocket.ui.canvas import Area, Canvas


_LEAVE_AFTER = const(30_000)  # with no press, so that a dead button cannot keep anyone here
_HOLD_TO_LEARN = const(2000)
_EACH_FACT = const(2000)
_REDRAW_EVERY = const(50)
_FOLLOW_EVERY = const(20)


def _facts(device: Device) -> list[tuple[str, dict[str, object]]]:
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
    if wiring.rotation and not device.display.in_colour:
        facts.append(("self_test.turned_over", {}))
    facts.append((ends, {}))
    return facts if free is None else facts + [("self_test.free", {"n": free})]


class SelfTest(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._area = app.canvas.pages().framed
        self._learns = not wiring_of(app.device).is_ready_made
        if not self.state.seen:
            app.device.sound.play(sound.WINNING, always=True)
        facts = _facts(self.app.device)
        self._facts = [words(key, **places) for key, places in facts]
        self._last: int | None = None
        self._will_learn = False
        self._began = self._pressed_at = self.app.device.now()
        print("Self-test:", "; ".join(in_english(self.app.device.firmware, facts)))
        self.start(self._watch())

    def _watch(self) -> Task:
        """Learning waits for the button to be let go, so that it sees every pin at rest."""
        app, device = self.app, self.app.device
        while (waited := since(self._pressed_at, device.now())) < _LEAVE_AFTER:
            bit = 0 if self._last is None else 1 << self._last
            if device.buttons.held & bit and self._learns:
                self._will_learn = waited > _HOLD_TO_LEARN and not device.buttons.stuck & bit
            elif self._will_learn:
                app.switch(screens.Teaching, {})
                return
            yield _REDRAW_EVERY
        app.close()

    def press(self, button: int) -> None:
        device = self.app.device
        if button == self._last == B:
            self.app.close()
        elif button == self._last == A:
            self.app.open(screens.Picture)
        else:
            device.buttons.stop_repeating()
            device.sound.play((660 + 110 * button, 120), always=True)
            self._last, self._pressed_at = button, device.now()
            if button not in self.state.seen:
                self.state.seen += (button,)

    def draw(self, canvas: Canvas) -> None:
        """Where the way to relearn has no line of its own, it takes its turn among the facts."""
        device, area, facts = self.app.device, self._area, self._facts
        buttons, turn = device.buttons, since(self._began, device.now()) // _EACH_FACT
        state = turn, buttons.held, buttons.stuck, self.state.seen, self._will_learn
        if not canvas.changed("state", state):
            return
        draw_border(canvas)
        learn = words("self_test.let_go" if self._will_learn else "self_test.hold_one")
        learn = learn if self._learns else ""
        if area.lines > 2 + _button_rows(canvas):
            canvas.line(0, facts[turn % len(facts)], area)
            canvas.line(-2, learn, area, inverse=self._will_learn)
        else:
            facts = [learn] if self._will_learn else facts + [learn] * self._learns
            canvas.line(0, facts[turn % len(facts)], area, inverse=self._will_learn)
        for button, name in enumerate(BUTTON_NAMES):
            pin = f"GP{device.pins[name]}" if name in device.pins else words("self_test.no_pin")
            mark = "!" if buttons.stuck >> button & 1 else "*" if button in self.state.seen else ""
            held = bool(buttons.held >> button & 1)
            _draw_button(canvas, part(area, 1), button, pin + mark, lit=held)
        canvas.line(-1, words("self_test.picture"), narrower(area), right=words("self_test.leave"))


class Teaching(Screen):
    """Asks for each button in turn. The device's learner hears them; no press comes here."""

    listens = False

    def __init__(self, app: App, rests: dict[int, int]) -> None:
        super().__init__(app)
        self._learner = Learner(app.device, rests)
        self.start(self._follow())

    def _follow(self) -> Task:
        app, device, learner = self.app, self.app.device, self._learner
        while device.listener is learner:
            yield _FOLLOW_EVERY
        app.home()
        if learner.done:
            device.sound.play(sound.WINNING)
            if any(device.pins.get(name) != pin for name, pin in zip(learner.names, learner.pins)):
                print("settings.toml:", *in_english(device.firmware, [("teach.overruled", {})]))
                app.open(screens.Notice, SETTINGS_FILE, words("teach.overruled"))
        elif device.doubtful:
            app.open(screens.Notice, words("teach.title"), words("teach.none_heard"))

    def press(self, button: int) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        names, pins, again = self._learner.names, self._learner.pins, self._learner.again
        wanted = min(len(pins), len(names) - 1)
        if not canvas.changed("progress", (len(pins), again)):
            return
        area = canvas.pages().indented
        draw_heading(canvas, words("teach.title"))
        canvas.line(0, words("teach." + names[wanted].lower()), area, inverse=True)
        for button in range(len(names)):
            note = f"GP{pins[button]}" if button < len(pins) else "?" if button == wanted else ""
            _draw_button(canvas, part(area, -1 - _button_rows(canvas)), button, note)
        if again is None:
            canvas.line(-1, words("teach.cancel"), area)
        else:
            canvas.line(-1, words("teach.again", button=_button_name(again)), area)


def _button_name(button: int) -> str:
    return words("button." + BUTTON_NAMES[button].lower())


def _columns(canvas: Canvas) -> int:
    return 2 if canvas.layout.gap else 3


def _button_rows(canvas: Canvas) -> int:
    return len(BUTTON_NAMES) // _columns(canvas)


def _draw_button(canvas: Canvas, area: Area, button: int, note: str, *, lit: bool = False) -> None:
    """One of six cells, from the top of an area."""
    name, place = _button_name(button), cell(area, button, _columns(canvas))
    gap = " " if canvas.fits(name + " ", note, place) else ""
    canvas.line(0, name + gap + note, place, inverse=lit)


def panel_of(wiring: Wiring) -> tuple[str, dict[str, object]]:
    """A sentence's key, and its places."""
    name = wiring.controller
    key = "wiring.panel_column" if name == "SH1106" else "wiring.panel"
    return key, {"panel": name, "column": wiring.column}
