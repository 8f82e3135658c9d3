"""The parts around the Pico, and the CircuitPython modules through which a program meets them."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any, Self

from gyges_pocket.device.config import Config

from . import strict_bitmaptools
from .flash import Flash
from .oled import Oled

TICKS_PERIOD = 1 << 29


@dataclass
class Circuit:
    """How the handheld is wired, and the state of its parts. A test may change it at any time."""

    flash: Flash = field(default_factory=Flash)
    oled: Oled = field(default_factory=Oled)
    pins: dict[str, int] = field(default_factory=lambda: Config().pins)
    version: int = 10  # of CircuitPython
    address: int = 0x3C
    plugged_in: bool = True  # the display
    held: set[str] = field(default_factory=set)
    led: bool = False
    tone: int = 0  # hertz
    ticks: int = TICKS_PERIOD - 65_000  # as on the board, the first wrap comes early

    @property
    def grounded(self) -> set[int]:
        return {self.pins[name] for name in self.held}


class _Bus:
    """`busio.I2C` and `bitbangio.I2C`."""

    def __init__(self, circuit: Circuit, scl: int, sda: int) -> None:
        wired = (circuit.pins["SCL"], circuit.pins["SDA"])
        if not circuit.plugged_in or {scl, sda} != set(wired):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._circuit = circuit
        self._pins = (scl, sda)
        self._locked = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def _reaches(self, address: int) -> bool:
        circuit = self._circuit
        wired = (circuit.pins["SCL"], circuit.pins["SDA"])
        return circuit.plugged_in and self._pins == wired and address == circuit.address

    def writeto(self, address: int, data: bytes = b"", *, buffer: bytes | None = None) -> None:
        """Blinka's displayio passes `buffer`; like the board's, it never hears of a failure."""
        if self._reaches(address):
            self._circuit.oled.receive(bytes(data if buffer is None else buffer))
        elif buffer is None:
            raise OSError(19, "No such device")

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        if not self._reaches(address):
            raise OSError(19, "No such device")
        buffer[0] = self._circuit.oled.status()


class _Keys:
    """`keypad.Keys` and its queue of events. Each look at the queue takes a millisecond."""

    overflowed = False

    def __init__(self, circuit: Circuit, pins: Sequence[int], spend: Callable[[int], None]) -> None:
        self.events = self
        self._circuit, self._pins, self._spend = circuit, pins, spend
        self._down = self._scan()  # as on the board, these bring no event
        self._queue: deque[SimpleNamespace] = deque()

    def _scan(self) -> set[int]:
        return {number for number, pin in enumerate(self._pins) if pin in self._circuit.grounded}

    def reset(self) -> None:
        self._down = set(range(len(self._pins))) if self._circuit.version < 10 else set()

    def deinit(self) -> None:
        self._queue.clear()

    def get(self) -> SimpleNamespace | None:
        self._spend(1)
        down = self._scan()
        for number in sorted(down ^ self._down):
            self._queue.append(SimpleNamespace(key_number=number, pressed=number in down))
        self._down = down
        return self._queue.popleft() if self._queue else None


class _Pin:
    """`digitalio.DigitalInOut`: the LED, or a button with its pull-up."""

    def __init__(self, circuit: Circuit, pin: int) -> None:
        self._circuit, self._pin = circuit, pin

    def deinit(self) -> None:
        pass

    def switch_to_input(self, pull: str) -> None:
        pass

    def switch_to_output(self) -> None:
        self.value = False

    @property
    def value(self) -> bool:
        return self._pin not in self._circuit.grounded

    @value.setter
    def value(self, on: bool) -> None:
        self._circuit.led = on


class _Buzzer:
    def __init__(self, circuit: Circuit, pin: int) -> None:
        self._circuit, self._pin = circuit, pin
        self.frequency = 500

    @property
    def duty_cycle(self) -> int:
        return int(bool(self._circuit.tone))

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        if self._pin == self._circuit.pins.get("BUZZER"):
            self._circuit.tone = self.frequency if duty else 0


def board_modules(circuit: Circuit, spend: Callable[[int], None]) -> dict[str, Any]:
    """Stand-ins, by module name. `spend` lets so many milliseconds pass."""

    def bus(scl: int, sda: int, frequency: int = 100_000) -> _Bus:
        return _Bus(circuit, scl, sda)

    pins = {f"GP{number}": number for number in (*range(23), 26, 27, 28)}
    return {
        "bitbangio": SimpleNamespace(I2C=bus),
        "bitmaptools": strict_bitmaptools,
        "board": SimpleNamespace(LED=25, **pins),
        "busio": SimpleNamespace(I2C=bus),
        "digitalio": SimpleNamespace(
            DigitalInOut=lambda pin: _Pin(circuit, pin), Pull=SimpleNamespace(UP="up")
        ),
        "keypad": SimpleNamespace(Keys=lambda pins, **_: _Keys(circuit, pins, spend)),
        "microcontroller": SimpleNamespace(
            nvm=circuit.flash, delay_us=lambda us: spend(us // 1000)
        ),
        "pwmio": SimpleNamespace(PWMOut=lambda pin, **_: _Buzzer(circuit, pin)),
        "supervisor": SimpleNamespace(ticks_ms=lambda: circuit.ticks % TICKS_PERIOD),
        "time": SimpleNamespace(sleep=lambda seconds: spend(round(seconds * 1000))),
    }
