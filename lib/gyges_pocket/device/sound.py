"""Short tunes on the optional buzzer, played without holding anything up."""

from .ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Pairs of hertz and milliseconds.
LIFT = (1320, 15)
BOUNCE = (1760, 20)
PUT = (880, 30)
WRONG = (220, 120)
WIN = (784, 90, 988, 90, 1175, 90, 1568, 240)
LOSE = (523, 140, 440, 140, 349, 260)


class Sound:
    def __init__(self, tone: "Callable[[int], None]") -> None:
        self.enabled = True
        self._tone = tone
        self._notes: tuple[int, ...] = ()
        self._began = self._length = 0
        tone(0)

    def play(self, tune: "tuple[int, ...]", always: bool = False) -> None:
        if self.enabled or always:
            self._notes, self._length = tune + (0, 0), 0

    def tend(self, now: int) -> None:
        notes = self._notes
        if notes and since(self._began, now) >= self._length:
            self._tone(notes[0])
            self._began, self._length, self._notes = now, notes[1], notes[2:]

    def hush(self) -> None:
        """Ends a note that a long job would otherwise drag out."""
        self._tone(0)
