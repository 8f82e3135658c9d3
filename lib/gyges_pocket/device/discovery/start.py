"""What is done once, at power-on."""

from gyges_pocket.device.display import HEIGHT, WIDTH
from gyges_pocket.device.installed import SETTINGS_FILE

from .connect import connect, own_display
from .pins import board_id, free_pins, is_held
from .wiring import LARGEST_FILE, MISNAMED, NO_PIN, OLEDS, SIZES, Wiring, apply, scan, wiring_of

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any

    from gyges_pocket.device.parts import Device


def start(device: "Device", find: "Callable[..., Any]") -> None:
    """Reads settings.toml, and returns once a display works. `find` is the loader's."""
    firmware, wiring = device.firmware, _settings(device, find)
    size = _panel_size(device, wiring)
    if wiring.named.get("COIN_CELL"):
        _spare_the_cell(device)
    if wiring.named.get("B") == NO_PIN:
        device.buttons = find("device.five_way.FiveWay", True)(firmware, device.pins)
    apply(device, wiring)
    device.problems, device.language = wiring.problems, wiring.language
    led = getattr(firmware.board, "LED", None)
    if led and led not in [firmware.pin(number) for number in device.pins.values()]:
        device.led = _output(device, led, bool(wiring.named.get("LED_LIT_LOW")))
    if size in SIZES:
        device.display = find("device.lcd.Lcd", True)(firmware, *size)
    connect(device, find)
    if "AMPLIFIER" in device.pins:
        device.sound.amplifier = _output(device, firmware.pin(device.pins["AMPLIFIER"]), False)
    pin = device.pins.get("BUZZER")
    # No buzzer has a pull-up: the default pin may be a display's reset line, or a button's.
    if pin is not None and ("BUZZER" in device.named or not is_held(firmware, pin, True)):
        device.sound.pin = firmware.pin(pin)
    scan(device)
    device.buttons.discard()
    # Only a ready-made one's have proved to work. One that is down may be stuck, or no button.
    device.buttons.pressed = wiring.named.get("PRESSED", 0)


def _spare_the_cell(device: "Device") -> None:
    """A coin cell gives only a few milliamps. These figures are those of the PicoBoy's maker."""
    device.display.brightest = 0.205  # for a contrast of 31 at the usual brightness
    if not device.firmware.supervisor.runtime.usb_connected:
        device.firmware.microcontroller.cpu.frequency = 50_000_000


def _output(device: "Device", pin: "Any", level: bool) -> "Any":
    line = device.firmware.digitalio.DigitalInOut(pin)
    line.switch_to_output(level)
    return line


def _panel_size(device: "Device", wiring: Wiring) -> "tuple[int, int]":
    """A display that is running is released, unless it is the board's own and will do."""
    own = own_display(device)
    size = (own.width, own.height) if own and not wiring.names_wires else (0, 0)
    if size in SIZES or size == (WIDTH, HEIGHT):
        wiring.named["SDA"] = wiring.named["SCL"] = NO_PIN
        return size
    device.firmware.displayio.release_displays()
    return SIZES[wiring.named["SIZE"]] if wiring["DISPLAY"] >= OLEDS else (WIDTH, HEIGHT)


def _settings(device: "Device", find: "Callable[[str], Any]") -> Wiring:
    """Each step loads its code only if there is something for it to do."""
    firmware, wiring, data = device.firmware, wiring_of(device), _read_settings(device)
    board = board_id(firmware)

    def read(below: Wiring) -> "Any":
        languages = find("languages.installed_languages")(firmware)
        parse = find("device.discovery.settings_file.parse")
        return parse(data, below, free_pins(firmware, True), languages)

    if _says_anything(data):
        read(wiring)
    if wiring.handheld or board:
        names = find("device.discovery.handheld.handheld_names")(firmware.os.listdir)
        wiring = find("device.discovery.handheld.lay_under")(wiring, board, names, read)
    for name in firmware.os.listdir("/"):
        if name.lower() in MISNAMED:
            wiring.complain("toml.misnamed", file=name)
    if wiring.problems:
        for text in find("languages.in_english")(firmware, wiring.problems):
            print("settings.toml:", text)
    return wiring


def _read_settings(device: "Device") -> bytes:
    try:
        size = device.firmware.os.stat("/" + SETTINGS_FILE)[6]
        with device.firmware.open("/" + SETTINGS_FILE, "rb") as file:
            return bytes(file.read(min(size, LARGEST_FILE) + 1))
    except OSError:
        return b""


def _says_anything(data: bytes) -> bool:
    """Most files hold only comments, and then the parser need not be loaded."""
    lines = data.replace(b"\r", b"\n").split(b"\n")
    return len(data) > LARGEST_FILE or any(line and line[0] != ord("#") for line in lines)
