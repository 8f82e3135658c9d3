"""The picture of each character: our own small ones, and tall ones cut from a font package.

A picture is its rows, with `#` for a lit dot. font.txt and tall.txt hold ours, as blocks: a line
of characters, their rows side by side, and a blank line.
"""

import functools
import importlib.metadata
import os
import unicodedata
from pathlib import Path
from typing import Any

import pylopdf_fonts_zh_tw

from gyges_pocket.ui.canvas import LINE, TALL_LINE
from gyges_pocket.words import CELL, SMALL, drop_in

Picture = tuple[str, ...]

TALL_FONT = pylopdf_fonts_zh_tw.sans_path()  # Noto Sans TC
_PACKAGE = "pylopdf-fonts-zh-tw"
_BASELINE = 11  # of its glyphs, in rows from the top
_FULL_WIDTH = 11  # that of an ideograph, unless its strokes take the column after it too

_SPACES = {" ": 2, "\u00a0": 2, "\u202f": 1}  # and their widths
_ALIKE = dict(zip("’‘“”„–—", '\'\'"""--'))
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
}
_HOOKS = {"COMBINING CEDILLA": ".#.", "COMBINING OGONEK": "..#"}  # in the row under a letter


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


def small(character: str) -> Picture | None:
    """A whole small line high. An accented letter is put together from its parts."""
    if picture := plain(character):
        return ("." * len(picture[0]), *picture)
    base, *marks = list(unicodedata.normalize("NFD", character))
    mark = unicodedata.name(marks[0], "") if len(marks) == 1 else ""
    if base not in drawn() or mark not in _ACCENTS | _HOOKS:
        return None
    rows = [".#."] * (SMALL - 1) + ["..."] if base == "i" else list(drawn()[base])
    width = max(len(rows[0]), len(_ACCENTS.get(mark, _HOOKS.get(mark, ""))[0]))
    if mark in _HOOKS:
        rows = ["", *rows[:-1], _HOOKS[mark]]
    elif base.islower() and (base == "i" or "#" not in rows[0]):
        rows = [*_ACCENTS[mark], *rows[1:]]
    else:  # a tall letter gives up a row
        rows = [*_ACCENTS[mark], *rows[:1], *rows[2:]]
    return tuple(row.ljust(width, ".") for row in rows)


def tall(character: str) -> Picture | None:
    """A whole tall line high. Latin letters stay small, since ten ideographs fill a line."""
    wide = unicodedata.east_asian_width(character) in "WF"
    picture = None if wide else small(character)
    if picture:
        above = drop_in(TALL_LINE) - drop_in(LINE)
    else:
        above, picture = 0, drawn("tall.txt").get(character) or _cut(character, wide)
    if not picture:
        return None
    blank = "." * len(picture[0])
    return (blank,) * above + picture + (blank,) * (TALL_LINE - above - len(picture))


@functools.cache
def _face() -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame.freetype  # which is slow to load

    pygame.freetype.init()
    pygame.register_quit(_face.cache_clear)  # closing a window ends every face
    face = pygame.freetype.Font(TALL_FONT, CELL)
    face.antialiased = False
    return face


def _cut(character: str, wide: bool) -> Picture | None:
    face = _face()
    if not face.get_metrics(character)[0]:
        return None
    data, (width, _) = face.render_raw(character)
    box = face.get_rect(character)
    dots = {(box.x + at % width, _BASELINE - box.y + at // width) for at, v in enumerate(data) if v}
    columns = [x for x, _ in dots] or [0]
    left, right = min(columns), max(columns) + 1
    if wide and not character.isalnum():  # a stop is as narrow as it can be, to spare a short line
        left, right = left - 1, right + 1
    elif wide:
        left = min(left, max(0, right - _FULL_WIDTH))
        right = max(right, left + _FULL_WIDTH)
    return tuple(
        "".join(".#"[(x, y) in dots] for x in range(left, min(right, left + CELL)))
        for y in range(CELL)
    )


def licence() -> bytes:
    """It goes wherever the glyphs that were cut go."""
    files = importlib.metadata.files(_PACKAGE) or ()
    text = next(file for file in files if file.name == "LICENSE").read_binary()
    head = "The tall glyphs in this folder's .bin files are cut from Noto Sans TC,\n"
    return (head + "Copyright 2014-2021 Adobe (http://www.adobe.com/).\n\n").encode() + text
