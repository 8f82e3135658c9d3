"""Starts and stops the background scanning of the buttons' pins."""

from micropython import const

from .buttons import BUTTON_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .parts import Device

_SCAN_SECONDS = 0.002
_SCANS_TO_SETTLE = const(3)


def start_scanning(device: "Device") -> None:
    """One scanner takes the buttons that are wired to ground, and one those to 3V3."""
    stop_scanning(device)
    firmware, pins = device.firmware, device.pins
    down: list[int] = []
    for high in (False, True):
        buttons = [
            button
            for button, name in enumerate(BUTTON_NAMES)
            if name in pins and device.to_3v3 >> button & 1 == high
        ]
        if buttons:
            # A new scanner says nothing of buttons that are down already.
            down += [button for button in buttons if _is_down(device, button, high)]
            keys = firmware.keypad.Keys(
                [firmware.pin(pins[BUTTON_NAMES[button]]) for button in buttons],
                value_when_pressed=high,
                interval=_SCAN_SECONDS,
                debounce_threshold=_SCANS_TO_SETTLE,
            )
            device.buttons.scanners.append((keys, buttons))
    device.buttons.found = [(button, button in down) for button in range(len(BUTTON_NAMES))]
    device.scanning = True


def stop_scanning(device: "Device") -> None:
    device.scanning = False
    while device.buttons.scanners:
        device.buttons.scanners.pop()[0].deinit()


def _is_down(device: "Device", button: int, high: bool) -> bool:
    firmware = device.firmware
    digitalio = firmware.digitalio
    with digitalio.DigitalInOut(firmware.pin(device.pins[BUTTON_NAMES[button]])) as line:
        line.switch_to_input(digitalio.Pull.DOWN if high else digitalio.Pull.UP)
        if line.value == high:
            firmware.time.sleep(0.008)  # it may only be a capacitor, charging
        return bool(line.value == high)
