"""Starts a colour panel on SPI, with Adafruit's driver."""

from micropython import const

from .connect import DisplayFault, adafruit_class, spi_bus
from .wiring import CONTROLLERS, SIZES

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.parts import Device

    from .wiring import Wiring

_HERTZ = {"ST7789": 24_000_000, "ST7735": 15_000_000}  # as loose wires allow; as it is rated
_FULL_HERTZ = const(62_500_000)
_ORDER = const(0x36)  # the command that says in which the controller takes the pixels
_BY_COLUMNS = const(0xA0)
_BLUE_FIRST = const(0x08)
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
    column, row = named.get("COLUMN", column), named.get("ROW", row)
    bgr = bgr != named.get("SWAP_RED_BLUE", 0)
    quarter, half = divmod(named.get("ROTATION", 0), 2)
    quarter, backlight = quarter or width > height, device.pins.get("BACKLIGHT")
    # An ST7789 that is always selected listens only if the clock rests high.
    mode = int(is_st7789 and "CS" not in device.pins)
    hertz = _FULL_HERTZ if wiring.is_ready_made and is_st7789 else _HERTZ[controller]
    bus = spi_bus(device, hertz, mode)
    driver = make(
        bus,
        width=width,
        height=height,
        colstart=row if quarter else column,
        rowstart=column if quarter else row,
        rotation=180 * half,
        bgr=bgr,
        invert=is_st7789 != named.get("INVERT", 0),
        backlight_pin=None if backlight is None else device.firmware.pin(backlight),
        brightness=0,
        auto_refresh=False,
    )
    if quarter:  # the controller does that at no cost, unlike displayio
        bus.send(_ORDER, bytes([_BY_COLUMNS | _BLUE_FIRST * (not bgr)]))
    driver.root_group = None
    driver.refresh()  # to black, before the light shows the noise in its memory
    return driver
