"""Fills the table of names in the compiled gyges_pocket/vocabulary.py, which says why.

A compiled module begins with four bytes, its counts of names and of constants, and the names. Each
is twice its length, its text and a zero; or an odd number, for one that every firmware has.
"""

import io
from collections.abc import Mapping

FILE = "lib/gyges_pocket/vocabulary.mpy"

_HEADER = 4
# Seldom loaded, or only before the title or outside the game: their names would be a waste.
_SELDOM = ("/device/", "/wiring/", "migration", "transfer", "listing", "alerts", "ugi", "reading")


def _read_number(stream: io.BytesIO) -> int:
    number = 0
    while (byte := stream.read(1)[0]) & 0x80:
        number = number << 7 | byte & 0x7F
    return number << 7 | byte


def _number(value: int, more: int = 0) -> bytes:
    return (_number(value >> 7, 0x80) if value >> 7 else b"") + bytes((value & 0x7F | more,))


def _table(module: bytes) -> tuple[int, list[bytes], int, int]:
    """The count of names, those that are spelt out, and where the count and the names end."""
    stream = io.BytesIO(module)
    stream.seek(_HEADER)
    count, rest = _read_number(stream), stream.tell()
    _read_number(stream)
    sizes = (_read_number(stream) for _ in range(count))
    names = [stream.read(size // 2 + 1)[:-1] for size in sizes if size % 2 == 0]
    return count, names, rest, stream.tell()


def filled(files: Mapping[str, bytes]) -> bytes:
    names = set()
    for path, module in files.items():
        ours = path.startswith(("gyges_core/", "lib/gyges_pocket/")) and path.endswith(".mpy")
        if ours and not any(word in path for word in _SELDOM):
            dotted = path.removeprefix("lib/").removesuffix(".mpy").removesuffix("/__init__")
            names |= {dotted.replace("/", ".").encode(), dotted.rpartition("/")[2].encode()}
            names.update(_table(module)[1])
    empty = files[FILE]
    count, _, rest, end = _table(empty)
    added = b"".join(_number(2 * len(name)) + name + b"\0" for name in sorted(names))
    return empty[:_HEADER] + _number(count + len(names)) + empty[rest:end] + added + empty[end:]
