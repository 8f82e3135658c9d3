"""Reads the maker's wiring from settings.toml.

CircuitPython's own reader stops at a byte-order mark and differs between versions, so the file is
read here. `gyges deploy` checks it with the same code.
"""

from gyges_pocket.device.buttons import BUTTON_NAMES

from .pins import PICO_PINS, is_i2c_pair
from .wiring import ALL_BUTTONS, CONTROLLERS, LARGEST_FILE, NO_PIN, PIN_NAMES, SPI_PINS, Wiring

if False:  # for the type checker
    from collections.abc import Sequence

_PREFIX = "GYGES_"
_OPTIONAL = ("BUZZER", "RESET", "CS")

# Modules are often printed with the address doubled.
_ADDRESSES = {"AUTO": 0, "0X3C": 0x3C, "3C": 0x3C, "60": 0x3C, "0X78": 0x3C}
_ADDRESSES.update({"0X3D": 0x3D, "3D": 0x3D, "61": 0x3D, "0X7A": 0x3D})

# For each setting that is not a pin: what it should be, and what each spelling means.
_CHOICES = {
    "ADDRESS": ("0x3C, 0x3D or auto", _ADDRESSES),
    "ROTATION": ("0 or 180", {"0": 0, "180": 1}),
    "DISPLAY": ("SSD1306, SH1106 or SSD1309", {name: n for n, name in enumerate(CONTROLLERS)}),
    "COLUMN": ("0, 2 or 4", {"0": 0, "2": 2, "4": 4}),
    "BUTTONS_TO": (
        "GND or 3V3",
        {"GND": 0, "GROUND": 0, "3V3": ALL_BUTTONS, "3.3V": ALL_BUTTONS},
    ),
}


def parse(data: bytes, wiring: "Wiring | None" = None, pins: "Sequence[int]" = ()) -> Wiring:
    """Lays the file over `wiring`. `pins` are those that the board has beyond a Pico's."""
    wiring = wiring or Wiring()
    if len(data) > LARGEST_FILE:
        wiring.problems.append(f"the file is over {LARGEST_FILE} bytes; using the defaults")
        return wiring
    seen: list[str] = []
    for line in data.replace(b"\0", b"").replace(b"\r", b"\n").split(b"\n"):
        problem = _read_line(_plain(line.split(b"#")[0]), wiring.named, seen, pins)
        if problem:
            wiring.problems.append(problem)
    _drop_clashes(wiring)
    _check_spi(wiring)
    _check_i2c(wiring)
    _note_losers(wiring)
    return wiring


def _listed(names: "list[str]") -> str:
    return ", ".join(names[:-2] + [" and ".join(names[-2:])])


def _plain(line: bytes) -> str:
    """The text, from any encoding. Quotes and all that is not ASCII go blank."""
    line = line.replace(b'"', b" ").replace(b"'", b" ")
    return str(bytes(byte if 32 <= byte < 127 else 32 for byte in line), "ascii")


def _read_line(line: str, named: "dict[str, int]", seen: "list[str]", pins: "Sequence[int]") -> str:
    """Adds the line's setting to `named`, or says what is wrong with it."""
    key, equals, text = line.partition("=")
    key, text = key.strip().upper(), text.strip()
    name = key[len(_PREFIX) :]
    if key in PIN_NAMES or key in _CHOICES:
        return f"{key} is ignored: write {_PREFIX}{key}"
    if not key.startswith(_PREFIX):
        return ""
    if not equals:
        return f"{key[:30]} has no '='; using the default"
    if name not in PIN_NAMES and name not in _CHOICES:
        return f"{key[:30]} is not a setting"
    if name in seen:
        return f"{key} is set twice; using the first"
    seen.append(name)
    if name in _CHOICES:
        expected, value = _CHOICES[name][0], _CHOICES[name][1].get(text.upper())
    else:
        expected, value = "GP0 to GP22 or GP26 to GP28", _pin(name, text.upper(), pins)
    if value is None:
        return f"{key} is '{text[:20]}', not {expected}; using the default"
    named[name] = value
    return ""


def _pin(name: str, text: str, pins: "Sequence[int]") -> "int | None":
    if name in _OPTIONAL and text in ("NONE", "OFF", ""):
        return NO_PIN
    number = text.replace("BOARD.", "").replace("GPIO", "").replace("GP", "").strip()
    if number.isdigit() and len(number) < 9 and (int(number) in PICO_PINS or int(number) in pins):
        return int(number)
    return None


def _drop_clashes(wiring: Wiring) -> None:
    named = wiring.named
    owners: dict[int, str] = {}
    for name in PIN_NAMES:
        pin = named.get(name, NO_PIN)
        if pin in owners:
            wiring.problems.append(
                f"GYGES_{name} and GYGES_{owners[pin]} are both GP{pin}; ignoring GYGES_{name}"
            )
            del named[name]
        elif pin != NO_PIN:
            owners[pin] = name


def _is_spi_pair(sck: int, mosi: int) -> bool:
    """The chip's two SPI blocks take turns along the pins, eight at a time."""
    return sck % 4 == 2 and mosi % 4 == 3 and sck // 8 % 2 == mosi // 8 % 2


def _check_spi(wiring: Wiring) -> None:
    named = wiring.named
    if all(named.get(name, NO_PIN) == NO_PIN for name in SPI_PINS):
        return
    missing = [_PREFIX + name for name in SPI_PINS if name not in named and name not in _OPTIONAL]
    if missing:
        problem = f"an SPI display needs {_listed(missing)} too"
    elif not _is_spi_pair(named["SCK"], named["MOSI"]):
        problem = (
            f"GYGES_SCK GP{named['SCK']} and GYGES_MOSI GP{named['MOSI']} are not an SPI pair,"
            + " as GP18 and GP19 are"
        )
    else:
        return
    wiring.problems.append(problem + "; trying I2C")
    for name in SPI_PINS:
        named.pop(name, None)


def _check_i2c(wiring: Wiring) -> None:
    """One pin is enough: the other is looked for."""
    named = wiring.named
    given = [name for name in ("SDA", "SCL") if name in named]
    sda = named.get("SDA", named.get("SCL", 1) - 1)
    if "SCK" in named and given:
        wiring.problems.append("GYGES_SDA and GYGES_SCL are ignored: the display is on SPI")
        for name in given:
            del named[name]
    elif not is_i2c_pair(sda, named.get("SCL", sda + 1)):
        pins = _listed([f"GYGES_{name} GP{named.pop(name)}" for name in given])
        verb = "are not" if len(given) == 2 else "is not in"
        wiring.problems.append(f"{pins} {verb} an I2C pair; looking for the display")


def _note_losers(wiring: Wiring) -> None:
    """Says which parts have lost their pin to a named one."""
    pins = wiring.pins
    for name in ("SDA", "SCL"):
        if name not in pins and "SCK" not in pins:
            winner = [other for other in pins if pins[other] == wiring[name]][0]
            wiring.problems.append(
                f"GYGES_{winner} takes GP{wiring[name]} from the display's {name};"
                + " looking for the display on other pins"
            )
            break
    lost = [_PREFIX + name for name in BUTTON_NAMES if name not in pins]
    if lost:
        needs = "needs another pin" if len(lost) == 1 else "need other pins"
        wiring.problems.append(f"{_listed(lost)} {needs}: press a dead button to teach them all")
