"""The only module that touches the board: its pins, bus, clock and non-volatile memory."""

import gc
import os
import time

import board
import busio
import digitalio
import displayio
import i2cdisplaybus
import keypad
import microcontroller
import pwmio
import supervisor

from .config import BUTTON_NAMES, Config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETTINGS_FILE = "/settings.toml"

_ADDRESSES = (0x3C, 0x3D)
_NO_OPERATION = b"\x00\xe3"
_UPSIDE_DOWN = (0xA0, 0xC0)
_NAP = 20  # milliseconds, shorter than any press
_STATUS_OFF = 0x40


class DisplayFault(Exception):
    """The display cannot be used. The message says what to check."""


def _read_config() -> Config:
    from .settings_file import LARGEST_FILE, parse

    try:
        with open(SETTINGS_FILE, "rb") as file:
            return parse(file.read(min(os.stat(SETTINGS_FILE)[6], LARGEST_FILE) + 1))
    except OSError:
        return Config()


def _answers(bus: "Any", address: int) -> bool:
    if not bus.try_lock():
        return False
    try:
        bus.writeto(address, _NO_OPERATION)
    except OSError:
        return False
    finally:
        bus.unlock()
    return True


class Hardware:
    def __init__(self) -> None:
        displayio.release_displays()  # a display keeps its pins across a reload
        self.config = _read_config()
        self.nvm = microcontroller.nvm or bytearray(b"\xff" * 4096)
        self._i2c: Any = None
        self._address = 0
        self._tells_status = False
        self._keys: Any = None
        self._found: list[tuple[int, bool]] = []  # the buttons as they were when scanning started
        self._led = digitalio.DigitalInOut(board.LED) if hasattr(board, "LED") else None
        if self._led:
            self._led.switch_to_output()
        self._lit = False
        self._buzzer = None
        if "BUZZER" in self.config.pins:
            self._buzzer = pwmio.PWMOut(self._pin("BUZZER"), variable_frequency=True)

    def _pin(self, name: str) -> "Any":
        return getattr(board, f"GP{self.config.pins[name]}")

    def ticks(self) -> int:
        return int(supervisor.ticks_ms())

    def sleep(self, milliseconds: int) -> None:
        """Idles the processor only while the buttons are not being scanned.

        Scanning wakes it every millisecond, so little would be saved; and rp2040js, the emulator,
        hangs if that interrupt comes just as the processor goes idle.
        """
        if self._keys:
            for _ in range(milliseconds):
                microcontroller.delay_us(1000)
        else:
            time.sleep(milliseconds / 1000)

    def doze(self, milliseconds: int) -> None:
        """Idles the processor, with the scanning stopped, until a button is down or time is up."""
        self._stop_scanning()
        switches = [digitalio.DigitalInOut(self._pin(name)) for name in BUTTON_NAMES]
        for switch in switches:
            switch.switch_to_input(digitalio.Pull.UP)
        for _ in range(milliseconds // _NAP):
            self.sleep(_NAP)
            if not all(switch.value for switch in switches):
                break
        for switch in switches:
            switch.deinit()

    def _start_scanning(self) -> None:
        """A new scanner says nothing of buttons already down. After `reset`, CircuitPython 10
        reports those that are down, and 9.2 those that are up.
        """
        pins = [self._pin(name) for name in BUTTON_NAMES]
        self._keys = keypad.Keys(
            pins, value_when_pressed=False, pull=True, interval=0.004, debounce_threshold=2
        )
        self._keys.reset()
        self.sleep(15)
        told = {}
        while event := self._keys.events.get():
            told[event.key_number] = event.pressed
        rest_are_down = list(told.values()).count(False) >= 3
        self._found = [(button, told.get(button, rest_are_down)) for button in range(len(pins))]

    def _stop_scanning(self) -> None:
        if self._keys:
            self._keys.deinit()
            self._keys = None

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(3), "big") ^ self.ticks() & 0xFFFFFF

    def tidy(self) -> None:
        """Collects garbage at a quiet moment, so that the 15 ms do not fall inside a press."""
        if hasattr(gc, "mem_free"):
            gc.collect()

    def free_memory(self) -> "int | None":
        self.tidy()
        return gc.mem_free() if hasattr(gc, "mem_free") else None

    def button_event(self) -> "tuple[int, bool] | None":
        """A button and whether it is down. Each time that scanning starts, all are reported."""
        if self._keys and self._keys.events.overflowed:
            self._stop_scanning()
        if not self._keys:
            self._start_scanning()
        if self._found:
            return self._found.pop()
        event = self._keys.events.get()
        return (event.key_number, event.pressed) if event else None

    def light(self, on: bool) -> None:
        if self._led and on != self._lit:  # a Pico W reaches its LED through the radio chip
            self._led.value = self._lit = on

    def tone(self, frequency: int) -> None:
        """Sounds the buzzer, softly. 0 is silence."""
        if self._buzzer:
            if frequency:
                self._buzzer.frequency = frequency
            self._buzzer.duty_cycle = 3000 if frequency else 0

    def open_display(self) -> "Any":
        """A freshly started display, or DisplayFault."""
        self._stop_scanning()  # the driver sleeps between its commands
        self._close_bus()
        config = self.config
        wires = f"SDA to GP{config.pins['SDA']}, SCL to GP{config.pins['SCL']}"
        module = "adafruit_displayio_" + config.display.lower()
        try:
            driver = getattr(__import__(module), config.display)
        except (ImportError, AttributeError, SyntaxError, ValueError):
            raise DisplayFault(
                f"The driver lib/{module}.py is missing or damaged. Run 'gyges deploy' again."
            ) from None
        try:
            self._i2c = busio.I2C(self._pin("SCL"), self._pin("SDA"), frequency=400_000)
        except (RuntimeError, ValueError):
            raise DisplayFault(f"No display found. Check VCC to 3V3, GND, {wires}.") from None
        self._address = self._find_address(wires)
        try:
            bus = i2cdisplaybus.I2CDisplayBus(self._i2c, device_address=self._address)
        except ValueError:
            raise DisplayFault(f"The display comes and goes. Check {wires}.") from None
        options = {"colstart": 2} if config.display == "SH1106" else {}  # of 132 columns
        display = driver(bus, width=128, height=64, auto_refresh=False, **options)
        if config.rotation:  # the controller turns the picture at no cost, unlike displayio
            for command in _UPSIDE_DOWN:
                bus.send(command, b"")
        self._tells_status = not self._says_off()
        return display

    def _find_address(self, wires: str) -> int:
        wanted = self.config.address
        for address in ((wanted,) if wanted else ()) + _ADDRESSES:
            if _answers(self._i2c, address):
                if wanted and address != wanted:
                    print(f"settings.toml: GYGES_ADDRESS is wrong; using 0x{address:X}")
                return address
        self._close_bus()
        if self._is_swapped():
            raise DisplayFault(f"The display's SDA and SCL are swapped. Wire {wires}.")
        raise DisplayFault(
            f"No display answers at 0x3C or 0x3D. Is a wire loose, or swapped? Wire {wires}."
        )

    def _is_swapped(self) -> bool:
        """The I2C block cannot swap its pins, but a bus driven by software can."""
        try:
            import bitbangio

            with bitbangio.I2C(self._pin("SDA"), self._pin("SCL")) as bus:
                return any(_answers(bus, address) for address in _ADDRESSES)
        except (ImportError, OSError, RuntimeError, ValueError):
            return False

    def _close_bus(self) -> None:
        displayio.release_displays()
        if self._i2c:
            self._i2c.deinit()
            self._i2c = None

    def display_works(self, lit: bool) -> bool:
        """`refresh` reports no fault, so ask. A display that lost power answers, but is off."""
        if not _answers(self._i2c, self._address):
            return False
        return not (lit and self._tells_status and self._says_off())

    def _says_off(self) -> bool:
        status = bytearray(1)
        if self._i2c.try_lock():
            try:
                self._i2c.readfrom_into(self._address, status)
            except OSError:
                pass  # not every module can be read
            finally:
                self._i2c.unlock()
        return bool(status[0] & _STATUS_OFF)
