"""What is done once, at power-on."""

from gyges_pocket.device.installed import SETTINGS_FILE

from .connect import connect
from .pins import free_pins, is_pulled_up
from .settings_file import LARGEST_FILE, parse
from .wiring import apply, wiring_of

if False:  # for the type checker
    from gyges_pocket.device.parts import Device


def start(device: "Device") -> None:
    """Reads settings.toml, and returns once a display works."""
    firmware, wiring = device.firmware, wiring_of(device)
    firmware.displayio.release_displays()
    parse(_read_settings(device), wiring, free_pins(firmware))
    apply(device, wiring)
    device.problems = wiring.problems
    for problem in device.problems:
        print("settings.toml:", problem)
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
