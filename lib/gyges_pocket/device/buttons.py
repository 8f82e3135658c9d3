"""Turns switch events into presses: directions repeat, and a stuck button is noticed."""

from .ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .switches import Switches

UP, DOWN, LEFT, RIGHT, A, B = range(6)
BUTTON_NAMES = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")

_FIRST_REPEAT = 400
_REPEAT = 130
_STUCK = 10_000


class Buttons:
    """Nothing here allocates, since the error screen must work with a full heap."""

    def __init__(self, switches: "Switches") -> None:
        self._switches = switches
        self.held: list[int] = []
        self.stuck: list[int] = []
        self.repeated = False  # whether the last press came from holding
        self.pressed = 0  # a bit for each button that was pressed since power-on
        self._down_at = [0] * len(BUTTON_NAMES)
        self._repeating: int | None = None
        self._last = self._delay = 0

    def poll(self, now: int) -> "int | None":
        """The next press, if there is one."""
        switches, held = self._switches, self.held
        while (button := switches.next_change()) is not None:
            if not switches.down >> button & 1:
                self._release(button)
            elif button not in held:
                try:
                    held.append(button)
                except MemoryError:  # a list has room for four
                    continue
                self._down_at[button] = self._last = now
                self._repeating = button if button < A else None
                self._delay, self.repeated = _FIRST_REPEAT, False
                self.pressed |= 1 << button
                return button
        for button in held:
            if button not in self.stuck and since(self._down_at[button], now) > _STUCK:
                self._report_stuck(button)
        if self._repeating is None or since(self._last, now) < self._delay:
            return None
        self._last, self._delay, self.repeated = now, _REPEAT, True
        return self._repeating

    def _release(self, button: int) -> None:
        if button in self.held:
            self.held.remove(button)
        if button == self._repeating:
            self._repeating = None
        if button in self.stuck:
            self.stuck.remove(button)
            print("Button", BUTTON_NAMES[button], "works again.")

    def _report_stuck(self, button: int) -> None:
        try:
            self.stuck.append(button)
        except MemoryError:
            return
        if button == self._repeating:
            self._repeating = None
        name = BUTTON_NAMES[button]
        pin = self._switches.wiring.pins[name]
        print("Button ", name, " is stuck: GP", pin, " stays closed. Check its wiring.", sep="")

    def stop_repeating(self) -> None:
        self._repeating = None

    def discard(self) -> None:
        """Forgets the presses made so far."""
        self._repeating = None
        while self.poll(self._switches.now()) is not None:
            self._repeating = None
