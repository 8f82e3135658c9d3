"""Starts a colour panel on SPI, with Adafruit's driver."""

from __future__ import annotations

from micropython import const

from .connect import DisplayFault, adafruit_class, spi_bus

if False:  # for the type checker
    from typing import Any

    from .parts import Device
    from .wiring import Wiring

_HERTZ = {"ST7789": 24_000_000, "ST7735": 15_000_000}  # as loose wires allow; as it is rated
_FULL_HERTZ = const(62_500_000)
_ORDER = const(0x36)  # the command that says in which the controller takes the pixels
_BY_COLUMNS = const(0xA0)
_BLUE_FIRST = const(0x08)
_DRIVERS = {"ST7789": ("adafruit_st7789", "ST7789"), "ST7735": ("adafruit_st7735r", "ST7735R")}


def start_lcd(device: Device, wiring: Wiring) -> Any:
    """Returns its driver, with the backlight out."""
    controller, (width, height) = wiring.controller, wiring.size
    if controller not in _DRIVERS:
        raise DisplayFault("Another program has released the board's display. Switch off and on.")
    make, is_st7789 = adafruit_class(device, *_DRIVERS[controller]), controller == "ST7789"
    bgr = (wiring.size != (128, 128)) != wiring.swaps_red_blue  # as on Adafruit's modules
    quarter, backlight = wiring.rotation % 180 or width > height, device.pins.get("BACKLIGHT")
    # An ST7789 that is always selected listens only if the clock rests high.
    mode = int(is_st7789 and "CS" not in device.pins)
    hertz = _FULL_HERTZ if wiring.is_ready_made and is_st7789 else _HERTZ[controller]
    bus = spi_bus(device, hertz, mode)
    driver = make(
        bus,
        width=width,
        height=height,
        colstart=wiring.row if quarter else wiring.column,
        rowstart=wiring.column if quarter else wiring.row,
        rotation=180 if wiring.rotation >= 180 else 0,
        bgr=bgr,
        invert=is_st7789 != wiring.inverts,
        backlight_pin=None if backlight is None else device.firmware.pin(backlight),
        brightness=0,
        auto_refresh=False,
    )
    if quarter:  # the controller does that at no cost, unlike displayio
        bus.send(_ORDER, bytes([_BY_COLUMNS | _BLUE_FIRST * (not bgr)]))
    driver.root_group = None
    driver.refresh()  # to black, before the light shows the noise in its memory
    return driver
