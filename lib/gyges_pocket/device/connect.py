"""A display's bus, and on it Adafruit's driver for an OLED. start.py puts these together."""

from __future__ import annotations

from micropython import const

from .display import HEIGHT, WIDTH, answers
from .wiring import CONTROLLERS, is_i2c_pair, learn, wiring_of

if False:  # for the type checker
    from typing import Any

    from .display import Display
    from .parts import Device


ADDRESSES = (0x3C, 0x3D)

_I2C_HERTZ = const(400_000)
_UPSIDE_DOWN = const(b"\xa0\xc0")
# An SH1106 ignores these. With them, an SSD1306 that is taken for one still shows the picture.
_LIT_EITHER_WAY = const(b"\x8d\x14\x20\x02\xaf")
_KINDS = {8: "SH1106", 3: "SSD1306", 4: "SSD1306", 6: "SSD1306", 7: "SSD1306"}  # by their status
_SPI_HERTZ = const(4_000_000)  # the most that an SH1106 takes


class DisplayFault(Exception):
    """The display cannot be used. The message says what to check."""


def release_wires(display: Display) -> None:
    if display.wires:
        display.wires.deinit()
    display.wires, display.address = None, 0


def own_display(device: Device) -> Any:
    """`board.DISPLAY`, if the firmware has started one and no program has released it."""
    driver = getattr(device.firmware.board, "DISPLAY", None)
    return driver if hasattr(driver, "bus") and not device.display.wires else None


def start_oled(device: Device, bus: Any) -> Any:
    """Returns its driver."""
    _ask_its_kind(device)
    wiring = wiring_of(device)
    controller = wiring.controller
    make = driver_class(device, controller)
    options = {"colstart": wiring.column} if controller == "SH1106" else {}
    driver = make(bus, width=WIDTH, height=HEIGHT, auto_refresh=False, **options)
    commands = _LIT_EITHER_WAY if controller == "SH1106" else b""
    if wiring.rotation:  # the controller does that at no cost, unlike displayio
        commands += _UPSIDE_DOWN
    for byte in commands:
        bus.send(byte, b"")
    return driver


def status_of(display: Display) -> int:
    """The bits of its status that tell its kind. One that cannot be read gives 0 or 15."""
    status = bytearray(1)
    if display.address:
        answers(display.wires, display.address, status)
    return status[0] & 0x0F


def _ask_its_kind(device: Device) -> None:
    """Its answer holds, unless settings.toml names a kind, or the player has proved it wrong."""
    wiring, status = wiring_of(device), status_of(device.display)
    settled = "DISPLAY" in wiring.named or status == wiring.learned.get("PANEL_STATUS")
    if status in _KINDS and not settled and wiring.controller != _KINDS[status]:
        print("The display says that it is an", _KINDS[status] + ".")
        learn(device, {"DISPLAY": CONTROLLERS.index(_KINDS[status]), "PANEL_STATUS": status})


def driver_class(device: Device, controller: str) -> Any:
    """Adafruit's driver for an OLED's controller."""
    controller = controller.replace("SSD1309", "SSD1306")  # which are driven alike
    return adafruit_class(device, "adafruit_displayio_" + controller.lower(), controller)


def adafruit_class(device: Device, module: str, name: str) -> Any:
    """Raises DisplayFault if it is not on the drive."""
    try:
        return getattr(getattr(device.firmware, module), name)
    except (ImportError, AttributeError, SyntaxError, ValueError):
        raise DisplayFault(
            f"The driver lib/{module} is missing or damaged."
            + f" Run 'circup install {module}', or 'gyges deploy'."
        ) from None


def reset(device: Device) -> None:
    """Done here, not by the bus, since a display that is held in reset cannot be looked for."""
    firmware, pins = device.firmware, device.pins
    if "RESET" in pins:
        if device.display.reset_line is None:
            device.display.reset_line = firmware.digitalio.DigitalInOut(firmware.pin(pins["RESET"]))
        for level, seconds in ((False, 0.005), (True, 0.1)):  # some modules are slow to wake
            device.display.reset_line.switch_to_output(level)
            firmware.time.sleep(seconds)


def spi_bus(device: Device, baudrate: int = _SPI_HERTZ, mode: int = 0) -> Any:
    """The clock rests at its level before the reset, from which a panel with no CS counts bits."""
    firmware, pins = device.firmware, device.pins
    device.display.wires = wires = firmware.busio.SPI(
        firmware.pin(pins["SCK"]), firmware.pin(pins["MOSI"])
    )
    wires.try_lock()
    wires.configure(baudrate=baudrate, polarity=mode, phase=mode)
    wires.unlock()
    reset(device)
    return firmware.fourwire.FourWire(
        wires,
        command=firmware.pin(pins["DC"]),
        chip_select=firmware.pin(pins["CS"]) if "CS" in pins else None,
        baudrate=baudrate,
        polarity=mode,
        phase=mode,
    )


def try_pair(device: Device, sda: int, scl: int) -> bool:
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
    wanted = wiring_of(device).address
    for address in sorted(ADDRESSES, key=lambda address: address != wanted):
        if answers(display.wires, address):
            if wanted and address != wanted:
                print(f"settings.toml: GYGES_ADDRESS is wrong; using 0x{address:X}")
            display.address = address
            return True
    release_wires(display)
    return False


def i2c_bus(device: Device) -> Any:
    """Once `try_pair` has found the display."""
    display = device.display
    try:
        return device.firmware.i2cdisplaybus.I2CDisplayBus(
            display.wires, device_address=display.address
        )
    except ValueError:
        raise DisplayFault("The display comes and goes. Check its four wires.") from None
