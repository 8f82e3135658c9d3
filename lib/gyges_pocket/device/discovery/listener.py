"""Notices a press on a pin that no button is known to be on, so that learning can start.

Until a known button is pressed, it takes their pins too, since they may be wired to 3V3.
"""

from micropython import const

from gyges_pocket.device.buttons import BUTTON_NAMES

from .pins import free_pins
from .probe import HIGH, LOW, Probe
from .wiring import ALL_BUTTONS, learn, scan, stop_scanning

if False:  # for the type checker
    from gyges_pocket.device.parts import Device

__all__ = ("button_pins", "attend", "Listener")

_INSISTING = const(3)  # presses on one pin, where the known buttons have worked before
_MOST_FINGERS = const(3)  # more buttons than this are not held, but wired the other way up


def button_pins(device: "Device") -> "list[int]":
    """Every pin that a button can be on: the display's are not, nor a buzzer's that is named."""
    taken = [
        pin
        for name, pin in device.pins.items()
        if name not in BUTTON_NAMES and (name != "BUZZER" or name in device.named)
    ]
    pins = set(free_pins(device.firmware) + list(device.pins.values()))
    return sorted(pin for pin in pins if pin not in taken)


def attend(device: "Device") -> None:
    """Remembers the buttons that have newly proved to work, or else begins to listen.

    That waits until `poll` has seen every press, which would otherwise be lost.
    """
    buttons = device.buttons
    if buttons.pressed & device.untried:
        learn(device, {"PRESSED": ALL_BUTTONS & ~device.untried | buttons.pressed})
    elif not (buttons.found or any(len(keys.events) for keys, _ in buttons.scanners)):
        device.listener = Listener(device)


class Listener:
    """It closes itself as soon as a known button moves."""

    def __init__(self, device: "Device", every_pin: bool = False) -> None:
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

    def rests(self) -> "dict[int, int]":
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
