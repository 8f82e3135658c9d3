"""The parts of `bitmaptools` that the game uses, for Blinka's one-bit Bitmaps.

Blinka's own clip in silence what the board refuses, and go a pixel at a time. These raise as the
board does, and work on whole rows, which Blinka keeps as 32-bit words, leftmost pixel highest.
"""

from typing import Any


def _check(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise ValueError(f"{name} must be {least}-{most}")


def _check_area(bitmap: Any, x1: int, y1: int, x2: int, y2: int) -> None:
    _check("x1", x1, 0, bitmap.width)
    _check("x2", x2, x1, bitmap.width)
    _check("y1", y1, 0, bitmap.height)
    _check("y2", y2, y1, bitmap.height)


def read_row(bitmap: Any, x: int, y: int, width: int) -> int:
    first, last = x // 32, (x + width - 1) // 32
    bits = 0
    for word in bitmap._data[y * bitmap._stride + first : y * bitmap._stride + last + 1]:
        bits = bits << 32 | word
    return bits >> (last + 1) * 32 - x - width & (1 << width) - 1


def _write(bitmap: Any, x: int, y: int, width: int, bits: int, mask: int) -> None:
    """Sets the pixels in `mask` to `bits`. Both have `width` bits."""
    data = bitmap._data
    last = (x + width - 1) // 32
    shift = (last + 1) * 32 - x - width
    bits, mask, at = (bits & mask) << shift, mask << shift, y * bitmap._stride + last
    while mask:
        data[at] = (data[at] & ~mask | bits) & 0xFFFFFFFF
        bits, mask, at = bits >> 32, mask >> 32, at - 1


def fill_region(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check("value", value, 0, 1)
    _check_area(dest_bitmap, x1, y1, x2, y2)
    if x2 > x1 and y2 > y1:
        for y in range(y1, y2):
            _write(dest_bitmap, x1, y, x2 - x1, -value, (1 << x2 - x1) - 1)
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
        whole = (1 << width) - 1
        for row in range(height):
            bits = read_row(source_bitmap, x1, y1 + row, width)
            mask = whole if skip_source_index is None else bits ^ whole * skip_source_index
            _write(dest_bitmap, x, y + row, width, bits, mask)
        dest_bitmap.dirty(x, y, x + width, y + height)


def arrayblit(bitmap: Any, data: bytes, x1: int, y1: int, x2: int, y2: int) -> None:
    _check_area(bitmap, x1, y1, x2, y2)
    width = x2 - x1
    if len(data) < width * (y2 - y1):
        raise IndexError("index out of range")
    for row in range(y2 - y1):
        bits = 0
        for value in data[row * width : (row + 1) * width]:
            bits = bits << 1 | value & 1
        _write(bitmap, x1, y1 + row, width, bits, (1 << width) - 1)
    bitmap.dirty(x1, y1, x2, y2)


def readinto(bitmap: Any, file: Any, bits_per_pixel: int, reverse_pixels_in_element: bool) -> None:
    assert bits_per_pixel == 1 and reverse_pixels_in_element and bitmap.width % 8 == 0
    for y in range(bitmap.height):
        row = file.read(bitmap.width // 8)
        if len(row) < bitmap.width // 8:
            raise EOFError
        _write(bitmap, 0, y, bitmap.width, int.from_bytes(row), (1 << bitmap.width) - 1)
