"""Reads the maker's wiring from settings.toml.

CircuitPython's own reader stops at a byte-order mark and differs between versions, so the file is
read here. `gyges deploy` checks it with the same code.
"""

from gyges_pocket.words import ENGLISH

from .pins import PICO_PINS, is_i2c_pair
from .wiring import (
    ALL_BUTTONS,
    CONTROLLERS,
    LARGEST_FILE,
    NO_PIN,
    OLEDS,
    PIN_NAMES,
    SIZES,
    SPI_PINS,
    UNKNOWN_DISPLAY,
    Wiring,
)

if False:  # for the type checker
    from collections.abc import Sequence

    Choices = dict[str, tuple[str, dict[str, int]]]

_PREFIX = "GYGES_"
_OPTIONAL = ("BUZZER", "AMPLIFIER", "RESET", "CS", "BACKLIGHT", "B")
COLOUR_ONLY = ("SIZE", "ROW", "SWAP_RED_BLUE", "INVERT")

# Modules are often printed with the address doubled.
_ADDRESSES = {"AUTO": 0, "0X3C": 0x3C, "3C": 0x3C, "60": 0x3C, "0X78": 0x3C}
_ADDRESSES.update({"0X3D": 0x3D, "3D": 0x3D, "61": 0x3D, "0X7A": 0x3D})

_SWITCH = ("0, 1, false, true", {"0": 0, "1": 1, "FALSE": 0, "TRUE": 1})

# For each setting that is not a pin: what it may be, and what each spelling means.
_CHOICES: "Choices" = {
    "ADDRESS": ("0x3C, 0x3D, auto", _ADDRESSES),
    "ROTATION": ("0, 180", {"0": 0, "180": 1}),
    "DISPLAY": (", ".join(CONTROLLERS[:-1]), {name: n for n, name in enumerate(CONTROLLERS)}),
    "COLUMN": ("0, 2, 4", {"0": 0, "2": 2, "4": 4}),
    "BUTTONS_TO": (
        "GND, 3V3",
        {"GND": 0, "GROUND": 0, "3V3": ALL_BUTTONS, "3.3V": ALL_BUTTONS},
    ),
    "COIN_CELL": _SWITCH,
    "LED_LIT_LOW": _SWITCH,
}
_NAMES = PIN_NAMES + tuple(_CHOICES) + COLOUR_ONLY + ("LANGUAGE", "HANDHELD")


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
    texts: dict[str, str] = {}
    for line in data.replace(b"\0", b"").replace(b"\r", b"\n").split(b"\n"):
        _read_line(_plain(line.split(b"#")[0]), wiring, texts)
    wiring.handheld = texts.pop("HANDHELD", "")
    wiring.names_wires = any(name in texts for name in ("SDA", "SCL", "SCK"))
    if "LANGUAGE" in texts:
        _take_language(texts.pop("LANGUAGE"), wiring, languages)
    if "DISPLAY" in texts:  # first, since it says what the others may be
        _take_display(texts.pop("DISPLAY"), wiring, "SCK" in texts)
    choices = _colour_choices(wiring) if wiring["DISPLAY"] >= OLEDS else _CHOICES
    for name in _NAMES:
        if name in texts:
            _take(name, texts[name], wiring, choices, pins)
    _drop_clashes(wiring)
    _check_spi(wiring)
    _check_i2c(wiring)
    _note_losers(wiring)
    return wiring


def nearest_language(name: str, codes: "Sequence[str]") -> str:
    """The code that is meant by one such as `zh_tw` or `fr-CA`, or nothing."""
    name = name.lower().replace("_", "-")
    same = [code for code in codes if code.lower() == name]
    near = [code for code in codes if code.split("-")[0] == name.split("-")[0]]
    return (same + near + [""])[0]


def _plain(line: bytes) -> str:
    """The text, from any encoding. Quotes and all that is not ASCII go blank."""
    line = line.replace(b'"', b" ").replace(b"'", b" ")
    return str(bytes(byte if 32 <= byte < 127 else 32 for byte in line), "ascii")


def _read_line(line: str, wiring: Wiring, texts: "dict[str, str]") -> None:
    """Adds the text of its setting, if it has one that counts."""
    key, sign, text = line.partition("=")
    key = key.strip().upper()
    name = key[len(_PREFIX) :]
    if key in _NAMES:
        wiring.complain("toml.no_prefix", written=key, setting=_PREFIX + key)
    elif not key.startswith(_PREFIX):
        pass
    elif not sign:
        wiring.complain("toml.no_equals", written=key[:30])
    elif name not in _NAMES:
        wiring.complain("toml.unknown", written=key[:30])
    elif name in texts:
        wiring.complain("toml.set_twice", setting=key)
    else:
        texts[name] = text.strip()


