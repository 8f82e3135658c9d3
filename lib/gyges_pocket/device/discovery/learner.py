"""Learns the buttons, by waiting for each in turn on every pin.

It takes the listener's place in the device. Nothing is changed until all are known.
"""

from micropython import const

from gyges_pocket.device.firmware import since

from .listener import Listener
from .probe import HIGH
from .wiring import ALL_BUTTONS, learn, wiring_of

if False:  # for the type checker
    from gyges_pocket.device.parts import Device

_GIVE_UP_AFTER = const(30_000)  # without a press
_LONGEST_PRESS = const(5000)  # a pin that stays so was pressed before, and is now at rest


class Learner(Listener):
    def __init__(self, device: "Device", rests: "dict[int, int]") -> None:
        """`rests` are from a listener, since the button that it heard may still be down."""
        super().__init__(device, every_pin=True)
        self.probe.remembered = rests
        self.names = wiring_of(device).switches
        self.pins: list[int] = []  # of the buttons so far
        self.to_3v3 = 0
        self.again: int | None = None  # a button that was pressed a second time
        self.done = False
        self._down: int | None = None  # the pin that has just been pressed, by its index
        self._is_high = False
        self._since = device.now()
        device.listener = self
        self._ask()

    def _ask(self) -> None:
        print(f"Learning the buttons: press {self.names[len(self.pins)]}.")

    def tend(self, now: int) -> None:
        """A press counts when it ends, so that a wire that has just been pushed in does not."""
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
