"""Starts the display: a bus, and on it the controller's driver. Loaded only while it does so."""

from micropython import const

from gyges_pocket import installed

from .display import HEIGHT, WIDTH, answers
from .wiring import CONTROLLERS, is_i2c_pair, wiring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .parts import Device

ADDRESSES = (0x3C, 0x3D)

_SET_COLUMNS = const(0x21)
_SET_PAGES = const(0x22)
_SET_CONTRAST = const(0x81)
_UPSIDE_DOWN = b"\xa0\xc0"
_I2C_HERTZ = const(400_000)
_SPI_HERTZ = const(4_000_000)  # the most that an SH1106 takes
_REMIND_EVERY = const(20)  # tries, for a console that is opened late


class DisplayFault(Exception):
    """The display cannot be used. The message says what to check."""


def connect(device: "Device") -> None:
    """Returns once a display works. Until then, blinks the LED and names the fault."""
    said, tries = "", 0
    while True:
        try:
            _open(device)
            break
        except DisplayFault as fault:
            if str(fault) != said or tries % _REMIND_EVERY == 0:
                said = str(fault)
                print(said)
        installed.restart_if_replaced()  # the maker may be mending settings.toml
        tries += 1
        for lit in (True, False):
            device.light(lit)
            device.firmware.time.sleep(0.25)
    if said:
        print("The display works.")


def _open(device: "Device") -> None:
    firmware, wiring, display = device.firmware, wiring_of(device), device.display
    displayio = firmware.displayio
    display.attach(None, device.now())
    displayio.release_displays()  # a display keeps its pins, even across a reload
    _close_wires(device)
    paged = CONTROLLERS[wiring["DISPLAY"]] == "SH1106"  # an SSD1309 is driven as an SSD1306 is
    commands = _start_commands(device, "sh1106" if paged else "ssd1306")
    if wiring["ROTATION"]:  # the controller turns the picture at no cost, unlike displayio
        commands += _UPSIDE_DOWN
    _reset(device)
    bus = _spi_bus(device) if "SCK" in device.pins else _i2c_bus(device)
    for byte in commands:
        bus.send(byte, b"")
    driver = firmware.busdisplay.BusDisplay(
        bus,
        b"",
        width=WIDTH,
        height=HEIGHT,
        colstart=wiring["COLUMN"] if paged else 0,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        set_column_command=_SET_COLUMNS,
        set_row_command=_SET_PAGES,
        brightness_command=_SET_CONTRAST,
        single_byte_bounds=True,
        data_as_commands=True,
        auto_refresh=False,
        SH1107_addressing=paged,
    )
    palette = displayio.Palette(2)
    palette[1] = 0xFFFFFF
    group = displayio.Group()
    group.append(displayio.TileGrid(device.bitmap, pixel_shader=palette))
    driver.root_group = group
    display.attach(driver, device.now())


def _start_commands(device: "Device", controller: str) -> bytes:
    """Those of Adafruit's driver, which lists each as its code, a count, and so many arguments.

    The driver's own class would sleep 10 ms after each, which no controller needs: a fifth of
    the time to the title. It would also stay in memory.
    """
    module = "adafruit_displayio_" + controller
    try:
        # As a string, since deploy shortens the private names in our own modules.
        listed = getattr(device.firmware.borrow(module), "_INIT_SEQUENCE")  # noqa: B009
    except (ImportError, AttributeError, SyntaxError, ValueError):
        raise DisplayFault(
            f"The driver lib/{module} is missing or damaged. Run 'gyges deploy' again."
        ) from None
    commands = b""
    while listed:
        end = 2 + listed[1]
        commands, listed = commands + listed[:1] + listed[2:end], listed[end:]
    return commands


def _close_wires(device: "Device") -> None:
    display = device.display
    if display.wires:
        display.wires.deinit()
    display.wires, display.address = None, 0


def _reset(device: "Device") -> None:
    """Done here, not by the bus, since a display that is held in reset cannot be looked for."""
    firmware, pins = device.firmware, device.pins
    if "RESET" in pins:
        if device.display.reset_line is None:
            device.display.reset_line = firmware.digitalio.DigitalInOut(firmware.pin(pins["RESET"]))
        for level in (False, True):
            device.display.reset_line.switch_to_output(level)
            firmware.time.sleep(0.005)


def _spi_bus(device: "Device") -> "Any":
    firmware, pins = device.firmware, device.pins
    device.display.wires = firmware.busio.SPI(firmware.pin(pins["SCK"]), firmware.pin(pins["MOSI"]))
    return firmware.fourwire.FourWire(
        device.display.wires,
        command=firmware.pin(pins["DC"]),
        chip_select=firmware.pin(pins["CS"]) if "CS" in pins else None,
        baudrate=_SPI_HERTZ,
    )


def _i2c_bus(device: "Device") -> "Any":
    display, pins = device.display, device.pins
    if not ("SDA" in pins and "SCL" in pins and try_pair(device, pins["SDA"], pins["SCL"])):
        from .search import find_display

        find_display(device)
    try:
        return device.firmware.i2cdisplaybus.I2CDisplayBus(
            display.wires, device_address=display.address
        )
    except ValueError:
        raise DisplayFault("The display comes and goes. Check its four wires.") from None


def try_pair(device: "Device", sda: int, scl: int) -> bool:
    """Leaves the bus open if a display answers. busio drives no pin that has no pull-up."""
    firmware, display = device.firmware, device.display
    if not is_i2c_pair(sda, scl):
        return False
    try:
        display.wires = firmware.busio.I2C(
            firmware.pin(scl), firmware.pin(sda), frequency=_I2C_HERTZ
        )
    except (RuntimeError, ValueError, OSError):
        return False
    wanted = device.named.get("ADDRESS")
    for address in ((wanted,) if wanted else ()) + ADDRESSES:
        if answers(display.wires, address):
            if wanted and address != wanted:
                print(f"settings.toml: GYGES_ADDRESS is wrong; using 0x{address:X}")
            display.address = address
            return True
    _close_wires(device)
    return False


def is_pulled_up(device: "Device", number: int) -> bool:
    """Whether a resistor outside beats the chip's own weak pull-down."""
    firmware = device.firmware
    try:
        line = firmware.digitalio.DigitalInOut(firmware.pin(number))
    except ValueError:  # CircuitPython uses it itself, as for a board's own SD card
        return False
    with line:
        line.switch_to_input(firmware.digitalio.Pull.DOWN)
        if line.value:
            firmware.time.sleep(0.005)  # a piezo holds its charge for a while
        return bool(line.value)
