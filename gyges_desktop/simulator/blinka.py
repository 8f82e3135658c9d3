"""Adafruit's drivers and Blinka's displayio, fitted to the simulated chip.

Blinka renders a pixel at a time, sleeps in real time, keeps its displays in a global list, and
misplaces an SH1106's partial refreshes. These subclasses replace just those steps.
"""

import os
from types import SimpleNamespace
from typing import Any

from .chip import SPI, Chip, DigitalInOut, Pin
from .strict_bitmaptools import read_row

os.environ["BLINKA_OS_AGNOSTIC"] = "1"

import adafruit_displayio_sh1106  # noqa: E402
import adafruit_displayio_ssd1306  # noqa: E402
import busdisplay  # noqa: E402
import displayio  # noqa: E402
import fourwire  # noqa: E402
import i2cdisplaybus  # noqa: E402
from displayio._area import Area  # noqa: E402
from displayio._constants import CHIP_SELECT_UNTOUCHED, DISPLAY_COMMAND  # noqa: E402

displayio._stop_background()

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
            digits = f"{read_row(bitmap, x, y + bit, width):0{width}b}".encode()
            columns |= int.from_bytes(digits.translate(_DIGITS_TO_BITS)) << bit
        return columns.to_bytes(width)


class _SSD1306(adafruit_displayio_ssd1306.SSD1306, _QuickDisplay):  # type: ignore[misc]
    pass


class _SH1106(adafruit_displayio_sh1106.SH1106, _QuickDisplay):  # type: ignore[misc]
    pass


def display_modules(chip: Chip) -> dict[str, SimpleNamespace]:
    lines: list[DigitalInOut] = []

    def output(pin: Pin) -> DigitalInOut:
        lines.append(DigitalInOut(chip, pin))
        lines[-1].switch_to_output(True)
        return lines[-1]

    def four_wire(spi: SPI, command: Pin, chip_select: Pin | None, baudrate: int) -> _FourWire:
        return _FourWire(spi, output(command), output(chip_select) if chip_select else None)

    def release_displays() -> None:
        while lines:
            lines.pop().deinit()

    classes = {
        name: getattr(displayio, name) for name in ("Bitmap", "Group", "Palette", "TileGrid")
    }
    return {
        "adafruit_displayio_sh1106": SimpleNamespace(SH1106=_SH1106),
        "adafruit_displayio_ssd1306": SimpleNamespace(SSD1306=_SSD1306),
        "displayio": SimpleNamespace(release_displays=release_displays, **classes),
        "fourwire": SimpleNamespace(FourWire=four_wire),
        "i2cdisplaybus": SimpleNamespace(I2CDisplayBus=_I2CDisplayBus),
    }
