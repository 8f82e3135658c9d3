"""The parts of `bitmaptools` that the game uses, for Blinka's Bitmaps of 2 or 16 colours.

Blinka's own clip in silence what the board refuses, and go a pixel at a time. These raise as the
board does, and work on whole rows, which Blinka keeps as 32-bit words, leftmost pixel highest.
Here a row is text, with a digit for each pixel.
"""

import functools
import struct
from typing import Any


def _check(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise ValueError(f"{name} must be {least}-{most}")


def _check_area(bitmap: Any, x1: int, y1: int, x2: int, y2: int) -> None:
    _check("x1", x1, 0, bitmap.width)
    _check("x2", x2, x1, bitmap.width)
    _check("y1", y1, 0, bitmap.height)
    _check("y2", y2, y1, bitmap.height)


def read_row(bitmap: Any, x: int, y: int, width: int) -> str:
    depth = bitmap._bits_per_value
    first, skip = divmod(y * bitmap._stride * 32 + x * depth, 32)
    words = bitmap._data[first : first + (skip + width * depth + 31) // 32]
    data = struct.pack(f">{len(words)}I", *words)
    digits = f"{int.from_bytes(data):0{8 * len(data)}b}" if depth == 1 else data.hex()
    return digits[skip // depth : skip // depth + width]


def _write(bitmap: Any, x: int, y: int, digits: str, skip: int | None = None) -> None:
    """Leaves the pixels whose digit is `skip` as they are."""
    data, depth = bitmap._data, bitmap._bits_per_value
    mask = (1 << len(digits) * depth) - 1
    if skip is not None:
        mask = int(digits.translate(_masking(depth, skip)), 1 << depth)
    at, shift = divmod((y * bitmap._stride * 32) + (x + len(digits)) * depth - 1, 32)
    bits, mask = (int(digits, 1 << depth) & mask) << 31 - shift, mask << 31 - shift
    while mask:
        data[at] = (data[at] & ~mask | bits) & 0xFFFFFFFF
        bits, mask, at = bits >> 32, mask >> 32, at - 1


@functools.cache
def _masking(depth: int, skip: int) -> dict[int, str]:
    return {ord(f"{n:x}"): "0" if n == skip else f"{(1 << depth) - 1:x}" for n in range(16)}


def fill_region(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check("value", value, 0, (1 << dest_bitmap._bits_per_value) - 1)
    _check_area(dest_bitmap, x1, y1, x2, y2)
    if x2 > x1 and y2 > y1:
        for y in range(y1, y2):
            _write(dest_bitmap, x1, y, f"{value:x}" * (x2 - x1))
        dest_bitmap.dirty(x1, y1, x2, y2)


def blit(
    dest_bitmap: Any,
    source_bitmap: Any,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
) -> None:
    x2 = source_bitmap.width if x2 is None else x2
    y2 = source_bitmap.height if y2 is None else y2
    _check("x", x, 0, dest_bitmap.width)
    _check("y", y, 0, dest_bitmap.height)
    _check_area(source_bitmap, x1, y1, x2, y2)
    width, height = min(x2 - x1, dest_bitmap.width - x), min(y2 - y1, dest_bitmap.height - y)
    if width and height:
        for row in range(height):
            digits = read_row(source_bitmap, x1, y1 + row, width)
            _write(dest_bitmap, x, y + row, digits, skip_source_index)
        dest_bitmap.dirty(x, y, x + width, y + height)


def arrayblit(bitmap: Any, data: bytes, x1: int, y1: int, x2: int, y2: int) -> None:
    _check_area(bitmap, x1, y1, x2, y2)
    width = x2 - x1
    if len(data) < width * (y2 - y1):
        raise IndexError("index out of range")
    colours = 1 << bitmap._bits_per_value
    for row in range(y2 - y1):
        values = data[row * width : (row + 1) * width]
        _write(bitmap, x1, y1 + row, "".join([f"{value % colours:x}" for value in values]))
    bitmap.dirty(x1, y1, x2, y2)


def readinto(bitmap: Any, file: Any, bits_per_pixel: int, reverse_pixels_in_element: bool) -> None:
    assert bits_per_pixel == bitmap._bits_per_value and reverse_pixels_in_element
    length = (bitmap.width * bits_per_pixel + 7) // 8
    for y in range(bitmap.height):
        row = file.read(length)
        if len(row) < length:
            raise EOFError
        digits = f"{int.from_bytes(row):0{8 * length}b}" if bits_per_pixel == 1 else row.hex()
        _write(bitmap, 0, y, digits[: bitmap.width])
