"""Turns displayio's layers into a colour panel's pixels, a row of a layer at a time."""

import re
from collections.abc import Iterator
from typing import Any

from .strict_bitmaptools import read_row

Box = tuple[int, int, int, int]  # left, top, right and bottom


def _grids(group: Any, scale: int = 1) -> Iterator[tuple[Any, int]]:
    """Each TileGrid, lowest first, and its scale. The game moves no group."""
    for index in range(len(group or ())):
        layer = group[index]
        if hasattr(layer, "bitmap"):
            yield layer, scale * group.scale
        else:
            yield from _grids(layer, scale * group.scale)


def _rgb565(colour: int) -> bytes:
    return (colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x1F).to_bytes(2)


def render(root: Any, box: Box) -> bytes:
    """Two bytes for each pixel, row by row. Each TileGrid shows one tile of a row of them."""
    left, top, right, bottom = box
    pixels = bytearray(2 * (right - left) * (bottom - top))
    for grid, scale in _grids(root):
        x, y, width = grid.x * scale, grid.y * scale, grid.tile_width
        first, end = max(left, x), min(right, x + width * scale)
        rows = range(max(top, y), min(bottom, y + grid.tile_height * scale))
        if first >= end or not rows:
            continue
        palette = grid.pixel_shader
        colours = {f"{n:x}": _rgb565(palette[n]) * scale for n in range(len(palette))}
        column, is_sprite = grid[0] * width, palette.is_transparent(0)
        for row in rows:
            if row == rows[0] or (row - y) % scale == 0:
                digits = read_row(grid.bitmap, column, (row - y) // scale, width)
                line = b"".join(map(colours.__getitem__, digits))
            at = 2 * ((row - top) * (right - left) - left)
            for start, stop in _runs(digits, scale, x) if is_sprite else [(x, end)]:
                start, stop = max(start, first), min(stop, end)
                if start < stop:
                    pixels[at + 2 * start : at + 2 * stop] = line[2 * (start - x) : 2 * (stop - x)]
    return bytes(pixels)


def _runs(digits: str, scale: int, x: int) -> Iterator[tuple[int, int]]:
    """Of the pixels that are not clear."""
    for run in re.finditer("[^0]+", digits):
        yield x + run.start() * scale, x + run.end() * scale
