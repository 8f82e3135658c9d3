"""Reads the journal's sector of flash at start-up, and rewrites it when the log is full."""

import struct

from micropython import const

from .journal import CHANGE, ERASED, FRAME_SIZE, HEADER_SIZE, SIZE, VERSION, checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .journal import Journal

MAGIC = b"\x80Gyg"

_HEADER = "<4sBHH"  # the magic, the version, where the snapshot ends, and its checksum
_CHANGE_SIZE = const(4)
_PAGE = const(256)  # the heap may have no larger block to give
_TORN_IN_A_ROW = const(3)  # so many bad records are damage, and not the work of power cuts


def load(journal: "Journal") -> None:
    """If a compaction was cut short, it is finished from the spare copy."""
    _read(journal)
    spare = _spare(journal) if journal.found <= 0 else None
    copy = spare and spare.read()
    if spare and copy and _version_of(memoryview(copy)) == VERSION:
        journal.nvm[0:SIZE] = copy
        spare.retire()
        _read(journal)


def compact(journal: "Journal") -> None:
    image, size, erased = journal.image, journal.size, b"\xff" * _PAGE
    journal.chain = checksum(image[HEADER_SIZE:size])
    struct.pack_into(_HEADER, image, 0, MAGIC, VERSION, size, journal.chain)
    for at in range(size, SIZE, _PAGE):
        image[at : at + _PAGE] = erased[: SIZE - at]
    overwrite(journal, image)
    journal.room, journal.found = SIZE - size, VERSION


def overwrite(journal: "Journal", image: "Any") -> None:
    """Erases and rewrites the sector. Only the spare copy outlives a cut in between."""
    spare = _spare(journal) if journal.found else None
    copied = spare and spare.write(image)
    journal.nvm[0:SIZE] = image
    if spare and copied:
        spare.retire()


def _spare(journal: "Journal") -> "Any":
    if journal.firmware:
        from gyges_pocket.device.spare import Spare

        return Spare(journal.firmware)


def _read(journal: "Journal") -> None:
    image, erased, blank = journal.image, b"\xff" * _PAGE, True
    for at in range(0, SIZE, _PAGE):
        image[at : at + _PAGE] = page = journal.nvm[at : at + _PAGE]
        blank = blank and page == erased
    journal.found = 0 if blank else _version_of(image)
    journal.size, journal.flawed = HEADER_SIZE, False
    journal.room = 0  # so that the first change writes a snapshot, unless there is one
    if journal.found == VERSION:
        _, _, journal.size, journal.chain = struct.unpack_from(_HEADER, image)
        _replay(journal)


def _version_of(image: memoryview) -> int:
    """-1 unless the image is of another release's format, or is ours and whole."""
    magic, version, size, expected = struct.unpack_from(_HEADER, image)
    if magic != MAGIC or version in (0, ERASED):
        return -1
    whole = HEADER_SIZE <= size <= SIZE and expected == checksum(image[HEADER_SIZE:size])
    return int(version) if whole or version != VERSION else -1


def _replay(journal: "Journal") -> None:
    """Skips a torn record. Each checksum continues the last, so none follows a lost one.

    The snapshot grows over the log, but never as fast as the log is read. Changes that follow
    each other in one entry, as a game's moves do, are joined before they are made.
    """
    log, at, chain, torn = journal.image, journal.size, journal.chain, 0
    key, kept, added = 0, 0, b""
    while at < SIZE and log[at] != ERASED:
        done, end = at + 1, at + (log[at] if log[at] > FRAME_SIZE else FRAME_SIZE) - 2
        expected, at = checksum(log[at:end], chain), end + 2
        if at > SIZE or expected != log[end] | log[end + 1] << 8:
            torn += 1
            journal.flawed = journal.flawed or torn >= _TORN_IN_A_ROW
            continue
        chain, torn = expected, 0
        while done + _CHANGE_SIZE <= end:
            next_key, next_kept, count = struct.unpack_from(CHANGE, log, done)
            done += _CHANGE_SIZE + count
            if next_key != key or next_kept < kept:
                journal.change(key, kept, added)
                key, kept, added = next_key, next_kept, b""
            added = added[: next_kept - kept] + log[done - count : done]
    journal.change(key, kept, added)
    journal.chain = chain
    journal.room = max(0, SIZE - at)
