"""Writes data/wood-*.bin, one for each size of colour panel. ui/colour_canvas.py has the format."""

from pathlib import Path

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


def files() -> dict[Path, bytes]:
    found = {}
    for width, height in SIZES:
        scale = scale_of(height)
        tile = tile_side(width // scale, height // scale)
        found[Path(art_file(tile, scale))] = art(tile, scale)
    return found


if __name__ == "__main__":
    for file, content in files().items():
        file.write_bytes(content)
