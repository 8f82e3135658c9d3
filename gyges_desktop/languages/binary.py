"""Compiles a language into the one file that the board reads: see words.py there."""

import bisect
import functools
import itertools
import struct
import sys
import zlib
from collections.abc import Iterable, Mapping

from gyges_desktop.errors import UserError
from gyges_pocket.ui.canvas import LINE, TALL_LINE
from gyges_pocket.words import ENGLISH, ENTRY, SMALL, STRIP_WIDTH, WIDTH_BITS

from . import glyphs
from .catalogue import FOR_THE_PC, Sentence, codes, sentences

SIGNS = "↑↓⌛★"  # which the board keeps in memory, with ASCII
LICENCE_FILE = "Noto.LICENSE.txt"

_NEGATIVE = str.maketrans("#.", ".#")


def sound_codes() -> list[str]:
    return list(filter(is_sound, codes()))


@functools.cache
def is_sound(code: str) -> bool:
    """Whether it compiles. If not, the cause is told once, and the other languages go on."""
    try:
        compiled(code)
    except UserError as error:
        if code == ENGLISH:
            raise
        print(f"Warning: the language {code} is left out. {error}", file=sys.stderr)
        return False
    return True


@functools.cache
def is_tall(code: str) -> bool:
    """Whether it has letters that are too dense to be small, as Chinese has."""
    return any(each.isalpha() and not glyphs.small(each) for each in _characters(code))


def is_ours(code: str) -> bool:
    """Whether it needs no glyph from a font package."""
    return all(glyphs.is_ours(each) for each in _characters(code))


@functools.cache
def compiled(code: str) -> bytes:
    entries, missing = _spelt(_for_the_board(code)), []
    tall = is_tall(code)
    for character, key in _characters(code).items():
        picture = glyphs.tall(character) if tall else glyphs.small(character)
        if not picture or character.isascii() and not glyphs.plain(character):
            missing.append(f"{character!r} in '{key}'")
        elif not character.isascii():
            rows = bits_of(row.ljust(16, ".") for row in picture)
            entries[character] = bytes([len(picture[0])]) + rows
    if missing:
        raise UserError(f"{code}.po: there is no glyph for {', '.join(missing)}")
    try:
        return _indexed(entries | _strip() | {"font.line": bytes([TALL_LINE if tall else LINE])})
    except struct.error:
        raise UserError(f"{code}.po: with its glyphs it takes more than 64 KB") from None


def _for_the_board(code: str) -> dict[str, Sentence]:
    return {key: forms for key, forms in sentences(code).items() if not key.startswith(FOR_THE_PC)}


def _characters(code: str) -> dict[str, str]:
    """Each that needs a glyph, and the key of a sentence that has it."""
    return {
        character: key
        for key, forms in _for_the_board(code).items()
        for character in "".join(dict.fromkeys(forms))
        if character not in "{}\n" + SIGNS
    }


def _spelt(found: Mapping[str, Sentence]) -> dict[str, bytes]:
    """Counts that take the same form in every plural are of one kind, which the rule gives.

    A plural is its form for each kind.
    """
    by_count = list(zip(*(forms for forms in found.values() if forms[1:])))
    kinds = list(dict.fromkeys(by_count))
    counts = [by_count.index(kind) for kind in kinds]
    entries = {"plural.rule": bytes(map(kinds.index, by_count))}
    for key, forms in found.items():
        texts = [forms[count] for count in counts] if len(set(forms)) > 1 else forms[:1]
        entries[key] = "\0".join(texts).encode()
    return entries


def bits_of(rows: Iterable[str]) -> bytes:
    """Eight dots to a byte, from the left."""
    return b"".join(
        int(row.replace("#", "1").replace(".", "0"), 2).to_bytes(len(row) // 8) for row in rows
    )


def _strip() -> dict[str, bytes]:
    rows, places = (
        ["."] * SMALL,
        {" ": len((glyphs.plain(" ") or "")[0])},
    )  # a space is only a width
    for character, picture in glyphs.drawn().items():
        if character.isascii() or character in SIGNS:
            places[character] = len(rows[0]) << WIDTH_BITS | len(picture[0])
            rows = [row + more for row, more in zip(rows, picture)]
    assert len(rows[0]) <= STRIP_WIDTH
    rows = [row.ljust(STRIP_WIDTH, ".") for row in rows]
    table = [places.get(each, places["?"]) for each in [*map(chr, range(128)), *SIGNS]]
    return {
        "font.signs": SIGNS.encode(),
        "font.glyphs": struct.pack(f"<{len(table)}H", *table),
        "font.strip": bits_of(rows + [row.translate(_NEGATIVE) for row in rows]),
    }


def _indexed(entries: Mapping[str, bytes]) -> bytes:
    by_sum = {zlib.crc32(key.encode()).to_bytes(4): data for key, data in entries.items()}
    assert len(by_sum) == len(entries), "two keys have one CRC"
    sums = sorted(by_sum) + [b"\xff" * 4]  # the last ends any search
    records = [
        struct.pack(ENTRY, each, len(by_sum.get(each, b""))) + by_sum.get(each, b"")
        for each in sums
    ]
    starts = list(itertools.accumulate(map(len, records), initial=2 * 256))
    firsts = [starts[bisect.bisect_left(sums, bytes([byte]))] for byte in range(256)]
    return struct.pack(">256H", *firsts) + b"".join(records)
