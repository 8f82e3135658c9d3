"""Finds buttons of unknown wiring. A `Listener` notices one, and a `Learner` then asks for each.

Both watch the pins with the chip's weak pulls alone. A pin that follows both pulls is open. A
button joins it to ground or to 3V3; with a resistor of the maker's, it rests at the other of those.
"""

from __future__ import annotations

from micropython import const

from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.firmware import since
from gyges_pocket.device.wiring import (
    ALL_BUTTONS,
    free_pins,
    learn,
    scan,
    stop_scanning,
    wiring_of,
)

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.firmware import Firmware
    from gyges_pocket.device.parts import Device


LOW, OPEN, HIGH = range(3)  # how many of the two pulls it reads high with

_LOOK_EVERY = const(8)  # milliseconds; two looks must agree
_CHARGING = const(30)  # for a piezo or a capacitor to follow the pull-up


class Probe:
    def __init__(self, firmware: Firmware, numbers: list[int]) -> None:
        digitalio = firmware.digitalio
        self.numbers = numbers
        self.levels = bytearray([OPEN] * len(numbers))  # as one that is in use stays
        self.rests = bytearray(len(numbers))
        self.remembered: dict[int, int] = {}  # rests that are known from an earlier watch
        self.ready = False
        self.was_held = False  # the last change ended a press that began before the watch
        self._seen = bytearray(len(numbers))
        self._up = digitalio.Pull.UP
        # Erratum RP2350-E9: a pin that has been high can stay high against that chip's pull-down.
        sticks = firmware.os.uname().sysname.lower().startswith("rp235")
        self._down = self._up if sticks else digitalio.Pull.DOWN
        self._looked = firmware.supervisor.ticks_ms()
        self._lines: list[Any] = [self._claim(firmware, number) for number in numbers]

    def _claim(self, firmware: Firmware, number: int) -> Any:
        try:
            line = firmware.digitalio.DigitalInOut(firmware.pin(number))
        except ValueError:  # CircuitPython uses it itself
            return None
        line.switch_to_input(self._up)
        return line

    def close(self) -> None:
        while self._lines:
            if line := self._lines.pop():
                line.deinit()

    def next_change(self, now: int) -> int | None:
        """The index of a pin whose level has changed. It is pressed if that is not its rest."""
        if since(self._looked, now) < (_LOOK_EVERY if self.ready else _CHARGING):
            return None
        self._looked = now
        levels, seen, changed = self.levels, self._seen, None
        for index in range(len(self._lines)):
            line = self._lines[index]
            if line is None:
                continue
            level = line.value
            line.pull = self._down
            level += line.value
            line.pull = self._up
            if not self.ready:
                levels[index] = level
                self.rests[index] = self.remembered.get(self.numbers[index], level)
            elif changed is None and levels[index] != level == seen[index]:
                levels[index], changed = level, index
                self.was_held = level == OPEN != self.rests[index]
                if self.was_held:
                    self.rests[index] = OPEN
            seen[index] = level
        self.ready = True
        return changed


_INSISTING = const(3)  # presses on one pin, where the known buttons have worked before
_MOST_FINGERS = const(3)  # more buttons than this are not held, but wired the other way up


def button_pins(device: Device) -> list[int]:
    """Every pin that a button can be on: the display's are not, nor a buzzer's that is named."""
    taken = [
        pin
        for name, pin in device.pins.items()
        if name not in BUTTON_NAMES and (name != "BUZZER" or name in device.named)
    ]
    pins = set(free_pins(device.firmware) + list(device.pins.values()))
    return sorted(pin for pin in pins if pin not in taken)


def attend(device: Device) -> None:
    """Remembers the buttons that have newly proved to work, or else begins to listen.

    That waits until `poll` has seen every press, which would otherwise be lost.
    """
    buttons = device.buttons
    if buttons.pressed & device.untried:
        learn(device, {"PRESSED": ALL_BUTTONS & ~device.untried | buttons.pressed})
    elif not (buttons.found or any(len(keys.events) for keys, _ in buttons.scanners)):
        device.listener = Listener(device)


