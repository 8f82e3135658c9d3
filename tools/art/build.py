"""Writes the pictures in data/: those drawn in this folder's text files, and the wooden boards.

A drawing becomes rows of bits, eight to a byte from the left. ui/colour_canvas.py has the format
of a board.
"""

from pathlib import Path

from gyges_desktop.languages.binary import bits_of
from gyges_pocket import DATA
from gyges_pocket.device.lcd import COLOURS, scale_of
from gyges_pocket.device.wiring import SIZES
from gyges_pocket.ui.colour_canvas import art_file, tile_side

from . import pieces, stamps


def _packed(row: list[int]) -> bytes:
    return bytes.fromhex("".join(f"{colour:x}" for colour in row + [0] * (len(row) % 2)))


def art(tile: int, scale: int) -> bytes:
    parts = [stamps.COLOURS[index].to_bytes(3) for index in range(COLOURS)]
    parts += [bytes(map(round, colour)) for colour in pieces.palette()]
    dots, side = [dot - (tile - 1) / 2 for dot in range(tile)], tile * scale
    for row in range(side):
        places = [(rings, column) for rings in (1, 2, 3) for column in range(side)]
        parts.append(_packed([pieces.pixel(rings, side, column, row) for rings, column in places]))
    for rule in stamps.rules():
        parts += [_packed([rule(tile, x, y) for x in dots]) for y in dots]
    return b"".join(parts)


def drawing(text: str) -> bytes:
    """`#` is lit and `.` is dark. Any other line is the name of what follows."""
    rows = [row for row in text.split() if set(row) <= set("#.")]
    return bits_of(row + "." * (-len(row) % 8) for row in rows)


def files() -> dict[Path, bytes]:
    drawings = sorted(Path(__file__).parent.glob("*.txt"))
    found = {Path(DATA, file.stem + ".bin"): drawing(file.read_text()) for file in drawings}
    for width, height in SIZES:
        scale = scale_of(height)
        tile = tile_side(width // scale, height // scale)
        found[Path(art_file(tile, scale))] = art(tile, scale)
    return found


if __name__ == "__main__":
    for file, content in files().items():
        file.write_bytes(content)
