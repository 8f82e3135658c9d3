"""Turns switch events into presses: directions repeat, and a stuck button is noticed."""

from .config import BUTTON_NAMES
from .ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hardware import Hardware

UP, DOWN, LEFT, RIGHT, A, B = range(6)

_FIRST_REPEAT = 400
_REPEAT = 130
_STUCK = 10000


class Buttons:
    def __init__(self, hardware: "Hardware") -> None:
        self._hardware = hardware
        self.held: dict[int, int] = {}  # each button that is down, and since when
        self.stuck: list[int] = []
        self._repeating: int | None = None
        self._last = self._delay = 0

    def poll(self, now: int) -> "int | None":
        """The next press, if there is one."""
        while event := self._hardware.button_event():
            button, down = event
            if down == (button in self.held):
                continue
            if down:
                self.held[button] = now
                self._repeating = button if button < A else None
                self._last, self._delay = now, _FIRST_REPEAT
                return button
            del self.held[button]
            if button == self._repeating:
                self._repeating = None
            if button in self.stuck:
                self.stuck.remove(button)
                print(f"Button {BUTTON_NAMES[button]} works again.")
        for button in self.held:
            if button not in self.stuck and since(self.held[button], now) > _STUCK:
                self.stuck.append(button)
                name = BUTTON_NAMES[button]
                pin = self._hardware.config.pins[name]
                print(f"Button {name} is stuck: GP{pin} stays joined to GND. Check its wiring.")
        if self._repeating is None or self._repeating in self.stuck:
            return None
        if since(self._last, now) < self._delay:
            return None
        self._last, self._delay = now, _REPEAT
        return self._repeating

    def stop_repeating(self) -> None:
        self._repeating = None

    def discard(self) -> None:
        """Forgets the presses made so far."""
        while self.poll(self._hardware.ticks()) is not None:
            self.stop_repeating()