class Listener:
    """Notices a press on a pin that no button is known to be on. It closes as a known one moves.

    Until a known button is pressed, it takes their pins too, since they may be wired to 3V3.
    """

    def __init__(self, device: Device, *, every_pin: bool = False) -> None:
        self.device = device
        self.heard = False
        self._known = [device.pins.get(name) for name in BUTTON_NAMES]
        self._began = device.buttons.last
        self._last = self._count = 0
        numbers = button_pins(device)
        if device.buttons.pressed and not every_pin:
            numbers = [pin for pin in numbers if pin not in device.pins.values()]
        else:
            device.sound.hush()
            stop_scanning(device)
        self.probe = Probe(device.firmware, numbers)

    def rests(self) -> dict[int, int]:
        """Each pin's level when nothing is pressed."""
        return dict(zip(self.probe.numbers, self.probe.rests))

    def close(self) -> None:
        self.device.listener = None
        self.probe.close()
        if not self.device.buttons.scanners:
            scan(self.device)

    def tend(self, now: int) -> None:
        probe, buttons = self.probe, self.device.buttons
        before = probe.ready
        index = probe.next_change(now)
        if buttons.last != self._began:
            self.close()
        elif probe.ready and not before:  # one may have moved while the pins settled
            if any(map(self._has_moved, range(len(probe.numbers)))):
                self.close()
        elif index is None:
            pass
        elif self._has_moved(index) and bin(buttons.held).count("1") <= _MOST_FINGERS:
            self.close()
        elif probe.levels[index] != probe.rests[index] or probe.was_held:
            self._count = self._count + 1 if index == self._last else 1
            self._last = index
            self.heard = self.heard or self.device.doubtful or self._count >= _INSISTING

    def _has_moved(self, index: int) -> bool:
        """Whether this pin is a known button's, and differs from what was last reported."""
        device, pin = self.device, self.probe.numbers[index]
        if pin not in self._known:
            return False
        button = self._known.index(pin)
        closed = HIGH if device.buttons.to_3v3 >> button & 1 else LOW
        return (self.probe.levels[index] == closed) != bool(device.buttons.held >> button & 1)


_GIVE_UP_AFTER = const(30_000)  # without a press
_LONGEST_PRESS = const(5000)  # a pin that stays so was pressed before, and is now at rest


class Learner(Listener):
    """Takes the listener's place in the device. Nothing is changed until all buttons are known."""

    def __init__(self, device: Device, rests: dict[int, int]) -> None:
        """`rests` are from a listener, since the button that it heard may still be down."""
        super().__init__(device, every_pin=True)
        self.probe.remembered = rests
        self.names = wiring_of(device).switches
        self.pins: list[int] = []  # of the buttons so far
        self.to_3v3 = 0
        self.again: int | None = None  # a button that was pressed a second time
        self.done = False
        self._down: int | None = None  # the pin just pressed, by its index
        self._is_high = False
        self._since = device.now()
        device.listener = self
        self._ask()

    def _ask(self) -> None:
        print(f"Learning the buttons: press {self.names[len(self.pins)]}.")

    def tend(self, now: int) -> None:
        """A press counts when it ends, so a wire just pushed in does not."""
        probe = self.probe
        index = probe.next_change(now)
        waited = since(self._since, now)
        if index is None:
            if self._down is not None and waited > _LONGEST_PRESS:
                probe.rests[self._down] = probe.levels[self._down]
                self._down = None
            elif waited > _GIVE_UP_AFTER:
                print(
                    "No button was pressed. The buttons are as they were. A key matrix or an analog"
                    " stick cannot be learned: see 'When something is wrong' in hardware.md."
                )
                self.close()
        elif probe.levels[index] != probe.rests[index]:
            self._down, self._since = index, now
            self._is_high = probe.levels[index] == HIGH
        elif index == self._down:
            self._down, self._since = None, now
            self._take(probe.numbers[index])

    def _take(self, pin: int) -> None:
        self.again = self.pins.index(pin) if pin in self.pins else None
        if self.again is None:
            self.to_3v3 |= self._is_high << len(self.pins)
            self.pins.append(pin)
        if len(self.pins) < len(self.names):
            self._ask()
            return
        facts = dict(zip(self.names, self.pins))
        facts.update({"BUTTONS_TO": self.to_3v3, "PRESSED": ALL_BUTTONS})
        learn(self.device, facts)
        print("Learned:", ", ".join(f"{name} GP{facts[name]}" for name in self.names))
        self.done = True
        self.close()
