"""Finds a handheld's serial port, by what USB says of it. No port is opened to find out."""

from serial.tools import list_ports

from gyges_desktop.errors import UserError

# CircuitPython's vendor and product ids on the Pico, Pico W, Pico 2 and Pico 2 W.
_PICOS = {(0x239A, 0x80F4), (0x239A, 0x8120), (0x2E8A, 0x000B), (0x239A, 0x8162)}
_ADAFRUIT = 0x239A


def find_port() -> str:
    """A Pico if there is one, and otherwise any board that seems to run CircuitPython."""
    picos, others = [], []
    for port in list_ports.comports():
        interface = port.interface or ""
        if "CDC2" in interface:  # a second port, for a program's own data
            continue
        if (port.vid, port.pid) in _PICOS:
            picos.append(port.device)
        elif port.vid == _ADAFRUIT or interface.startswith("CircuitPython"):
            others.append(port.device)
    found: list[str] = sorted(picos or others)
    if not found:
        raise UserError(
            "no handheld found. Plug it in with a cable that carries data, or name its --port"
        )
    if len(found) > 1:
        raise UserError(f"there are several boards, {' and '.join(found)}; name one with --port")
    return found[0]