def _colour_choices(wiring: Wiring) -> "Choices":
    """It also gives the panel its controller's usual size."""
    first = 0 if CONTROLLERS[wiring["DISPLAY"]] == "ST7789" else 2
    known = {"{}X{}".format(*SIZES[size]): size for size in (first, first + 1)}
    if wiring.named.get("SIZE") not in known.values():
        wiring.named["SIZE"] = first
    choices = _CHOICES.copy()
    choices["SIZE"] = ", ".join(sorted(known)).lower(), known
    choices["ROTATION"] = (
        "0, 90, 180, 270",
        {str(turn): n for n, turn in enumerate((0, 180, 90, 270))},
    )
    choices["COLUMN"] = choices["ROW"] = "the numbers 0 to 80", {str(n): n for n in range(81)}
    choices["SWAP_RED_BLUE"] = choices["INVERT"] = _SWITCH
    return choices


def _take(name: str, text: str, wiring: Wiring, table: "Choices", pins: "Sequence[int]") -> None:
    choices, values = table.get(name, ("", {}))
    value = values.get(text.upper().replace(" ", "")) if choices else _pin(name, text.upper(), pins)
    if name in COLOUR_ONLY and not choices:
        wiring.complain("toml.colour_only", setting=_PREFIX + name)
    elif value is not None:
        wiring.named[name] = value
    elif choices:
        wiring.complain(
            "toml.not_a_choice", setting=_PREFIX + name, value=text[:20], choices=choices
        )
    else:
        wiring.complain("toml.not_a_pin", setting=_PREFIX + name, value=text[:20])


def _take_display(text: str, wiring: Wiring, on_spi: bool) -> None:
    """On I2C, a panel with a wrong name is asked what it is. On SPI, the game will not guess."""
    text = text[:6] if text[:6].upper() in CONTROLLERS else text  # as for an ST7735R
    choices, values = _CHOICES["DISPLAY"]
    if on_spi and text.upper().replace(" ", "") not in values:
        wiring.named[UNKNOWN_DISPLAY] = 1
        wiring.complain("toml.unknown_display", value=text[:20], choices=choices)
    else:
        _take("DISPLAY", text, wiring, _CHOICES, ())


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


def _is_spi_pair(clock: int, mosi: int) -> bool:
    """The chip's two SPI blocks take turns along the pins, eight at a time."""
    return clock % 4 == 2 and mosi % 4 == 3 and clock // 8 % 2 == mosi // 8 % 2


def _check_spi(wiring: Wiring) -> None:
    named = wiring.named
    in_colour = wiring["DISPLAY"] >= OLEDS
    if not in_colour and all(named.get(name, NO_PIN) == NO_PIN for name in SPI_PINS):
        return
    needs = [_PREFIX + name for name in SPI_PINS if name not in named and name not in _OPTIONAL]
    if needs:
        wiring.complain("toml.spi_needs", settings=", ".join(needs))
    elif not _is_spi_pair(named["SCK"], named["MOSI"]):
        wiring.complain("toml.not_spi", pin=named["SCK"], other_pin=named["MOSI"])
    else:
        return
    for name in SPI_PINS + ("DISPLAY", "COLUMN", "ROTATION") * in_colour:
        named.pop(name, None)


def _check_i2c(wiring: Wiring) -> None:
    """One pin is enough: the other is looked for."""
    named = wiring.named
    wires = [name for name in ("SDA", "SCL") if name in named]
    sda = named.get("SDA", named.get("SCL", 1) - 1)
    if "SCK" in named and wires:
        wiring.complain("toml.on_spi")
        for name in wires:
            del named[name]
    elif not is_i2c_pair(sda, named.get("SCL", sda + 1)):
        pins = ", ".join([f"{_PREFIX}{name} GP{named.pop(name)}" for name in wires])
        wiring.complain("toml.not_i2c", settings=pins, n=len(wires))


def _note_losers(wiring: Wiring) -> None:
    """Says which parts have lost their pin to a named one."""
    pins = wiring.pins
    for name in ("SDA", "SCL"):
        if name not in pins and "SCK" not in pins:
            winner = [other for other in pins if pins[other] == wiring[name]][0]
            wiring.complain("toml.takes_pin", setting=_PREFIX + winner, pin=wiring[name], wire=name)
            break
    lost = [_PREFIX + name for name in wiring.switches if name not in pins]
    if lost:
        wiring.complain("toml.pinless", settings=", ".join(lost), n=len(lost))
