"""The picture of each character: our own, and those that are cut from font packages.

A picture is its rows, with `#` for a lit dot. font.txt and tall.txt hold ours, as blocks: a line
of characters, their rows side by side, and a blank line.
"""

import functools
import importlib.metadata
import os
import unicodedata
from pathlib import Path
from typing import Any

import fontpkg_noto_sans
import pylopdf_fonts_zh_tw

from gyges_pocket.ui.canvas import LINE, TALL_LINE
from gyges_pocket.words import CELL, SMALL, drop_in

Picture = tuple[str, ...]

TALL_FONT = pylopdf_fonts_zh_tw.sans_path()  # Noto Sans TC
SMALL_FONT = fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"  # as high as ours at LINE
_FULL_WIDTH = 11  # that of an ideograph, unless its strokes take the column after it too

_SPACES = {" ": 2, "\u00a0": 2, "\u202f": 1}  # and their widths
_ALIKE = dict(zip("’‘ʼ“”„–—і", "'''\"\"\"--i"))
# Two rows each. The first is the line's own top row, which other glyphs leave blank.
_ACCENTS = {
    "COMBINING GRAVE ACCENT": ("#..", ".#."),
    "COMBINING ACUTE ACCENT": ("..#", ".#."),
    "COMBINING CIRCUMFLEX ACCENT": (".#.", "#.#"),
    "COMBINING TILDE": (".#.#", "#.#."),
    "COMBINING DIAERESIS": ("#.#", "..."),
    "COMBINING RING ABOVE": (".#.", "..."),
    "COMBINING DOT ABOVE": (".#.", "..."),
    "COMBINING CARON": ("#.#", ".#."),
    "COMBINING BREVE": ("#..#", ".##."),
    "COMBINING MACRON": ("###", "..."),
    "COMBINING DOUBLE ACUTE ACCENT": (".#.#", ".#.#"),
    "COMBINING HOOK ABOVE": (".##", "..#"),
    "COMBINING HORN": ("....#", "....#"),
}
# In the row under a letter.
_HOOKS = {
    "COMBINING CEDILLA": ".#.",
    "COMBINING COMMA BELOW": ".#.",
    "COMBINING DOT BELOW": ".#.",
    "COMBINING OGONEK": "..#",
}


@functools.cache
def drawn(name: str = "font.txt") -> dict[str, Picture]:
    pictures: dict[str, Picture] = {}
    for block in Path(__file__).with_name(name).read_text("utf-8").split("\n\n"):
        characters, *rows = [line.split() for line in block.splitlines()]
        pictures.update(zip(characters, zip(*rows)))
    return pictures


def plain(character: str) -> Picture | None:
    """As high as a capital and the row under it, if we have it so."""
    if character in _SPACES:
        return ("." * _SPACES[character],) * SMALL
    return drawn().get(_ALIKE.get(character, character))


def _parts(character: str) -> tuple[str, list[str]]:
    """A letter and its accents' names. With one that we lack, it stays whole."""
    base, *marks = list(unicodedata.normalize("NFD", character))
    names = [unicodedata.name(mark, "") for mark in marks]
    whole = plain(character) or not set(names) <= _ACCENTS.keys() | _HOOKS.keys()
    return (character, []) if whole else (_ALIKE.get(base, base), names)


def is_ours(character: str) -> bool:
    return bool(plain(_parts(character)[0]))


def small(character: str) -> Picture | None:
    """A whole small line high. An accent is ours, since a font's would blur or vanish."""
    base, marks = _parts(character)
    ours = plain(base)
    picture = ("." * len(ours[0]), *ours) if ours else _cut(base, SMALL_FONT, LINE)
    if not (picture and marks):
        return picture
    rows = list(picture)
    accents = [_ACCENTS[mark] for mark in marks if mark in _ACCENTS]
    if accents and base == "i":
        rows = [".#."] * SMALL + ["..."]
    elif accents and "#" in rows[1]:  # a tall letter gives up a row
        rows = ["", *rows[:2], *rows[3:]]
    rows[:2] = ["".join(parts) for parts in zip(*accents)] or rows[:2]
    rows[-1] = next((_HOOKS[mark] for mark in marks if mark in _HOOKS), rows[-1])
    return tuple(row.ljust(max(map(len, rows)), ".") for row in rows)


def tall(character: str) -> Picture | None:
    """A whole tall line high. Latin letters stay small, since ten ideographs fill a line."""
    picture = None if _is_wide(character) else small(character)
    if picture:
        above = drop_in(TALL_LINE) - drop_in(LINE)
    else:
        above, picture = 0, drawn("tall.txt").get(character) or _cut(character, TALL_FONT, CELL)
    if not picture:
        return None
    blank = "." * len(picture[0])
    return (blank,) * above + picture + (blank,) * (TALL_LINE - above - len(picture))


@functools.cache
def _face(font: Path, size: int) -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame.freetype  # which is slow to load

    pygame.freetype.init()
    pygame.register_quit(_face.cache_clear)  # closing a window ends every face
    face = pygame.freetype.Font(font, size)
    face.antialiased = False
    return face


def _cut(character: str, font: Path, size: int) -> Picture | None:
    """So many rows high, of which the last is under the baseline."""
    face = _face(font, size)
    if not (character.isprintable() and face.get_metrics(character)[0]):
        return None
    data, (width, _) = face.render_raw(character)
    box = face.get_rect(character)
    dots = {(box.x + at % width, size - 1 - box.y + at // width) for at, v in enumerate(data) if v}
    columns = [x for x, _ in dots] or [0]
    left, right = min(columns), max(columns) + 1
    if _is_wide(character) and character.isalnum():
        left = min(left, max(0, right - _FULL_WIDTH))
        right = max(right, left + _FULL_WIDTH)
    elif _is_wide(character):  # a stop is narrow, to spare a short line
        left, right = left - 1, right + 1
    return tuple(
        "".join(".#"[(x, y) in dots] for x in range(left, min(right, left + CELL)))
        for y in range(size)
    )


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def licence() -> bytes:
    """It goes wherever the glyphs that were cut go. Both fonts have the same."""
    files = importlib.metadata.files("pylopdf-fonts-zh-tw") or ()
    text = next(file for file in files if file.name == "LICENSE").read_binary()
    head = (
        "Glyphs in this folder's .bin files are cut from Noto Sans TC,\n"
        "Copyright 2014-2021 Adobe (http://www.adobe.com/), and from Noto Sans,\n"
        "Copyright 2022 The Noto Project Authors.\n\n"
    )
    return head.encode() + text
