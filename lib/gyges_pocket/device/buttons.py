"""Turns switch events into presses: directions repeat, and a stuck button is noticed."""

from micropython import const

from .ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .firmware import Firmware

UP, DOWN, LEFT, RIGHT, A, B = range(6)
BUTTON_NAMES = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")

_FIRST_REPEAT = const(400)
_REPEAT = const(130)
_STUCK = const(10_000)


class Buttons:
    """Nothing here allocates, since the error screen must work with a full heap.

    scanning.py gives it scanners, which queue events in the background during a long job.
    """

    def __init__(self, firmware: "Firmware", pins: "dict[str, int]") -> None:
        self._pins = pins
        self._now = firmware.supervisor.ticks_ms
        self._event = firmware.keypad.Event()
        self.scanners: list[tuple[Any, list[int]]] = []  # a keypad.Keys, and its buttons
        self.found: list[tuple[int, bool]] = []  # the buttons as they were when scanning began
        self.held: list[int] = []
        self.stuck: list[int] = []
        self.repeated = False  # whether the last press came from holding
        self.pressed = 0  # a bit for each button that was pressed since power-on
        self.last = self._now()  # when one last was
        self._down_at = [0] * len(BUTTON_NAMES)
        self._repeating: int | None = None

    def poll(self, now: int) -> "int | None":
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
        for button in self.held:
            if button not in self.stuck and since(self._down_at[button], now) > _STUCK:
                self._report_stuck(button)
        delay = _REPEAT if self.repeated else _FIRST_REPEAT
        if self._repeating is None or since(self.last, now) < delay:
            return None
        self.last, self.repeated = now, True
        return self._repeating

    def _change(self, button: int, down: bool, now: int) -> bool:
        """True if this is a press."""
        if down == (button in self.held):
            return False
        if down:
            try:
                self.held.append(button)
            except MemoryError:  # a list has room for four
                return False
            self._down_at[button] = self.last = now
            self._repeating = button if button < A else None
            self.repeated = False
            self.pressed |= 1 << button
            return True
        self.held.remove(button)
        if button == self._repeating:
            self._repeating = None
        if button in self.stuck:
            self.stuck.remove(button)
            print("Button", BUTTON_NAMES[button], "works again.")
        return False

    def _report_stuck(self, button: int) -> None:
        try:
            self.stuck.append(button)
        except MemoryError:
            return
        if button == self._repeating:
            self._repeating = None
        name = BUTTON_NAMES[button]
        print("Button ", name, " is stuck: GP", self._pins.get(name), " stays closed.", sep="")

    def stop_repeating(self) -> None:
        self._repeating = None

    def discard(self) -> None:
        """Forgets the presses made so far."""
        self._repeating = None
        while self.poll(self._now()) is not None:
            self._repeating = None
