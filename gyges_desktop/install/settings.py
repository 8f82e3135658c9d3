"""The maker's settings.toml, checked by the code that reads it on the board."""

import json
import re
from pathlib import Path

from gyges_desktop.errors import UserError
from gyges_desktop.languages import catalogue, choice
from gyges_pocket.device.discovery.settings_file import parse
from gyges_pocket.device.discovery.wiring import LARGEST_FILE
from gyges_pocket.device.installed import SETTINGS_FILE
from gyges_pocket.words import ENGLISH

from .template import TEMPLATE

_PINS_OF_ANY_BOARD = range(48)
_LANGUAGE_LINE = re.compile(r"(?:^|(?<=\r))[^\w#\r\n]*GYGES_LANGUAGE\b[^\r\n]*\r?\n?", re.I | re.M)


def settings_template() -> bytes:
    return TEMPLATE.encode()


def read_settings(file: Path, pico: bool = True) -> bytes:
    """Its first bytes, enough to tell whether it is too large. Prints what is wrong in it."""
    with file.open("rb") as stream:
        content = stream.read(LARGEST_FILE + 1)
    pins = () if pico else _PINS_OF_ANY_BOARD
    for key, places in parse(content, None, pins, catalogue.codes()).problems:
        print(f"Warning: {SETTINGS_FILE}: {catalogue.sentence(ENGLISH, key, **places)}")
    return content


def settings_to_carry(file: Path | None) -> bytes:
    content = read_settings(file) if file else settings_template()
    if len(content) > LARGEST_FILE:
        raise UserError(f"{file} is too large to be a {SETTINGS_FILE}")
    return content


def language_line(code: str) -> str:
    return f'GYGES_LANGUAGE = "{code}"\n'


def with_language(content: bytes, asked: str | None) -> bytes:
    """Has the file name the language that was asked for; with none, its own or else this PC's.

    All else in it stays as it is. On an English PC, English gets no line: the board starts sooner.
    """
    named, here = parse(content, languages=catalogue.codes()).language, choice.of_this_pc()
    code = asked or named or here
    if code == named or not named and code == here == ENGLISH:
        return content
    # Any byte that is not of the encoding comes back as it was.
    encoding = json.detect_encoding(content)
    text = _LANGUAGE_LINE.sub("", content.decode(encoding, "surrogateescape"))
    line = language_line(code).replace("\n", "\r\n" if "\r\n" in text else "\n")
    changed = (line + text).encode(encoding, "surrogateescape")
    if len(changed) > LARGEST_FILE or len(content) > LARGEST_FILE:
        print(f"Warning: {SETTINGS_FILE} has no room for {line.strip()}, so that is not set.")
        return content
    print(f"The game starts in {code}, by a line in {SETTINGS_FILE}, until its player chooses.")
    return changed
