"""Finds a handheld's serial port, by what USB says of it. No port is opened to find out."""

from serial.tools import list_ports

from gyges_desktop import handhelds
from gyges_desktop.errors import UserError

# CircuitPython's vendor and product ids on the Pico, Pico W, Pico 2 and Pico 2 W.
_PICOS = {"239A:80F4", "239A:8120", "2E8A:000B", "239A:8162"}
_ADAFRUIT = 0x239A


def find_port() -> str:
    """A Pico or a known handheld, and otherwise any board that seems to run CircuitPython.

    Only the ids are there on every system: Windows and Apple Silicon give no interface's name.
    """
    ids = _PICOS | {handhelds.fact(name, "USB") for name in handhelds.names()}
    known, others = [], []
    for port in list_ports.comports():
        interface = port.interface or ""
        if "CDC2" in interface:  # a second port, for a program's own data
            continue
        if f"{port.vid or 0:04X}:{port.pid or 0:04X}" in ids:
            known.append(port.device)
        elif port.vid == _ADAFRUIT or interface.startswith("CircuitPython"):
            others.append(port.device)
    found: list[str] = sorted(known or others)
    if not found:
        raise UserError(
            "no handheld found. Plug it in with a cable that carries data, or name its --port"
        )
    if len(found) > 1:
        raise UserError(f"there are several boards, {' and '.join(found)}; name one with --port")
    return found[0]
