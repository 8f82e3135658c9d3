"""Reads the maker's wiring from settings.toml.

CircuitPython's own reader stops at a byte-order mark and differs between versions, so the file is
read here. `gyges deploy` checks it with the same code.
"""

from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.words import ENGLISH

from .pins import PICO_PINS, is_i2c_pair
from .wiring import ALL_BUTTONS, CONTROLLERS, LARGEST_FILE, NO_PIN, PIN_NAMES, SPI_PINS, Wiring

if False:  # for the type checker
    from collections.abc import Sequence

_PREFIX = "GYGES_"
_OPTIONAL = ("BUZZER", "RESET", "CS")

# Modules are often printed with the address doubled.
_ADDRESSES = {"AUTO": 0, "0X3C": 0x3C, "3C": 0x3C, "60": 0x3C, "0X78": 0x3C}
_ADDRESSES.update({"0X3D": 0x3D, "3D": 0x3D, "61": 0x3D, "0X7A": 0x3D})

# For each setting that is not a pin: what it may be, and what each spelling means.
_CHOICES = {
    "ADDRESS": ("0x3C, 0x3D, auto", _ADDRESSES),
    "ROTATION": ("0, 180", {"0": 0, "180": 1}),
    "DISPLAY": (", ".join(CONTROLLERS), {name: n for n, name in enumerate(CONTROLLERS)}),
    "COLUMN": ("0, 2, 4", {"0": 0, "2": 2, "4": 4}),
    "BUTTONS_TO": (
        "GND, 3V3",
        {"GND": 0, "GROUND": 0, "3V3": ALL_BUTTONS, "3.3V": ALL_BUTTONS},
    ),
}
_NAMES = PIN_NAMES + tuple(_CHOICES) + ("LANGUAGE",)


def parse(
    data: bytes,
    wiring: "Wiring | None" = None,
    pins: "Sequence[int]" = (),
    languages: "Sequence[str]" = (ENGLISH,),
) -> Wiring:
    """Lays the file over `wiring`. `pins` are those that the board has beyond a Pico's."""
    wiring = wiring or Wiring()
    if len(data) > LARGEST_FILE:
        wiring.complain("toml.too_large", bytes=LARGEST_FILE)
        return wiring
    seen: list[str] = []
    for line in data.replace(b"\0", b"").replace(b"\r", b"\n").split(b"\n"):
        name, text = _read_line(_plain(line.split(b"#")[0]), wiring, seen)
        if name == "LANGUAGE":
            _take_language(text, wiring, languages)
        elif name:
            _take(name, text, wiring, pins)
    _drop_clashes(wiring)
    _check_spi(wiring)
    _check_i2c(wiring)
    _note_losers(wiring)
    return wiring


def nearest_language(name: str, codes: "Sequence[str]") -> str:
    """The code that is meant by one such as `zh_tw` or `fr-CA`, or nothing."""
    name = name.lower().replace("_", "-")
    same = [code for code in codes if code.lower() == name]
    akin = [code for code in codes if code.split("-")[0] == name.split("-")[0]]
    return (same + akin + [""])[0]


def _plain(line: bytes) -> str:
    """The text, from any encoding. Quotes and all that is not ASCII go blank."""
    line = line.replace(b'"', b" ").replace(b"'", b" ")
    return str(bytes(byte if 32 <= byte < 127 else 32 for byte in line), "ascii")


def _read_line(line: str, wiring: Wiring, seen: "list[str]") -> "tuple[str, str]":
    """The name and the text of the line's setting. With no name, it has none that counts."""
    key, equals, text = line.partition("=")
    key = key.strip().upper()
    name = key[len(_PREFIX) :]
    if key in _NAMES:
        wiring.complain("toml.no_prefix", written=key, setting=_PREFIX + key)
    elif not key.startswith(_PREFIX):
        pass
    elif not equals:
        wiring.complain("toml.no_equals", written=key[:30])
    elif name not in _NAMES:
        wiring.complain("toml.unknown", written=key[:30])
    elif name in seen:
        wiring.complain("toml.set_twice", setting=key)
    else:
        seen.append(name)
        return name, text.strip()
    return "", ""


def _take(name: str, text: str, wiring: Wiring, pins: "Sequence[int]") -> None:
    choices, meanings = _CHOICES.get(name, ("", {}))
    value = meanings.get(text.upper()) if choices else _pin(name, text.upper(), pins)
    if value is not None:
        wiring.named[name] = value
    elif choices:
        wiring.complain(
            "toml.not_a_choice", setting=_PREFIX + name, value=text[:20], choices=choices
        )
    else:
        wiring.complain("toml.not_a_pin", setting=_PREFIX + name, value=text[:20])


def _take_language(text: str, wiring: Wiring, languages: "Sequence[str]") -> None:
    wiring.language = nearest_language(text, languages)
    if wiring.language:
        pass
    elif text.lower().startswith("zh"):
        wiring.complain("language.no_font")
    else:
        setting, choices = _PREFIX + "LANGUAGE", ", ".join(languages)
        wiring.complain("toml.not_a_choice", setting=setting, value=text[:20], choices=choices)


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
            other = _PREFIX + owners[pin]
            wiring.complain("toml.same_pin", setting=_PREFIX + name, other=other, pin=pin)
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
        wiring.complain("toml.spi_needs", settings=", ".join(missing))
    elif not _is_spi_pair(named["SCK"], named["MOSI"]):
        wiring.complain("toml.not_spi", pin=named["SCK"], other_pin=named["MOSI"])
    else:
        return
    for name in SPI_PINS:
        named.pop(name, None)


def _check_i2c(wiring: Wiring) -> None:
    """One pin is enough: the other is looked for."""
    named = wiring.named
    given = [name for name in ("SDA", "SCL") if name in named]
    sda = named.get("SDA", named.get("SCL", 1) - 1)
    if "SCK" in named and given:
        wiring.complain("toml.on_spi")
        for name in given:
            del named[name]
    elif not is_i2c_pair(sda, named.get("SCL", sda + 1)):
        pins = ", ".join([f"{_PREFIX}{name} GP{named.pop(name)}" for name in given])
        wiring.complain("toml.not_i2c", settings=pins, n=len(given))


def _note_losers(wiring: Wiring) -> None:
    """Says which parts have lost their pin to a named one."""
    pins = wiring.pins
    for name in ("SDA", "SCL"):
        if name not in pins and "SCK" not in pins:
            winner = [other for other in pins if pins[other] == wiring[name]][0]
            wiring.complain("toml.takes_pin", setting=_PREFIX + winner, pin=wiring[name], wire=name)
            break
    lost = [_PREFIX + name for name in BUTTON_NAMES if name not in pins]
    if lost:
        wiring.complain("toml.pinless", settings=", ".join(lost), n=len(lost))
