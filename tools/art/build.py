"""Writes the pictures in data/: those drawn in this folder's text files, and the wooden boards.

A drawing becomes rows of bits, eight to a byte from the left. ui/colour_canvas.py has the format
of a board.
"""

from pathlib import Path

from gyges_desktop.languages.binary import bits_of
from gyges_pocket import DATA
from gyges_pocket.device.lcd import COLOURS, scale_of
from gyges_pocket.device.wiring import SIZES
from gyges_pocket.ui.canvas import LINE
from gyges_pocket.ui.colour_canvas import SquareLayout, art_file

from . import pieces, stamps


def _packed(row: list[int]) -> bytes:
    return bytes.fromhex("".join(f"{colour:x}" for colour in row + [0] * (len(row) % 2)))


def art(tile: int, home: int) -> bytes:
    parts = [stamps.COLOURS[index].to_bytes(3) for index in range(COLOURS)]
    parts += [bytes(map(round, colour)) for colour in pieces.palette()]
    dots = [dot - (tile - 1) / 2 for dot in range(tile)]
    for rule in stamps.rules(home):
        parts += [_packed([rule(tile, x, y) for x in dots]) for y in dots]
    for side in (tile, 2 * tile):
        places = [(rings, column) for rings in (1, 2, 3) for column in range(side)]
        parts += [_packed([pieces.pixel(n, side, x, y) for n, x in places]) for y in range(side)]
    return b"".join(parts)


def drawing(text: str) -> bytes:
    """`#` is lit and `.` is dark. Any other line is the name of what follows."""
    rows = [row for row in text.split() if set(row) <= set("#.")]
    return bits_of(row + "." * (-len(row) % 8) for row in rows)


def strip(text: str) -> bytes:
    """Blocks of named drawings become one row of them, and under it the same in negative."""
    blocks = [block.splitlines()[1:] for block in text.split("\n\n")]
    rows = "\n".join("".join(parts).replace(" ", "") for parts in zip(*blocks))
    return drawing(rows + "\n" + rows.translate(str.maketrans("#.", ".#")))


def files() -> dict[Path, bytes]:
    drawings = {"faces": drawing, "title": drawing, "oled": strip}
    found = {
        Path(DATA, name + ".bin"): convert(Path(__file__).with_name(name + ".txt").read_text())
        for name, convert in drawings.items()
    }
    for width, height in SIZES:
        scale = scale_of(height)
        layout = SquareLayout(LINE, width // scale, height // scale)
        found[Path(art_file(layout.tile.width))] = art(layout.tile.width, layout.home)
    return found


if __name__ == "__main__":
    for file, content in files().items():
        file.write_bytes(content)
