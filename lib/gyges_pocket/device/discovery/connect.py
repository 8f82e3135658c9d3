"""Starts the display: the board's own, or a bus and on it Adafruit's driver for the controller."""

from micropython import const

from gyges_pocket.device.display import HEIGHT, WIDTH

from .i2c import DisplayFault, find_display, release_wires
from .wiring import CONTROLLERS, wiring_of

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any

    from gyges_pocket.device.parts import Device

    from .wiring import Wiring

    Start = Callable[[Device, Wiring], Any]  # it returns a driver

_UPSIDE_DOWN = const(b"\xa0\xc0")
_SPI_HERTZ = const(4_000_000)  # the most that an SH1106 takes
_REMIND_EVERY = const(20)  # tries, for a console that is opened late


def connect(device: "Device", start: "Start | None" = None) -> None:
    """Returns once a display works. Until then, blinks the LED and names the fault.

    `start` is for a colour panel. That cannot answer, so it is never connected again.
    """
    said, tries = "", 0
    while True:
        try:
            _open(device, start or _start_oled)
            break
        except DisplayFault as fault:
            if str(fault) != said or tries % _REMIND_EVERY == 0:
                said = str(fault)
                print(said)
        device.watch.restart_if_replaced()  # the maker may be mending settings.toml
        tries += 1
        for lit in (True, False):
            device.light(lit)
            device.console.discard()
            device.firmware.time.sleep(0.25)
    if said:
        print("The display works.")


def reconnect(device: "Device") -> None:
    """Returns once the display shows its bitmap again. Presses made blind are forgotten."""
    device.sound.stop()
    device.stop_listening()
    device.buttons.stop_scanning()  # the display may be found on the buttons' pins
    connect(device)
    device.display.refresh()
    device.buttons.scan()
    device.buttons.discard()


def own_display(device: "Device") -> "Any":
    """`board.DISPLAY`, if the firmware has started one and no program has released it."""
    driver = getattr(device.firmware.board, "DISPLAY", None)
    return driver if hasattr(driver, "bus") and not device.display.wires else None


def _open(device: "Device", start: "Start") -> None:
    displayio, wiring, display = device.firmware.displayio, wiring_of(device), device.display
    display.attach(None, device.now())
    driver = own_display(device)
    if driver:
        driver.auto_refresh = False
    else:
        displayio.release_displays()  # a display keeps its pins, even across a reload
        release_wires(display)
        _reset(device)
        driver = start(device, wiring)
    if not display.layers:
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        display.layers = displayio.Group()
        display.layers.append(displayio.TileGrid(display.bitmap, pixel_shader=palette))
    driver.root_group = display.layers
    display.attach(driver, device.now())


def _start_oled(device: "Device", wiring: "Wiring") -> "Any":
    controller = CONTROLLERS[wiring["DISPLAY"]]
    make = driver_class(device, controller)
    options = {"colstart": wiring["COLUMN"]} if controller == "SH1106" else {}
    bus = spi_bus(device, _SPI_HERTZ) if "SCK" in device.pins else _i2c_bus(device)
    driver = make(bus, width=WIDTH, height=HEIGHT, auto_refresh=False, **options)
    # The controller turns the picture at no cost, unlike displayio.
    for command in _UPSIDE_DOWN if wiring["ROTATION"] else b"":
        bus.send(command, b"")
    return driver


def driver_class(device: "Device", controller: str) -> "Any":
    """An OLED's."""
    controller = controller.replace("SSD1309", "SSD1306")  # which are driven alike
    return adafruit_class(device, "adafruit_displayio_" + controller.lower(), controller)


def adafruit_class(device: "Device", module: str, name: str) -> "Any":
    """Raises DisplayFault if it is not on the drive."""
    try:
        return getattr(getattr(device.firmware, module), name)
    except (ImportError, AttributeError, SyntaxError, ValueError):
        raise DisplayFault(
            f"The driver lib/{module} is missing or damaged."
            + f" Run 'circup install {module}', or 'gyges deploy'."
        ) from None


def _reset(device: "Device") -> None:
    """Done here, not by the bus, since a display that is held in reset cannot be looked for."""
    firmware, pins = device.firmware, device.pins
    if "RESET" in pins:
        if device.display.reset_line is None:
            device.display.reset_line = firmware.digitalio.DigitalInOut(firmware.pin(pins["RESET"]))
        for level, seconds in ((False, 0.005), (True, 0.1)):  # some modules are slow to wake
            device.display.reset_line.switch_to_output(level)
            firmware.time.sleep(seconds)


def spi_bus(device: "Device", hertz: int, mode: int = 0) -> "Any":
    firmware, pins = device.firmware, device.pins
    device.display.wires = firmware.busio.SPI(firmware.pin(pins["SCK"]), firmware.pin(pins["MOSI"]))
    return firmware.fourwire.FourWire(
        device.display.wires,
        command=firmware.pin(pins["DC"]),
        chip_select=firmware.pin(pins["CS"]) if "CS" in pins else None,
        baudrate=hertz,
        polarity=mode,
        phase=mode,
    )


def _i2c_bus(device: "Device") -> "Any":
    find_display(device)
    display = device.display
    try:
        return device.firmware.i2cdisplaybus.I2CDisplayBus(
            display.wires, device_address=display.address
        )
    except ValueError:
        raise DisplayFault("The display comes and goes. Check its four wires.") from None
