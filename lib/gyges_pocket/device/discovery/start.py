"""What is done once, at power-on."""

from gyges_pocket.device.installed import SETTINGS_FILE

from .connect import connect
from .pins import free_pins, is_pulled_up
from .wiring import LARGEST_FILE, apply, wiring_of

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any

    from gyges_pocket.device.parts import Device


def start(device: "Device", find: "Callable[[str], Any]") -> None:
    """Reads settings.toml, and returns once a display works. `find` is the loader's."""
    firmware, wiring = device.firmware, wiring_of(device)
    firmware.displayio.release_displays()
    data = _read_settings(device)
    if _says_anything(data):
        parse = find("device.discovery.settings_file.parse")
        parse(data, wiring, free_pins(firmware), find("languages.installed_languages")(firmware))
        for problem in find("languages.in_english")(firmware, wiring.problems):
            print("settings.toml:", problem)
    apply(device, wiring)
    device.problems, device.language = wiring.problems, wiring.language
    led = getattr(firmware.board, "LED", None)
    if led and led not in [firmware.pin(number) for number in device.pins.values()]:
        device.led = firmware.digitalio.DigitalInOut(led)
        device.led.switch_to_output()
    connect(device)
    buzzer = device.pins.get("BUZZER")
    # No buzzer has a pull-up: the default pin may be a display's reset line, or a button's.
    if buzzer is not None and ("BUZZER" in device.named or not is_pulled_up(firmware, buzzer)):
        device.sound.pin = firmware.pin(buzzer)
    device.buttons.scan()
    device.buttons.discard()
    device.buttons.pressed = 0  # one that is down already may be stuck, or no button at all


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
