"""Turns a file, however it was saved, into lines with one spelling for each character."""

import json
import re
import unicodedata
from pathlib import Path

from bs4.dammit import UnicodeDammit

from gyges_core.board import UnreadableError

LARGEST = 1_000_000  # bytes

_OTHER_FORMATS = {
    r"\(\s*;\s*[A-Z]{1,3}\[": "an SGF file, as boardspace.net writes",
    r"\{\\rtf": "rich text (RTF)",
    r"PK\x03\x04": "a zip or a word processor's file",
    r"%PDF": "a PDF",
}
_TERMINAL_CODE = re.compile(r"\x1b\][^\x1b\x07]{0,200}(\x1b\\|\x07)|\x1b\[[0-9;?]{0,20}[A-Za-z]")
_MARKUP = re.compile(r"^(?:> ?){1,9}|^[-*•] (?=\S)|\*\*|`|^[-=_*~]{3,}$")
_PLAIN = str.maketrans({"−": "-", "×": "x", "✕": "x", "⁄": "/", "“": '"', "”": '"', "’": "'"})


def read(file: Path) -> str:
    with file.open("rb") as stream:
        data = stream.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise UnreadableError("the file is over 1 MB, far too large for a game record")
    # JSON's rule tells the UTFs apart, even with no byte order mark. Windows-1256 has the
    # punctuation of Windows-1252 and no undefined byte, so the library never has to guess.
    encodings = [json.detect_encoding(data), "windows-1252", "windows-1256"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


def tidy_lines(text: str) -> list[str]:
    """In lower case, with single spaces, and without a terminal's or a forum's marks."""
    for start, name in _OTHER_FORMATS.items():
        if re.match(start, text.lstrip("\ufeff \t\r\n")):
            raise UnreadableError(f"line 1: this is {name}; only plain text records can be read")
    return [_tidy(line) for line in re.split(r"\r\r?\n|[\r\n\x85\u2028\u2029]", text)]


def _tidy(line: str) -> str:
    if not line.isascii():
        line = "".join(map(_plain, line)).translate(_PLAIN)
    line = _TERMINAL_CODE.sub("", line).replace("\x1a", "")
    return _MARKUP.sub("", " ".join(line.lower().split())).strip()


def _plain(char: str) -> str:
    kind = unicodedata.category(char)
    if kind == "Cf" or char == "\ufe0f":  # invisible
        return ""
    return "-" if kind == "Pd" else unicodedata.normalize("NFKC", char)
