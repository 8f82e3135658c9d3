"""Notices a press on a pin that no button is known to be on, so that learning can start.

Until a known button is pressed, it takes their pins too, since they may be wired to 3V3.
"""

from .board_pins import free_pins
from .buttons import BUTTON_NAMES
from .probe import HIGH, LOW, Probe
from .wiring import DISPLAY_PINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .parts import Device

_INSISTING = 3  # presses on one pin, where the known buttons have worked before
_MOST_FINGERS = 3  # more buttons than this are not held, but wired the other way up


def button_pins(device: "Device") -> "list[int]":
    """Every pin that a button can be on."""
    wiring = device.wiring
    taken = [wiring.pins.get(name) for name in DISPLAY_PINS] + [wiring.named.get("BUZZER")]
    return [pin for pin in free_pins(device.firmware) if pin not in taken]


class Listener:
    def __init__(self, device: "Device") -> None:
        pins = device.wiring.pins
        self._device = device
        self._known = [pins.get(name) for name in BUTTON_NAMES]
        self._last = self._count = 0
        self.heard = False
        numbers = button_pins(device)
        if device.buttons.pressed:
            numbers = [pin for pin in numbers if pin not in pins.values()]
        else:
            numbers += [pin for pin in self._known if pin is not None and pin not in numbers]
            device.sound.hush()
            device.switches.stop()
        self.probe = Probe(device.firmware, numbers)

    def tend(self, now: int) -> bool:
        """False once a known button has moved, and its pin should be given back."""
        probe, device = self.probe, self._device
        was_ready = probe.ready
        index = probe.next_change(now)
        if probe.ready and not was_ready:  # one may have moved while the pins settled
            return not any(map(self._has_moved, range(len(probe.numbers))))
        if index is None:
            return True
        if self._has_moved(index) and len(device.buttons.held) <= _MOST_FINGERS:
            return False
        if probe.levels[index] != probe.rests[index]:
            self._count = self._count + 1 if index == self._last else 1
            self._last = index
            untried = None in self._known or not (device.wiring["PRESSED"] | device.buttons.pressed)
            self.heard = self.heard or untried or self._count >= _INSISTING
        return True

    def _has_moved(self, index: int) -> bool:
        """Whether this pin is a known button's, and differs from what was last reported."""
        device, pin = self._device, self.probe.numbers[index]
        if pin not in self._known:
            return False
        button = self._known.index(pin)
        closed = HIGH if device.wiring["BUTTONS_TO"] >> button & 1 else LOW
        return (self.probe.levels[index] == closed) != bool(device.switches.down >> button & 1)
