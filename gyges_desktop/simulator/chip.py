"""The chip's pins, and stand-ins for the CircuitPython classes that use them.

They refuse what the board refuses: a pin that is in use, or one that a bus cannot take.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from gyges_pocket.device.wiring import PICO_PINS

from .circuit import TICKS_PERIOD, Circuit
from .oled import Oled

PULL_UP, PULL_DOWN = "up", "down"

_MOST_EVENTS = 64


@dataclass(frozen=True)
class Pin:
    number: int


LED = Pin(25)
GPIO = [Pin(number) for number in range(30)]
HEADER = [GPIO[number] for number in PICO_PINS]


class Chip:
    """One power-on of the processor. `spend` lets so many milliseconds pass."""

    def __init__(self, circuit: Circuit, spend: Callable[[int], None]) -> None:
        self.circuit = circuit
        self.spend = spend
        self.outputs: dict[int, bool] = {}
        self.claimed: set[Pin] = set()
        self.scanners: list[Keys] = []
        self._was_high: set[int] = set()
        self._was_reset = False
        self.spi_settings = {"baudrate": 0, "polarity": 0}
        self.clock_at_reset = 0  # its level

    def read(self, pin: int, pull: str | None) -> bool:
        level = self.outputs.get(pin, self.circuit.level(pin))
        if level is None:
            latched = self.circuit.chip != "rp2040" and pin in self._was_high  # erratum E9
            level = pull == PULL_UP or latched
        (self._was_high.add if level else self._was_high.discard)(pin)
        return level

    def drive(self, pin: int, level: bool) -> None:
        circuit = self.circuit
        self.outputs[pin] = level
        if pin == LED.number:
            circuit.led = level != circuit.led_lit_low
            return
        circuit.driven.add(pin)
        if not level and pin == circuit.pins.get("RESET"):
            circuit.panel.reset()
            self._was_reset, self.clock_at_reset = True, self.spi_settings["polarity"]
        if not level and pin == circuit.pins.get("SCL") and circuit.sda_held_for:
            circuit.sda_held_for -= 1

    def display_listens(self) -> bool:
        """One with a reset pin needs it pulled up, or else pulsed and then held high."""
        circuit = self.circuit
        reset = circuit.pins.get("RESET")
        if reset is None:
            return circuit.plugged_in
        if reset in self.outputs:
            return circuit.plugged_in and self._was_reset and self.outputs[reset]
        return circuit.plugged_in and bool(circuit.level(reset))


class _Claim:
    """Holds pins until `deinit`."""

    def __init__(self, chip: Chip, *pins: Pin) -> None:
        for pin in pins:
            if pin in chip.claimed:
                raise ValueError(f"GP{pin.number} in use")
        chip.claimed.update(pins)
        self._chip, self._pins = chip, pins

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        for pin in self._pins:
            self._chip.claimed.discard(pin)
            self._chip.outputs.pop(pin.number, None)
        self._pins = ()


class DigitalInOut(_Claim):
    def __init__(self, chip: Chip, pin: Pin) -> None:
        super().__init__(chip, pin)
        self.pull: str | None = None

    def switch_to_input(self, pull: str | None = None) -> None:
        self.pull = pull

    def switch_to_output(self, value: bool = False, drive_mode: str = "") -> None:
        self.value = value

    @property
    def value(self) -> bool:
        return self._chip.read(self._pins[0].number, self.pull)

    @value.setter
    def value(self, level: bool) -> None:
        self._chip.drive(self._pins[0].number, level)


class PWMOut(_Claim):
    def __init__(self, chip: Chip, pin: Pin, variable_frequency: bool) -> None:
        super().__init__(chip, pin)
        chip.drive(pin.number, False)
        self.frequency = 500

    @property
    def duty_cycle(self) -> int:
        return int(bool(self._chip.circuit.tone))

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        if self._pins[0].number == self._chip.circuit.pins.get("BUZZER"):
            self._chip.circuit.tone = self.frequency if duty else 0

    def deinit(self) -> None:
        self.duty_cycle = 0
        super().deinit()


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = 0


class Keys(_Claim):
    """`keypad.Keys` and its queue of events. Each look at the queue takes a millisecond."""

    def __init__(
        self, chip: Chip, pins: Sequence[Pin], value_when_pressed: bool, **_: object
    ) -> None:
        super().__init__(chip, *pins)
        self.events = self
        self.overflowed = False
        self._closed = value_when_pressed
        self._queue: deque[tuple[int, bool, int]] = deque()
        self._down = self._read()  # as on the board, these bring no event
        chip.scanners.append(self)

    def _read(self) -> list[bool]:
        pull = PULL_DOWN if self._closed else PULL_UP
        return [self._chip.read(pin.number, pull) == self._closed for pin in self._pins]

    def scan(self) -> None:
        down = self._read()
        for number, (before, now) in enumerate(zip(self._down, down)):
            if before != now and len(self._queue) == _MOST_EVENTS:
                self.overflowed = True
            elif before != now:
                self._queue.append((number, now, self._chip.circuit.ticks % TICKS_PERIOD))
        self._down = down

    def __len__(self) -> int:
        return len(self._queue)

    def clear(self) -> None:
        self._queue.clear()
        self.overflowed = False

    def get_into(self, event: Event) -> bool:
        self._chip.spend(1)
        if not self._queue:
            return False
        event.key_number, event.pressed, event.timestamp = self._queue.popleft()
        return True

    def deinit(self) -> None:
        self._chip.scanners.remove(self)
        super().deinit()


class _Bus(_Claim):
    _locked = False

    def __init__(self, chip: Chip, *pins: Pin) -> None:
        super().__init__(chip, *pins)
        chip.circuit.driven.update(pin.number for pin in pins)

    def try_lock(self) -> bool:
        was_free, self._locked = bool(self._pins) and not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def _is_on(self, *names: str) -> bool:
        wired = [self._chip.circuit.pins.get(name) for name in names]
        return [pin.number for pin in self._pins] == wired and self._chip.display_listens()


class SoftI2C(_Bus):
    """`bitbangio.I2C`, which takes any two pins."""

    def _reached(self, address: int) -> Oled | None:
        circuit = self._chip.circuit
        answers = self._is_on("SCL", "SDA") and address == circuit.address
        return circuit.panel if answers and isinstance(circuit.panel, Oled) else None

    def writeto(self, address: int, data: bytes = b"", *, buffer: bytes | None = None) -> None:
        """Blinka's displayio passes `buffer`; like the board's, it never hears of a failure."""
        if oled := self._reached(address):
            oled.receive(bytes(data if buffer is None else buffer))
        elif buffer is None:
            raise OSError(19, "No such device")

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        if not (oled := self._reached(address)):
            raise OSError(19, "No such device")
        buffer[0] = oled.status()


class I2C(SoftI2C):
    def __init__(self, chip: Chip, scl: Pin, sda: Pin, frequency: int) -> None:
        if sda.number % 2 or not scl.number % 2 or sda.number // 2 % 2 != scl.number // 2 % 2:
            raise ValueError("Invalid pins")
        if not (chip.read(scl.number, PULL_DOWN) and chip.read(sda.number, PULL_DOWN)):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        super().__init__(chip, scl, sda)


class SPI(_Bus):
    def __init__(self, chip: Chip, clock: Pin, mosi: Pin) -> None:
        if (clock.number % 4, mosi.number % 4) != (2, 3) or (clock.number ^ mosi.number) & 8:
            raise ValueError("Invalid pins")
        super().__init__(chip, clock, mosi)

    def configure(self, **settings: int) -> None:
        self._chip.spi_settings |= settings

    def write(self, values: bytes) -> None:
        circuit, outputs = self._chip.circuit, self._chip.outputs
        selected = "CS" not in circuit.pins or outputs.get(circuit.pins["CS"]) is False
        # With no CS to start from, a panel counts as a bit any change in the clock's resting level.
        in_step = "CS" in circuit.pins or "RESET" not in circuit.pins
        in_step = in_step or self._chip.clock_at_reset == self._chip.spi_settings["polarity"]
        if selected and in_step and self._is_on("SCK", "MOSI"):
            circuit.panel.take(bytes(values), bool(outputs.get(circuit.pins["DC"])))
