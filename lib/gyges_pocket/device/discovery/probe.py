"""Watches pins for a button of unknown wiring, with the chip's weak pulls alone.

A pin that follows both pulls is open. A button joins it to ground or to 3V3; with a resistor of
the maker's, it rests at the other of the two.
"""

from micropython import const

from gyges_pocket.device.firmware import since

from .pins import pull_downs_stick

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.firmware import Firmware

LOW, OPEN, HIGH = range(3)  # how many of the two pulls it reads high with

_LOOK_EVERY = const(8)  # milliseconds; two looks must agree
_CHARGING = const(30)  # for a piezo or a capacitor to follow the pull-up


class Probe:
    def __init__(self, firmware: "Firmware", numbers: "list[int]") -> None:
        digitalio = firmware.digitalio
        self.numbers = numbers
        self.levels = bytearray([OPEN] * len(numbers))  # as one that is in use stays
        self.rests = bytearray(len(numbers))
        self.remembered: dict[int, int] = {}  # rests that are known from an earlier watch
        self.ready = False
        self.was_held = False  # the last change ended a press that began before the watch
        self._seen = bytearray(len(numbers))
        self._up = digitalio.Pull.UP
        self._down = self._up if pull_downs_stick(firmware) else digitalio.Pull.DOWN
        self._looked = firmware.supervisor.ticks_ms()
        self._lines: list[Any] = [self._claim(firmware, number) for number in numbers]

    def _claim(self, firmware: "Firmware", number: int) -> "Any":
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

    def next_change(self, now: int) -> "int | None":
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
