"""The maker's settings.toml, checked by the code that reads it on the board."""

import json
import re
from pathlib import Path

from gyges_desktop import handhelds
from gyges_desktop.errors import UserError
from gyges_desktop.languages import catalogue, choice
from gyges_pocket.device.parts import SETTINGS_FILE
from gyges_pocket.device.settings_file import board_of, parse, read
from gyges_pocket.device.wiring import EVERY_PIN, LARGEST_FILE, Wiring
from gyges_pocket.words import ENGLISH

from .template import TEMPLATE

_LINE = r"(?im)(?:^|(?<=\r))[^\w#\r\n]*GYGES_{}\b[^\r\n]*\r?\n?"


def settings_template() -> bytes:
    return TEMPLATE.encode()


def read_settings(file: Path) -> bytes:
    """Its first bytes, enough to tell whether it is too large."""
    with file.open("rb") as stream:
        return stream.read(LARGEST_FILE + 1)


def report_mistakes(content: bytes, board: str = "") -> Wiring:
    """Returns what the board will make of it. `board` is the id of one that is not a Pico."""
    settings = read(content, board, EVERY_PIN if board else (), catalogue.codes())
    for key, places in settings.problems:
        warn(key, **places)
    return settings.wiring


def warn(key: str, **places: object) -> None:
    print(f"Warning: {SETTINGS_FILE}: {catalogue.sentence(ENGLISH, key, **places)}")


def settings_to_carry(file: Path | None) -> bytes:
    content = read_settings(file) if file else settings_template()
    if len(content) > LARGEST_FILE:
        raise UserError(f"{file} is too large to be a {SETTINGS_FILE}")
    return content


def line_of(name: str, value: str) -> str:
    return f'GYGES_{name} = "{value}"\n'


def language_line(code: str) -> str:
    return line_of("LANGUAGE", code)


def language_in(content: bytes) -> str:
    return parse(content, languages=catalogue.codes()).language


def with_choices(content: bytes, language: str | None, handheld: str | None) -> bytes:
    """Has the file name what was asked for. All else in it stays as it is.

    With no language asked for, it names its own or else this PC's. What goes without saying gets no
    line, so that the board starts sooner.
    """
    said, here = parse(content, languages=catalogue.codes()), choice.of_this_pc()
    code = language or said.language or here
    if code != said.language and (said.language or not code == here == ENGLISH):
        news = f"The game starts in {code}, by a line in {SETTINGS_FILE}, until its player chooses."
        content = _with_line(content, "LANGUAGE", code, news)
    known = not said.handheld and handheld and (handheld == handhelds.DEFAULT or board_of(handheld))
    if handheld and handheld != said.handheld and not known:
        news = f"The game is set up for the {handheld}, by a line in {SETTINGS_FILE}."
        content = _with_line(content, "HANDHELD", handheld, news)
    return content


def _with_line(content: bytes, name: str, value: str, news: str) -> bytes:
    # Any byte that is not of the encoding comes back as it was.
    encoding = json.detect_encoding(content)
    text = re.sub(_LINE.format(name), "", content.decode(encoding, "surrogateescape"))
    line = line_of(name, value).replace("\n", "\r\n" if "\r\n" in text else "\n")
    changed = (line + text).encode(encoding, "surrogateescape")
    if len(changed) > LARGEST_FILE or len(content) > LARGEST_FILE:
        print(f"Warning: {SETTINGS_FILE} has no room for {line.strip()}, so that is not set.")
        return content
    print(news)
    return changed
