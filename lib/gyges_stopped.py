"""Says why the game did not start. It is source and stands alone, as the rest may not load."""

import time

_OUTDATED = (
    "The game was compiled for another version of CircuitPython. Run `gyges deploy` again.",
    "Made for another\r\nCircuitPython.\r\n\r\nRun gyges deploy",
)
_INCOMPLETE = (
    "The game's files are incomplete, or from two releases. Let the copy finish, or delete "
    "gyges_core and lib/gyges_pocket and install it again.",
    "The game is not all\r\nhere. Let the copy\r\nfinish, or install\r\nit again.",
)
# Charge pump on, upright, and on: what the SSD1306 and the SH1106 both understand.
_PANEL_START = b"\x8d\x01\x14\xa1\x00\xc8\x00\xaf\x00"
_PANEL_OFF = 0xAE
_SECONDS_LIT = 120


def explain(error: Exception) -> None:
    if isinstance(error, NotImplementedError):
        print(f"This board's chip is not supported: the game needs an RP2040 or RP2350. ({error})")
        return
    for_console, for_panel = _OUTDATED if isinstance(error, ValueError) else _INCOMPLETE
    print(f"{for_console} ({error})")
    try:
        _show(for_panel)
    except (RuntimeError, ValueError, OSError):
        pass  # no display on the default pins


def _show(text: str) -> None:
    import board
    import busdisplay
    import busio
    import displayio
    import i2cdisplaybus
    import microcontroller
    import terminalio

    if hasattr(board, "DISPLAY"):
        return  # which shows the console
    displayio.release_displays()
    i2c = busio.I2C(microcontroller.pin.GPIO5, microcontroller.pin.GPIO4)
    bus = i2cdisplaybus.I2CDisplayBus(i2c, device_address=0x3C)
    display = busdisplay.BusDisplay(
        bus,
        _PANEL_START,
        width=128,
        height=64,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        data_as_commands=True,
        SH1107_addressing=True,
    )
    font = terminalio.FONT
    width, height = font.get_bounding_box()
    palette = displayio.Palette(2)
    palette[1] = 0xFFFFFF
    grid = displayio.TileGrid(
        font.bitmap,
        pixel_shader=palette,
        width=20,
        height=5,
        tile_width=width,
        tile_height=height,
        x=4,
        y=-4,  # a terminal begins on its second row
    )
    terminalio.Terminal(grid, font).write(text)
    display.root_group = displayio.Group()
    display.root_group.append(grid)
    time.sleep(_SECONDS_LIT)
    bus.send(_PANEL_OFF, b"")
    displayio.release_displays()
