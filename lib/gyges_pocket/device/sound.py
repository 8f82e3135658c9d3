"""Short tunes on the optional buzzer, played without holding anything up."""

from __future__ import annotations

from micropython import const

from .firmware import since

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware

# Pairs of hertz and milliseconds.
LIFT = (1320, 15)
BOUNCE = (1760, 20)
PUT = (880, 30)
WRONG = (220, 120)
SOLVED = (988, 70, 1319, 140)
WINNING = (784, 90, 988, 90, 1175, 90, 1568, 200, 1175, 90, 1568, 400)
LOSING = (523, 180, 440, 180, 349, 400)
DRAWING = (659, 200, 587, 120, 659, 300)

_SOFT = const(3000)  # a duty cycle, of 65535


class Sound:
    """The pin is driven only while a tune plays: a button that is not yet known may be on it."""

    def __init__(self, firmware: Firmware) -> None:
        self.enabled = True
        self.pin: Any = None
        self.amplifier: Any = None  # the line that switches one on, while a note sounds
        self._firmware = firmware
        self._buzzer: Any = None
        self._tune: tuple[int, ...] = ()
        self._next = self._began = self._length = 0

    def play(self, tune: tuple[int, ...], always: bool = False) -> None:
        if (self.enabled or always) and self.pin:
            self._tune, self._next, self._length = tune, 0, 0

    def tend(self, now: int) -> None:
        tune, at = self._tune, self._next
        if not tune or since(self._began, now) < self._length:
            return
        if at == len(tune) or not self.pin:
            self.stop()
            return
        try:
            if self._buzzer is None:
                self._buzzer = self._firmware.pwmio.PWMOut(self.pin, variable_frequency=True)
        except (RuntimeError, ValueError):  # a listener has the pin, or a backlight its timer
            self.stop()
            return
        if self.amplifier:
            self.amplifier.value = True
        self._buzzer.frequency = tune[at]
        self._buzzer.duty_cycle = _SOFT
        self._began, self._length, self._next = now, tune[at + 1], at + 2

    def hush(self) -> None:
        """Ends a note that a long job would otherwise drag out."""
        if self.amplifier:
            self.amplifier.value = False
        if self._buzzer:
            self._buzzer.deinit()
            self._buzzer = None

    def stop(self) -> None:
        self._tune = ()
        self.hush()
