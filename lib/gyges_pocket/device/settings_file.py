"""Reads the maker's wiring from settings.toml, over that of any ready-made handheld.

Each of those has a file in handhelds/, written as settings.toml is. CircuitPython's own reader
stops at a byte-order mark and differs between versions, so the files are read here. `gyges deploy`
checks them with the same code.
"""

from __future__ import annotations

import os

from micropython import const

from gyges_pocket import HANDHELDS
from gyges_pocket.words import ENGLISH

from .wiring import (
    ALL_BUTTONS,
    CONTROLLERS,
    DISPLAY_PINS,
    EVERY_PIN,
    LARGEST_FILE,
    NO_PIN,
    PICO_PINS,
    PIN_NAMES,
    ROTATIONS,
    SIZES,
    SPI_PINS,
    UNKNOWN_DISPLAY,
    Wiring,
    is_i2c_pair,
)

if False:  # for the type checker
    from collections.abc import Sequence

    Choices = dict[str, tuple[str, dict[str, int]]]


_PREFIX = const("GYGES_")
_OPTIONAL = const(("BUZZER", "AMPLIFIER", "RESET", "CS", "BACKLIGHT", "B"))
_COLOUR_ONLY = const(("SIZE", "ROW", "SWAP_RED_BLUE", "INVERT"))
_ENDING = const(".toml")
_PANEL = ("DISPLAY", "ROTATION", "COLUMN") + _COLOUR_ONLY + DISPLAY_PINS

# Modules are often printed with the address doubled.
_ADDRESSES = {"AUTO": 0, "0X3C": 0x3C, "3C": 0x3C, "60": 0x3C, "0X78": 0x3C}
_ADDRESSES.update({"0X3D": 0x3D, "3D": 0x3D, "61": 0x3D, "0X7A": 0x3D})

_SWITCH = ("0, 1, false, true", {"0": 0, "1": 1, "FALSE": 0, "TRUE": 1})

