"""Numbered entries of bytes, kept safe from power cuts in one sector of flash.

    nvm:     | header | entry entry entry ... | record record ... | erased (0xFF) |
                       the snapshot            the log

Writing onto erased bytes is safe, but changing any other byte erases the whole sector first. So a
change is appended to the log as a record. Memory always holds the snapshot that the log adds up to,
and when the log is full that is written out: first to a spare copy on the drive, and then to nvm.
docs/formats.md has the bytes, and sector.py what is done seldom: reading and rewriting the whole.
"""

import struct
from binascii import crc32

from micropython import const

from gyges_pocket.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gyges_pocket.device.firmware import Firmware

    Changes = Sequence[tuple[int, bytes]]

SIZE = const(4096)
VERSION = const(2)
ERASED = const(0xFF)
HEADER_SIZE = const(9)
CHANGE = "<BHB"  # a key, how many of its bytes stay, and how many new ones follow
FRAME_SIZE = const(3)  # a record is its size, its changes, and a checksum

_ENTRY = "<BH"  # its key and its length
_ENTRY_SIZE = const(3)


def checksum(data: "Any", chain: int = 0) -> int:
    return crc32(data, chain) & 0xFFFF


class Journal:
    """An empty entry is the same as none. Without `firmware` there is no spare copy."""

    def __init__(self, nvm: "Any", firmware: "Firmware | None" = None) -> None:
        self.nvm = nvm
        self.firmware = firmware
        self.image = memoryview(bytearray(SIZE))  # taken at start-up, while the heap is whole
        self.size = self._last = HEADER_SIZE  # where the snapshot ends, and its last entry begins
        self.room = 0  # bytes left for the log
        self.chain = 0  # the last checksum, which the next continues
        self.found = 0  # the version that nvm holds; 0 if it is blank, and -1 if unreadable
        self.flawed = False  # whether the end of the log was lost
        self.load()

    def load(self, backup: "bytes | None" = None) -> None:
        """Reads nvm, perhaps after writing a backup over it."""
        self._last = SIZE
        with Borrowed():
            from . import sector

            if backup:
                sector.overwrite(self, backup)
            sector.load(self)
        self._halfway = False

    def compact(self) -> None:
        """Writes the snapshot and an empty log. What a newer release wrote is left alone."""
        if self.found <= VERSION:
            with Borrowed():
                from .sector import compact

                compact(self)

    def keys(self) -> "list[int]":
        """Every entry's key, the latest to be written last."""
        keys, at = [], HEADER_SIZE
        while at < self.size:
            keys.append(self.image[at])
            at = self._after(at)
        return keys

    def get(self, key: int) -> bytes:
        at = self._find(key)
        return bytes(self.image[at + _ENTRY_SIZE : self._after(at)]) if at < self.size else b""

    def put(self, changes: "Changes") -> None:
        """Replaces some entries. A power cut leaves all of them changed, or none."""
        self.mend()
        body, self._halfway = b"", True
        for key, data in changes:
            old, kept = self.get(key) if data else b"", 0
            limit = min(len(old), len(data))
            while kept < limit and old[kept] == data[kept]:
                kept += 1
            body += struct.pack(CHANGE, key, kept, min(len(data) - kept, ERASED)) + data[kept:]
            self.change(key, kept, data[kept:])
        size, at = len(body) + FRAME_SIZE, SIZE - self.room
        if size >= ERASED or size > self.room or min(self.nvm[at : at + size]) != ERASED:
            self.compact()
        else:
            body = bytes((size,)) + body
            self.chain, self.room = checksum(body, self.chain), self.room - size
            self.nvm[at : at + size] = body + struct.pack("<H", self.chain)
        self._halfway = False

    def mend(self) -> None:
        """After a change that failed half-way, memory no longer agrees with nvm."""
        if self._halfway:
            self.load()

    def _after(self, at: int) -> int:
        return min(self.size, at + _ENTRY_SIZE + (self.image[at + 1] | self.image[at + 2] << 8))

    def _find(self, key: int) -> int:
        """Where an entry is, or else the end of the snapshot."""
        image, at = self.image, self._last
        if at >= self.size or image[at] != key:  # mostly it is the game that has just moved
            at = HEADER_SIZE
            while at < self.size and image[at] != key:
                at = self._after(at)
        return at

    def change(self, key: int, kept: int, added: "bytes | bytearray") -> None:
        """Cuts an entry to `kept` bytes, adds to it, and makes it the last."""
        image, at = self.image, self._find(key)
        end = self._after(at) if at < self.size else at
        kept = max(0, min(kept, end - at - _ENTRY_SIZE))
        if end < self.size:
            added, kept = bytes(image[at + _ENTRY_SIZE : at + _ENTRY_SIZE + kept]) + added, 0
            image[at : at + self.size - end] = image[end : self.size]
            at += self.size - end
        self._last = self.size = at
        length = kept + len(added)
        if 0 < length <= SIZE - at - _ENTRY_SIZE:
            struct.pack_into(_ENTRY, image, at, key, length)
            self.size += _ENTRY_SIZE + length
            image[self.size - len(added) : self.size] = added
