"""Reads text and pieces back from the panel's pixels, as a player does.

It shares the font with the game, and none of its drawing code.
"""

from functools import cache

from gyges_desktop.languages.binary import SIGNS
from gyges_desktop.languages.glyphs import drawn
from gyges_pocket.device.display import WIDTH

# On the OLED: dots of a square that only such a piece inks all of.
_RINGS = {
    "3": ((2, 7), (8, 7), (3, 2), (7, 2), (1, 6), (9, 6)),
    "2": ((2, 2), (8, 2), (2, 6), (8, 6)),
    "1": ((4, 2), (6, 2), (4, 6), (6, 6), (3, 3), (7, 5), (5, 2), (5, 6)),
    ".": (),
}
# For each colour panel: the middle of the top left square, and the side of a square.
_WOODEN = {
    (128, 128): (8, 17, 13),
    (160, 128): (10, 26, 15),
    (240, 240): (17, 27, 26),
    (320, 240): (21, 45, 30),
}


@cache
def _glyphs() -> list[tuple[tuple[int, ...], str]]:
    """Each character's columns and the blank one after it, the widest first."""
    glyphs = []
    for character, picture in drawn().items():
        if not (character.isascii() or character in SIGNS):
            continue
        columns = [sum((dot == "#") << y for y, dot in enumerate(c)) for c in zip(*picture)]
        glyphs.append(((*columns, 0), character))
    return sorted(glyphs, key=lambda glyph: -len(glyph[0]))


def read_line(pixels: bytes, row: int, left: int = 0, right: int = WIDTH) -> str:
    """The small text on one of the eight lines, lit or dark. What is not text is passed over."""
    columns = []
    for x in range(left, right):
        paper, *dots = pixels[row * 8 * WIDTH + x : (row + 1) * 8 * WIDTH : WIDTH]
        columns.append(sum((dot != paper) << y for y, dot in enumerate(dots)))
    line, text, x, end = (*columns, 0), "", 0, 0
    while x < len(columns):
        for glyph, character in _glyphs() if line[x] and not line[x - 1] else ():
            if line[x : x + len(glyph)] == glyph:
                text += " " * (x > end + 1) + character
                x = end = x + len(glyph)
                break
        else:
            x += 1
    return text.strip()


def read_players(pixels: bytes) -> str:
    """A name is over a face if there is a clock, and else beside it. A score is at the right."""
    said = []
    for top in (0, 24):
        over, beside = (pixels[(top + down) * WIDTH :] for down in (0, 8))
        stacked = len(read_line(over, 0, 71, 116)) > 2
        line = over if stacked else beside
        said += [read_line(line, 0, 71 if stacked else 88, 119), read_line(line, 0, 121, 127)]
    return " ".join(filter(None, said))


def read_board(pixels: bytes) -> tuple[str, tuple[int, int] | None]:
    """The pieces on the squares, top row first; and the cursor's row from the top and column."""
    rows, cursor = [], None
    for row in range(6):
        digits = ""
        for column in range(6):
            corner = (5 + 9 * row) * WIDTH + 2 + 11 * column
            paper = pixels[corner + WIDTH + 2]  # no piece or mark reaches this
            cursor = (row, column) if paper else cursor
            digits += next(
                rings
                for rings, dots in _RINGS.items()
                if all(pixels[corner + y * WIDTH + x] != paper for x, y in dots)
            )
        rows.append(digits)
    return "/".join(rows), cursor


def read_wooden_board(pixels: bytes, size: tuple[int, int]) -> str:
    """The pieces on a colour panel, top row first: each has a dark hole, and its own wood."""
    left, top, tile = _WOODEN[size]
    rows = []
    for y in range(top, top + 6 * tile, tile):
        digits = ""
        for x in range(left, left + 6 * tile, tile):
            at = 3 * (y * size[0] + x)
            green = max(pixels[at + 1 : at + 3 * tile // 4 + 3 : 3])
            is_hole = min(pixels[at : at + 3 * tile // 4 + 3 : 3]) < 100 and pixels[at + 2] < 70
            is_pink = max(pixels[at : at + 3 * tile // 4 + 3 : 3]) > 240
            digits += "321"[2 if green > 180 else green > 110 and not is_pink] if is_hole else "."
        rows.append(digits)
    return "/".join(rows)