# For each setting that is not a pin: what it may be, and what each spelling means.
_CHOICES: Choices = {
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
_NAMES = PIN_NAMES + tuple(_CHOICES) + _COLOUR_ONLY + ("LANGUAGE", "HANDHELD")


class SettingsFile:
    """What a file says. `learned` is what the handheld has saved of its wiring."""

    def __init__(self, learned: bytes = b"") -> None:
        self.learned = learned
        self.named: dict[str, int] = {}
        self.language = ""  # its code
        self.handheld = ""  # as the file spells it
        self.names_wires = False  # a display's, so that the board's own is not wanted
        self.problems: list[tuple[str, dict[str, object]]] = []  # a sentence's key, and its places

    @property
    def wiring(self) -> Wiring:
        return Wiring(self.learned, self.named)

    def complain(self, key: str, **places: object) -> None:
        self.problems.append((key, places))


def read(
    data: bytes, board: str, pins: Sequence[int], languages: Sequence[str], learned: bytes = b""
) -> SettingsFile:
    """settings.toml, over the file of the handheld that it names, or else of this `board`."""
    first = settings = parse(data, SettingsFile(learned), pins, languages)
    if not (first.handheld or board):
        return first
    asked = nearest_handheld(first.handheld)
    name = asked or handheld_with(board)
    if name:
        settings = parse(file_of(name), SettingsFile(learned), EVERY_PIN)
        if settings.named:  # which makes it ready-made
            settings.named.update({"PRESSED": ALL_BUTTONS, "BUTTONS_TO": 0})
        taken = [first.named[each] for each in PIN_NAMES if first.named.get(each, NO_PIN) != NO_PIN]
        lost = [each for each in PIN_NAMES if settings.named.get(each) in taken]
        for setting in lost + list(_PANEL * first.names_wires):
            settings.named.pop(setting, None)
        parse(data, settings, pins, languages)
    if first.handheld and not asked:
        _refuse(settings, "HANDHELD", first.handheld, ", ".join(handheld_names()))
    return settings


def parse(
    data: bytes,
    settings: SettingsFile | None = None,
    pins: Sequence[int] = (),
    languages: Sequence[str] = (ENGLISH,),
) -> SettingsFile:
    """Lays one file over `settings`. `pins` are those that the board has beyond a Pico's."""
    settings = settings or SettingsFile()
    if len(data) > LARGEST_FILE:
        settings.complain("toml.too_large", bytes=LARGEST_FILE)
        return settings
    texts: dict[str, str] = {}
    for line in data.replace(b"\0", b"").replace(b"\r", b"\n").split(b"\n"):
        _read_line(_plain(line.split(b"#")[0]), settings, texts)
    settings.handheld = texts.pop("HANDHELD", "")
    settings.names_wires = any(name in texts for name in ("SDA", "SCL", "SCK"))
    if "LANGUAGE" in texts:
        _take_language(texts.pop("LANGUAGE"), settings, languages)
    if "DISPLAY" in texts:  # first, since it says what the others may be
        _take_display(texts.pop("DISPLAY"), settings, on_spi="SCK" in texts)
    choices = _colour_choices(settings) if settings.wiring.in_colour else _CHOICES
    for name in _NAMES:
        if name in texts:
            _take(name, texts[name], settings, choices, pins)
    for check in (_drop_clashes, _check_spi, _check_i2c, _note_losers):
        check(settings)
    return settings


def nearest_language(name: str, codes: Sequence[str]) -> str:
    """The code that is meant by one such as `zh_tw` or `fr-CA`, or nothing."""
    parts = _parts_of(name)
    same = [code for code in codes if _parts_of(code) == parts]
    near = [code for code in codes if _parts_of(code)[0] == parts[0]]
    return (same + near + [""])[0]


def _parts_of(code: str) -> list[str]:
    return code.lower().replace("_", "-").replace("@", "-").split("-")


def _plain(line: bytes) -> str:
    """The text, from any encoding. Quotes and all that is not ASCII go blank."""
    line = line.replace(b'"', b" ").replace(b"'", b" ")
    return str(bytes(byte if 32 <= byte < 127 else 32 for byte in line), "ascii")


def _read_line(line: str, settings: SettingsFile, texts: dict[str, str]) -> None:
    """Adds the text of its setting, if it has one that counts."""
    key, sign, text = line.partition("=")
    key = key.strip().upper()
    name = key[len(_PREFIX) :]
    if key in _NAMES:
        settings.complain("toml.no_prefix", written=key, setting=_PREFIX + key)
    elif not key.startswith(_PREFIX):
        pass
    elif not sign:
        settings.complain("toml.no_equals", written=key[:30])
    elif name not in _NAMES:
        settings.complain("toml.unknown", written=key[:30])
    elif name in texts:
        settings.complain("toml.set_twice", setting=key)
    else:
        texts[name] = text.strip()


def _colour_choices(settings: SettingsFile) -> Choices:
    """It also gives the panel its controller's usual size."""
    first = 0 if settings.wiring.controller == "ST7789" else 2
    known = {"{}X{}".format(*SIZES[size]): size for size in (first, first + 1)}
    if settings.named.get("SIZE") not in known.values():
        settings.named["SIZE"] = first
    choices = _CHOICES.copy()
    choices["SIZE"] = ", ".join(sorted(known)).lower(), known
    choices["ROTATION"] = (
        "0, 90, 180, 270",
        {str(turn): n for n, turn in enumerate(ROTATIONS)},
    )
    choices["COLUMN"] = choices["ROW"] = "the numbers 0 to 80", {str(n): n for n in range(81)}
    choices["SWAP_RED_BLUE"] = choices["INVERT"] = _SWITCH
    return choices


def _take(
    name: str, text: str, settings: SettingsFile, table: Choices, pins: Sequence[int]
) -> None:
    choices, values = table.get(name, ("", {}))
    value = values.get(text.upper().replace(" ", "")) if choices else _pin(name, text.upper(), pins)
    if name in _COLOUR_ONLY and not choices:
        settings.complain("toml.colour_only", setting=_PREFIX + name)
    elif value is not None:
        settings.named[name] = value
    elif choices:
        _refuse(settings, name, text, choices)
    else:
        settings.complain("toml.not_a_pin", setting=_PREFIX + name, value=text[:20])


def _refuse(settings: SettingsFile, name: str, text: str, choices: str) -> None:
    settings.complain("toml.not_a_choice", setting=_PREFIX + name, value=text[:20], choices=choices)


def _take_display(text: str, settings: SettingsFile, *, on_spi: bool) -> None:
    """On I2C, a panel with a wrong name is asked what it is. On SPI, the game will not guess."""
    text = text[:6] if text[:6].upper() in CONTROLLERS else text  # as for an ST7735R
    choices, values = _CHOICES["DISPLAY"]
    if on_spi and text.upper().replace(" ", "") not in values:
        settings.named[UNKNOWN_DISPLAY] = 1
        settings.complain("toml.unknown_display", value=text[:20], choices=choices)
    else:
        _take("DISPLAY", text, settings, _CHOICES, ())


def _take_language(text: str, settings: SettingsFile, languages: Sequence[str]) -> None:
    settings.language = nearest_language(text, languages)
    if settings.language:
        pass
    elif text.lower().startswith("zh"):
        settings.complain("language.no_font")
    else:
        _refuse(settings, "LANGUAGE", text, ", ".join(languages))


def _pin(name: str, text: str, pins: Sequence[int]) -> int | None:
    if name in _OPTIONAL and text in ("NONE", "OFF", ""):
        return NO_PIN
    number = text.replace("BOARD.", "").replace("GPIO", "").replace("GP", "").strip()
    if number.isdigit() and len(number) < 9 and (int(number) in PICO_PINS or int(number) in pins):
        return int(number)
    return None


def _drop_clashes(settings: SettingsFile) -> None:
    named = settings.named
    owners: dict[int, str] = {}
    for name in PIN_NAMES:
        pin = named.get(name, NO_PIN)
        if pin in owners:
            other = _PREFIX + owners[pin]
            settings.complain("toml.same_pin", setting=_PREFIX + name, other=other, pin=pin)
            del named[name]
        elif pin != NO_PIN:
            owners[pin] = name


def _is_spi_pair(clock: int, mosi: int) -> bool:
    """The chip's two SPI blocks take turns along the pins, eight at a time."""
    return clock % 4 == 2 and mosi % 4 == 3 and clock // 8 % 2 == mosi // 8 % 2


def _check_spi(settings: SettingsFile) -> None:
    named = settings.named
    in_colour = settings.wiring.in_colour
    if not in_colour and all(named.get(name, NO_PIN) == NO_PIN for name in SPI_PINS):
        return
    needs = [_PREFIX + name for name in SPI_PINS if name not in named and name not in _OPTIONAL]
    if needs:
        settings.complain("toml.spi_needs", settings=", ".join(needs))
    elif not _is_spi_pair(named["SCK"], named["MOSI"]):
        settings.complain("toml.not_spi", pin=named["SCK"], other_pin=named["MOSI"])
    else:
        return
    for name in SPI_PINS + ("DISPLAY", "COLUMN", "ROTATION") * in_colour:
        named.pop(name, None)


def _check_i2c(settings: SettingsFile) -> None:
    """One pin is enough: the other is looked for."""
    named = settings.named
    wires = [name for name in ("SDA", "SCL") if name in named]
    sda = named.get("SDA", named.get("SCL", 1) - 1)
    if "SCK" in named and wires:
        settings.complain("toml.on_spi")
        for name in wires:
            del named[name]
    elif not is_i2c_pair(sda, named.get("SCL", sda + 1)):
        pins = ", ".join([f"{_PREFIX}{name} GP{named.pop(name)}" for name in wires])
        settings.complain("toml.not_i2c", settings=pins, n=len(wires))


def _note_losers(settings: SettingsFile) -> None:
    """Says which parts have lost their pin to a named one."""
    wiring = settings.wiring
    pins = wiring.pins
    for name in ("SDA", "SCL"):
        if name not in pins and "SCK" not in pins:
            pin = wiring.wanted_pin(name)
            winner = [other for other in pins if pins[other] == pin][0]
            settings.complain("toml.takes_pin", setting=_PREFIX + winner, pin=pin, wire=name)
            break
    lost = [_PREFIX + name for name in wiring.switches if name not in pins]
    if lost:
        settings.complain("toml.pinless", settings=", ".join(lost), n=len(lost))


def handheld_names() -> list[str]:
    files = [name for name in os.listdir(HANDHELDS[:-1]) if name[0] != "."]
    return sorted([name[: -len(_ENDING)] for name in files if name.endswith(_ENDING)])


def nearest_handheld(text: str) -> str:
    """The name that is meant by one such as `Thumby Color`, or nothing."""
    same = [name for name in handheld_names() if _letters(name) == _letters(text)]
    return (same + [""])[0]


def _letters(text: str) -> list[int]:
    return [code for code in text.lower().encode() if code not in b" -_."]


def file_of(name: str) -> bytes:
    with open(HANDHELDS + name + _ENDING, "rb") as file:
        return bytes(file.read())


def board_of(name: str) -> str:
    """The id of its own build of CircuitPython. Nothing, if it runs a Pico's."""
    return str(file_of(name).partition(b'BOARD = "')[2].partition(b'"')[0], "ascii")


def handheld_with(board: str) -> str:
    """The one that has this board id, or nothing."""
    return ([name for name in handheld_names() if board and board_of(name) == board] + [""])[0]
