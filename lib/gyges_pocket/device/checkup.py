"""The handheld's side of `gyges check`: it describes itself on the console, and changes no save.

As in storage/transfer.py, every line begins with "gyges".

    computer   handheld
    check      fact LABEL: TEXT, and fault TEXT for each thing that is wrong
               search MILLISECONDS WORK, if the display works
               done
"""

from __future__ import annotations

from micropython import const

from gyges_pocket.languages import in_english

from .buttons import BUTTON_NAMES
from .connect import own_display, status_of
from .parts import MANIFEST, stamp
from .spare import SPARE_FILE
from .wiring import ALL_BUTTONS, PIN_NAMES, wiring_of

if False:  # for the type checker
    from .parts import Device

_BLOCK = const(512)


def report(device: Device, display_fault: str = "") -> None:
    """The facts and the faults. Its caller goes on to any search, and says when all is done."""
    firmware = device.firmware
    firmware.gc.collect()
    free, drive, system = firmware.gc.mem_free(), firmware.os.statvfs("/"), firmware.os.uname()
    megahertz = firmware.microcontroller.cpu.frequency // 1_000_000
    guard_fault = _guard_fault(device)
    for label, text in (
        ("Firmware", "CircuitPython " + system.version),
        ("Board", f"{firmware.board.board_id}, {system.sysname} at {megahertz} MHz"),
        ("Game", "deployed" if stamp(firmware, MANIFEST) else "a plain copy"),
        ("Panel", "none" if display_fault else _panel(device)),
        ("Wiring", _wiring(device)),
        ("Memory", f"{free} bytes free"),
        ("Drive", f"{drive[1] * drive[3] // 1024} KB free of {drive[1] * drive[2] // 1024}"),
        ("Power-cut guard", "does not work" if guard_fault else "works"),
    ):
        print("gyges fact", label + ":", text)
    faults = [display_fault, guard_fault] + _button_faults(device)
    for text in in_english(firmware, device.problems):
        faults.append("settings.toml: " + text)
    for text in filter(None, faults):
        print("gyges fault", text)


def _panel(device: Device) -> str:
    wiring, display = wiring_of(device), device.display
    if own_display(device):
        return "the board's own, " + ("in colour" if display.in_colour else "an OLED")
    text = wiring.controller
    if text == "SH1106":
        text += f", column {wiring.column}"
    text += f", rotation {wiring.rotation}, on "
    if display.address:
        return text + f"I2C at 0x{display.address:X}, status 0x{status_of(display):02X}"
    return text + "SPI, where a panel cannot answer"


def _wiring(device: Device) -> str:
    pins = [f"{name} GP{device.pins[name]}" for name in PIN_NAMES if name in device.pins]
    ends = {0: "GND", ALL_BUTTONS: "3V3"}.get(device.buttons.to_3v3, "GND and 3V3")
    return ", ".join(pins) + "; buttons to " + ends


def _button_faults(device: Device) -> list[str]:
    faults = []
    for button, name in enumerate(BUTTON_NAMES):
        if device.buttons.stuck >> button & 1:
            faults.append(f"Button {name} is stuck.")
        elif name in wiring_of(device).switches and name not in device.pins:
            faults.append(f"Button {name} has no pin.")
    return faults


def _guard_fault(device: Device) -> str:
    """Writes a block that no save begins with in place of the spare copy, and reads it back."""
    firmware, spare = device.firmware, device.spare
    advice = " Eject the drive and plug it in again, so that boot.py makes a new one."
    if not (spare and firmware.microcontroller.nvm):
        return "This CircuitPython has no memory for saves."
    if not stamp(firmware, SPARE_FILE[1:]):
        return f"The spare file, {SPARE_FILE}, is missing." + advice
    written, found = b"\0" + firmware.os.urandom(_BLOCK - 1), bytearray(_BLOCK)
    if not spare.write(written):
        return f"No spare copy can be made: {spare.fault}. Delete the file." + advice
    if not spare.read_into(memoryview(found)) or found != written:
        return "What was written to the spare file did not reach it."
    return ""
