"""Turns switch events into presses: directions repeat, and a stuck button is noticed."""

from __future__ import annotations

from micropython import const

from .firmware import since

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware

UP, DOWN, LEFT, RIGHT, A, B = range(6)
BUTTON_NAMES = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")

_FIRST_REPEAT = const(400)
_REPEAT = const(130)
_STUCK = const(10_000)


class Buttons:
    """CircuitPython scans the pins in the background, so no press is lost during a long job.
    wiring.py starts that.

    `poll` never allocates, since the crash screen must work with a full heap.
    """

    is_five_way = False

    def __init__(self, firmware: Firmware, pins: dict[str, int]) -> None:
        # Each of these has a bit for each button.
        self.held = self.stuck = 0
        self.pressed = 0  # since power-on
        self.to_3v3 = 0  # wired so, and not to ground
        self.last = firmware.supervisor.ticks_ms()  # when one was last pressed
        self._firmware, self._pins = firmware, pins
        self._event = firmware.keypad.Event()
        self.scanners: list[tuple[Any, list[int]]] = []  # a keypad.Keys, and its buttons
        self.found: list[tuple[int, bool]] = []  # the buttons as they were when scanning began
        self._down_at = [0] * len(BUTTON_NAMES)
        self._repeating: int | None = None
        self._delay = _FIRST_REPEAT

    def poll(self, now: int) -> int | None:
        """The next press, if there is one."""
        while self.found:
            button, down = self.found.pop()
            if self._change(button, down, now):
                return button
        event = self._event
        for keys, buttons in self.scanners:
            if keys.events.overflowed:  # releases were lost
                keys.events.clear()
                for button in buttons:
                    self._change(button, False, now)
            while keys.events.get_into(event):
                number: int = event.key_number
                button = buttons[number]
                if self._change(button, event.pressed, now):
                    return button
        if self.held != self.stuck:
            self._notice_stuck(now)
        if self._repeating is None or since(self.last, now) < self._delay:
            return None
        self.last, self._delay = now, _REPEAT
        return self._repeating

    def _change(self, button: int, down: bool, now: int) -> bool:
        """True if this is a press."""
        bit = 1 << button
        if down == bool(self.held & bit):
            return False
        self.held ^= bit
        if down:
            self._down_at[button] = self.last = now
            self._repeating, self._delay = button if button < A else None, _FIRST_REPEAT
            self.pressed |= bit
        elif button == self._repeating:
            self._repeating = None
        if self.stuck & bit:
            self.stuck ^= bit
            print("Button", BUTTON_NAMES[button], "works again.")
        return down

    def _notice_stuck(self, now: int) -> None:
        for button in range(len(BUTTON_NAMES)):
            is_new = (self.held ^ self.stuck) >> button & 1
            if is_new and since(self._down_at[button], now) > _STUCK:
                self.stuck |= 1 << button
                if button == self._repeating:
                    self._repeating = None
                name = BUTTON_NAMES[button]
                pin = self._pins.get(name)
                print("Button ", name, " is stuck: GP", pin, " stays closed.", sep="")

    def stop_repeating(self) -> None:
        self._repeating = None

    def discard(self) -> None:
        """Forgets the presses made so far."""
        self._repeating = None
        while self.poll(self._firmware.supervisor.ticks_ms()) is not None:
            self._repeating = None
