"""Adafruit's drivers and Blinka's displayio, fitted to the simulated chip.

Blinka renders a pixel at a time, sleeps in real time, keeps its displays in a global list, and
misplaces an SH1106's partial refreshes. These subclasses replace just those steps.
"""

import os
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from .chip import GPIO, SPI, Chip, DigitalInOut, Pin
from .layers import render
from .lcd import Lcd
from .strict_bitmaptools import read_row

os.environ["BLINKA_OS_AGNOSTIC"] = "1"

import adafruit_displayio_sh1106  # noqa: E402
import adafruit_displayio_ssd1306  # noqa: E402
import adafruit_st7735r  # noqa: E402
import adafruit_st7789  # noqa: E402
import busdisplay  # noqa: E402
import displayio  # noqa: E402
import fourwire  # noqa: E402
import i2cdisplaybus  # noqa: E402
from displayio._area import Area  # noqa: E402
from displayio._constants import CHIP_SELECT_UNTOUCHED, DISPLAY_COMMAND  # noqa: E402

displayio._stop_background()
busdisplay.time = SimpleNamespace(sleep=lambda _: None, monotonic=time.monotonic)

_DIGITS_TO_BITS = bytes.maketrans(b"01", b"\0\1")


class _Unlisted:
    def __new__(cls, *_: object, **__: object) -> Any:
        return object.__new__(cls)


class _I2CDisplayBus(_Unlisted, i2cdisplaybus.I2CDisplayBus):  # type: ignore[misc]
    pass


class _FourWire(fourwire.FourWire):  # type: ignore[misc]
    def __init__(self, spi: SPI, command: DigitalInOut, select: DigitalInOut | None) -> None:
        self._spi, self._dc, self._chip_select, self._reset = spi, command, select, None
        self._frequency = self._polarity = self._phase = 0

    def _send(self, data_type: int, _: int, data: bytes) -> None:
        super()._send(data_type, CHIP_SELECT_UNTOUCHED, data)  # toggling it sleeps


