"""Numbered entries of bytes, kept safe from power cuts in one sector of flash.

    nvm:     | header | entry entry entry ... | record record ... | erased (0xFF) |
                       the snapshot            the log

Writing onto erased bytes is safe, but changing any other byte erases the whole sector first. So a
change is appended to the log as a record. Memory always holds the snapshot that the log adds up to,
and when the log is full that is written out: first to a spare copy on the drive, and then to nvm.
Entries are changed where they lie in that snapshot, so no write needs a large block of memory.
docs/formats.md has the bytes.
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from gyges_pocket.device.spare import SECTOR

if False:  # for the type checker
    from collections.abc import Iterable
    from typing import Any

    from gyges_pocket.device.spare import Spare

    Change = tuple[int, Iterable[bytes]]  # a key, and all its entry's bytes, in pieces

MAGIC = b"\x80Gyg"
VERSION = const(2)

_HEADER = const("<4sBHH")  # the magic, the version, where the snapshot ends, and its checksum
_HEADER_SIZE = const(9)
_ENTRY = const("<BH")  # its key and its length
_ENTRY_SIZE = const(3)
_CHANGE = const("<BHB")  # a key, how many of its bytes stay, and how many new ones follow
_CHANGE_SIZE = const(4)
_FRAME_SIZE = const(3)  # a record is its size, its changes, and a checksum
_ERASED = const(0xFF)
_PIECE = const(128)  # bytes that are moved at a time
_TORN_IN_A_ROW = const(3)  # so many bad records are damage, and not the work of power cuts


def _checksum(data: Any, chain: int = 0) -> int:
    return crc32(data, chain) & 0xFFFF


class Journal:
    """An empty entry is the same as none."""

    def __init__(self, nvm: Any, spare: Spare | None = None) -> None:
        self.nvm, self._spare = nvm, spare
        self._image = memoryview(bytearray(SECTOR))
        self.found = 0  # the version that nvm holds; 0 if it is blank, and -1 if unreadable
        self.flawed = False  # whether the end of the log was lost
        self.size = _HEADER_SIZE  # where the snapshot ends
        self.room = 0  # for the log. With none, the first change writes a snapshot
        self._chain = 0  # the last checksum, which the next continues
        self._last = SECTOR  # where the last entry begins, if that is known
        self.load()

    def load(self) -> None:
        """Reads nvm. If a compaction was cut short, it is finished from the spare copy."""
        spare = self._spare
        self._read()
        if self.found <= 0 and spare and spare.read_into(self._image):
            if self._version() == VERSION:
                self.nvm[0:SECTOR] = self._image
                spare.retire(self._image)
            self._read()

    def keys(self) -> list[int]:
        """Every entry's key, the latest to be written last."""
        keys, at = [], _HEADER_SIZE
        while at < self.size:
            keys.append(self._image[at])
            at = self._after(at)
        return keys

    def get(self, key: int) -> memoryview:
        """An entry's bytes, which hold only until the next `put`."""
        at = self._find(key)
        return (
            self._image[at + _ENTRY_SIZE : self._after(at)] if at < self.size else self._image[:0]
        )

    def put(self, changes: Iterable[Change]) -> None:
        """Replaces some entries. A power cut leaves all of them changed, or none."""
        record, size = b"", _FRAME_SIZE
        for key, pieces in changes:
            kept, added = self._replace(key, pieces)
            size += _CHANGE_SIZE + len(added)
            if size < _ERASED:
                record += struct.pack(_CHANGE, key, kept, len(added)) + added
        at = SECTOR - self.room
        if size >= _ERASED or size > self.room or min(self.nvm[at : at + size]) != _ERASED:
            self.compact()
        else:
            record = bytes((size,)) + record
            self._chain, self.room = _checksum(record, self._chain), self.room - size
            self.nvm[at : at + size] = record + struct.pack("<H", self._chain)

    def compact(self) -> None:
        """Writes the snapshot and an empty log. What another release wrote is left alone."""
        if self.found <= 0 or self.found == VERSION:
            image, size = self._image, self.size
            self._chain = _checksum(image[_HEADER_SIZE:size])
            struct.pack_into(_HEADER, image, 0, MAGIC, VERSION, size, self._chain)
            for at in range(size, SECTOR, _PIECE):
                image[at : at + _PIECE] = b"\xff" * min(_PIECE, SECTOR - at)
            self.overwrite(image)
            self.room, self.found = SECTOR - size, VERSION

    def lend(self) -> memoryview:
        """Its memory, for a whole new sector. Nothing may be read or put until the next `load`."""
        return self._image

    def overwrite(self, image: Any) -> None:
        """Erases and rewrites the sector. Only the spare copy outlives a cut in between."""
        spare = self._spare
        copied = spare and self.found and spare.write(image)
        self.nvm[0:SECTOR] = image
        if spare and copied:
            spare.retire(image)

    def _read(self) -> None:
        image, erased, blank = self._image, b"\xff" * _PIECE, True
        for at in range(0, SECTOR, _PIECE):
            image[at : at + _PIECE] = piece = self.nvm[at : at + _PIECE]
            blank = blank and piece == erased
        self.found, self.flawed = 0 if blank else self._version(), False
        self.size, self.room, self._last = _HEADER_SIZE, 0, SECTOR
        if self.found == VERSION:
            _, _, self.size, self._chain = struct.unpack_from(_HEADER, image)
            self._replay()

    def _version(self) -> int:
        """-1 unless the image is of another release's format, or is ours and whole."""
        image = self._image
        magic, version, size, expected = struct.unpack_from(_HEADER, image)
        if magic != MAGIC or version in (0, _ERASED):
            return -1
        whole = _HEADER_SIZE <= size <= SECTOR and expected == _checksum(image[_HEADER_SIZE:size])
        return int(version) if whole or version != VERSION else -1

    def _replay(self) -> None:
        """Skips a torn record. Each checksum continues the last, so none follows a lost one.

        The snapshot grows over the log, but never as fast as the log is read.
        """
        log, at, torn, last = self._image, self.size, 0, -1
        while at < SECTOR and log[at] != _ERASED:
            done, end = at + 1, at + max(log[at], _FRAME_SIZE) - 2
            expected, at = _checksum(log[at:end], self._chain), end + 2
            if at > SECTOR or expected != log[end] | log[end + 1] << 8:
                torn += 1
                self.flawed = self.flawed or torn >= _TORN_IN_A_ROW
                continue
            self._chain, torn = expected, 0
            while done + _CHANGE_SIZE <= end:
                key, kept, count = struct.unpack_from(_CHANGE, log, done)
                done += _CHANGE_SIZE
                count = min(count, end - done)
                if key != last:  # mostly a game's moves follow one another
                    self._end_last(last)
                    last, start = key, self._make_last(key)
                here = min(start + kept, self.size)
                self.size = here + count
                log[here : self.size] = log[done : done + count]
                done += count
        self._end_last(last)
        self.room = max(0, SECTOR - at)

    def _replace(self, key: int, pieces: Iterable[bytes]) -> tuple[int, memoryview]:
        """Changes an entry in memory. Returns how many of its bytes stay, and the rest."""
        image = self._image
        start = same = at = self._make_last(key)
        for piece in pieces:
            end = at + len(piece)
            while at <= same < end and same < self.size and image[same] == piece[same - at]:
                same += 1
            image[at:end], at = piece, end
        self.size = at
        self._end_last(key)
        return same - start, image[same:at]

    def _after(self, at: int) -> int:
        return min(self.size, at + _ENTRY_SIZE + (self._image[at + 1] | self._image[at + 2] << 8))

    def _find(self, key: int) -> int:
        """Where an entry is, or else the end of the snapshot."""
        image, at = self._image, self._last
        if at >= self.size or image[at] != key:  # mostly it is the game that has just moved
            at = _HEADER_SIZE
            while at < self.size and image[at] != key:
                at = self._after(at)
        return at

    def _make_last(self, key: int) -> int:
        """Moves an entry to the end, or begins one there. Returns where its bytes begin."""
        image, size, at = self._image, self.size, self._find(key)
        length = self._after(at) - at if at < size else 0
        if at + length < size:
            for moved in range(0, length, _PIECE):
                piece = bytes(image[at : at + min(_PIECE, length - moved)])
                image[at : size - len(piece)] = image[at + len(piece) : size]
                image[size - len(piece) : size] = piece
        self._last = size - length
        self.size = max(size, self._last + _ENTRY_SIZE)
        return self._last + _ENTRY_SIZE

    def _end_last(self, key: int) -> None:
        """Notes the length that the last entry now has, or removes it if it is empty."""
        length = self.size - self._last - _ENTRY_SIZE
        if length > 0:
            struct.pack_into(_ENTRY, self._image, self._last, key, length)
        elif not length:
            self.size = self._last
