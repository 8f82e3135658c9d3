"""Starts a colour panel: the board's own, or one on SPI with Adafruit's driver."""

from micropython import const

from .connect import adafruit_class, spi_bus
from .i2c import DisplayFault
from .wiring import CONTROLLERS, SIZES

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.parts import Device

    from .wiring import Wiring

_HERTZ = const(32_000_000)
_SLOWER_HERTZ = const(24_000_000)  # for an ST7735
_DRIVERS = {"ST7789": ("adafruit_st7789", "ST7789"), "ST7735": ("adafruit_st7735r", "ST7735R")}

# For each of SIZES, as on Adafruit's modules: the first column and row that the glass shows, and
# the driver's `bgr`.
_USUAL = const(((0, 80, True), (0, 0, True), (0, 0, True), (2, 1, False)))


def start_lcd(device: "Device", wiring: "Wiring") -> "Any":
    """Returns its driver, with the backlight out."""
    named, controller = wiring.named, CONTROLLERS[wiring["DISPLAY"]]
    if controller not in _DRIVERS:
        raise DisplayFault("Another program has released the board's display. Switch off and on.")
    make, is_st7789 = adafruit_class(device, *_DRIVERS[controller]), controller == "ST7789"
    (width, height), (column, row, bgr) = SIZES[named["SIZE"]], _USUAL[named["SIZE"]]
    quarter, half = divmod(named.get("ROTATION", 0), 2)
    backlight = device.pins.get("BACKLIGHT")
    # An ST7789 that is always selected listens only if the clock rests high.
    mode = int(is_st7789 and "CS" not in device.pins)
    return make(
        spi_bus(device, _HERTZ if is_st7789 else _SLOWER_HERTZ, mode),
        width=width,
        height=height,
        colstart=named.get("COLUMN", column),
        rowstart=named.get("ROW", row),
        rotation=180 * half + 90 * (quarter or width > height),
        bgr=bgr != named.get("SWAP_RED_BLUE", 0),
        invert=is_st7789 != named.get("INVERT", 0),
        backlight_pin=None if backlight is None else device.firmware.pin(backlight),
        brightness=0,
        auto_refresh=False,
    )