class _QuickDisplay(_Unlisted, busdisplay.BusDisplay):  # type: ignore[misc]
    """Shows one Bitmap that fills the screen, lit where it is 1."""

    def _command(self, *values: int) -> None:
        self._core.begin_transaction()
        self._core.send(DISPLAY_COMMAND, CHIP_SELECT_UNTOUCHED, bytes(values))
        self._core.end_transaction()

    def _refresh_area(self, area: Any) -> bool:
        core, box = self._core, Area()
        if not core.clip_area(area, box):
            return True
        pages = [self._page(box.x1, y, box.width()) for y in range(box.y1, box.y2, 8)]
        if not core.sh1107_addressing:
            core.set_region_to_update(box)
            pages = [b"".join(pages)]
        for page, pixels in enumerate(pages, box.y1 // 8):
            if core.sh1107_addressing:
                column = box.x1 + core.colstart
                self._command(0x10 | column >> 4, column & 0x0F, 0xB0 | page)
            core.begin_transaction()
            self._send_pixels(pixels)
            core.end_transaction()
        return True

    def _page(self, x: int, y: int, width: int) -> bytes:
        """Eight rows, as a byte for each column with the top row lowest."""
        bitmap, columns = self.root_group[0].bitmap, 0
        for bit in range(8):
            digits = read_row(bitmap, x, y + bit, width).encode()
            columns |= int.from_bytes(digits.translate(_DIGITS_TO_BITS)) << bit
        return columns.to_bytes(width)


class _SSD1306(adafruit_displayio_ssd1306.SSD1306, _QuickDisplay):  # type: ignore[misc]
    pass


class _SH1106(adafruit_displayio_sh1106.SH1106, _QuickDisplay):  # type: ignore[misc]
    pass


class _QuickLcd(_Unlisted, busdisplay.BusDisplay):  # type: ignore[misc]
    """It neither turns nor shifts the picture, since lcd.py's glass is always upright."""

    def __init__(
        self, bus: _FourWire, start: bytes, chip: Chip, backlight_pin: Pin | None, **options: Any
    ) -> None:
        self._circuit, self._backlight_pin = chip.circuit, backlight_pin
        self._dims = False
        super().__init__(bus, start, **options | {"rotation": 0, "colstart": 0, "rowstart": 0})
        self._dims = True

    @property
    def brightness(self) -> float:
        return self._level

    @brightness.setter
    def brightness(self, level: float) -> None:
        self._level, pin, circuit = level, self._backlight_pin, self._circuit
        if self._dims and not pin:
            raise RuntimeError("Brightness not adjustable")
        if pin and pin.number == circuit.pins.get("BACKLIGHT") and isinstance(circuit.panel, Lcd):
            circuit.panel.backlight = level

    def _refresh_area(self, area: Any) -> bool:
        core, box = self._core, Area()
        if core.clip_area(area, box):
            core.set_region_to_update(box)
            core.begin_transaction()
            self._send_pixels(render(self.root_group, (box.x1, box.y1, box.x2, box.y2)))
            core.end_transaction()
        return True


class _ST7789(adafruit_st7789.ST7789, _QuickLcd):  # type: ignore[misc]
    pass


class _ST7735R(adafruit_st7735r.ST7735R, _QuickLcd):  # type: ignore[misc]
    pass


class Displays:
    """The modules that have to do with them, and the display that a board's firmware starts."""

    def __init__(self, chip: Chip, board: SimpleNamespace) -> None:
        self._chip, self._board = chip, board
        self._held: list[DigitalInOut | SPI] = []  # until `release_displays`
        self._display: Any = None
        if chip.circuit.starts_display:
            board.DISPLAY = self._start_own()

    def modules(self) -> dict[str, SimpleNamespace]:
        names = ("Bitmap", "Group", "Palette", "TileGrid")
        classes = {name: getattr(displayio, name) for name in names}
        return {
            "adafruit_displayio_sh1106": SimpleNamespace(SH1106=self._maker(_SH1106)),
            "adafruit_displayio_ssd1306": SimpleNamespace(SSD1306=self._maker(_SSD1306)),
            "adafruit_st7735r": SimpleNamespace(ST7735R=self._maker(_ST7735R, chip=self._chip)),
            "adafruit_st7789": SimpleNamespace(ST7789=self._maker(_ST7789, chip=self._chip)),
            "displayio": SimpleNamespace(release_displays=self._release, **classes),
            "fourwire": SimpleNamespace(FourWire=self._four_wire),
            "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=_I2CDisplayBus),
        }

    def _maker(self, driver: type, **more: object) -> Callable[..., Any]:
        def make(bus: object, **options: object) -> Any:
            self._display = driver(bus, **options, **more)
            return self._display

        return make

    def _output(self, pin: Pin) -> DigitalInOut:
        line = DigitalInOut(self._chip, pin)
        line.switch_to_output(True)
        self._held.append(line)
        return line

    def _four_wire(
        self, spi: SPI, command: Pin, chip_select: Pin | None, baudrate: int = 0, **mode: int
    ) -> _FourWire:
        select = self._output(chip_select) if chip_select else None
        bus = _FourWire(spi, self._output(command), select)
        bus._frequency, bus._polarity = baudrate, mode.get("polarity", 0)
        return bus

    def _release(self) -> None:
        if self._display:
            self._display._release()
        self._display = None
        while self._held:
            self._held.pop().deinit()
        if hasattr(self._board, "DISPLAY"):
            self._board.DISPLAY = None

    def _start_own(self) -> Any:
        chip, panel = self._chip, self._chip.circuit.panel
        pins = {name: GPIO[number] for name, number in chip.circuit.pins.items()}
        reset, spi = self._output(pins["RESET"]), SPI(chip, pins["SCK"], pins["MOSI"])
        reset.value = False
        reset.value = True
        self._held.append(spi)
        bus, (width, height) = self._four_wire(spi, pins["DC"], pins["CS"]), panel.size
        if isinstance(panel, Lcd):
            return self._maker(_ST7789, chip=chip)(
                bus, backlight_pin=pins["BACKLIGHT"], width=width, height=height
            )
        return self._maker(_SH1106)(bus, width=width, height=height, colstart=2)
