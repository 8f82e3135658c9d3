"""Numbered entries of bytes, kept safe from power cuts in one sector of flash.

    nvm:     | header | entry entry entry ... | record record ... | erased (0xFF) |
                       the snapshot            the log

Writing onto erased bytes is safe, but changing any other byte erases the whole sector first. So a
change is appended to the log as a record. Memory always holds the snapshot that the log adds up to,
and when the log is full that is written out: first to a spare copy on the drive, and then to nvm.
docs/formats.md has the bytes.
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
MAGIC = b"\x80Gyg"
VERSION = const(2)

_HEADER = "<4sBHH"  # the magic, the version, where the snapshot ends, and its checksum
_HEADER_SIZE = const(9)
_ENTRY = "<BH"  # its key and its length
_ENTRY_SIZE = const(3)
_CHANGE = "<BHB"  # a key, how many of its bytes stay, and how many new ones follow
_CHANGE_SIZE = const(4)
_FRAME_SIZE = const(3)  # a record is its size, its changes, and a checksum
_ERASED = const(0xFF)
_PAGE = const(256)
_TORN_IN_A_ROW = const(3)  # so many bad records are damage, and not the work of power cuts


def _checksum(data: "Any", chain: int = 0) -> int:
    return crc32(data, chain) & 0xFFFF


class Journal:
    """An empty entry is the same as none. Without `firmware` there is no spare copy."""

    def __init__(self, nvm: "Any", firmware: "Firmware | None" = None) -> None:
        self._nvm = nvm
        self._firmware = firmware
        self._image = memoryview(bytearray(SIZE))  # taken at start-up, while the heap is whole
        self.size = self._last = self._log_end = self._chain = 0
        self.load()

    def load(self) -> None:
        self.found = self._read()  # the version that nvm holds; 0 if blank, and -1 if unreadable
        if self.found <= 0:
            with Borrowed():
                self.found = self._read() if self._recover() else self.found

    @property
    def room(self) -> int:
        """The bytes left for the log."""
        return SIZE - self._log_end

    def keys(self) -> "list[int]":
        """Every entry's key, the latest to be written last."""
        keys, at = [], _HEADER_SIZE
        while at < self.size:
            keys.append(self._image[at])
            at = self._after(at)
        return keys

    def get(self, key: int) -> bytes:
        at = self._find(key)
        return bytes(self._image[at + _ENTRY_SIZE : self._after(at)]) if at < self.size else b""

    def put(self, changes: "Changes") -> None:
        """Replaces some entries. A power cut leaves all of them changed, or none."""
        body = b""
        for key, data in changes:
            old, kept = self.get(key), 0
            limit = min(len(old), len(data))
            while kept < limit and old[kept] == data[kept]:
                kept += 1
            body += struct.pack(_CHANGE, key, kept, min(len(data) - kept, _ERASED)) + data[kept:]
            self._change(key, kept, data[kept:])
        size = len(body) + _FRAME_SIZE
        if size >= _ERASED or size > self.room or not self._is_erased(self._log_end, size):
            self.compact()
        else:
            body = bytes((size,)) + body
            self._chain = _checksum(body, self._chain)
            at, self._log_end = self._log_end, self._log_end + size
            self._nvm[at : at + size] = body + struct.pack("<H", self._chain)

    def adopt(self, entries: "Changes") -> None:
        """Writes these entries over whatever nvm holds."""
        for key, data in entries:
            self._change(key, 0, data)
        self.compact()

    def compact(self) -> None:
        """Writes the snapshot and an empty log. What a newer release wrote is left alone."""
        if self.found > VERSION:
            return
        image = self._image
        self._chain = _checksum(image[_HEADER_SIZE : self.size])
        struct.pack_into(_HEADER, image, 0, MAGIC, VERSION, self.size, self._chain)
        erased = b"\xff" * _PAGE
        for at in range(self.size, SIZE, _PAGE):
            image[at : at + _PAGE] = erased[: SIZE - at]
        self.overwrite(image)
        self._log_end, self.found = self.size, VERSION

    def overwrite(self, image: "Any") -> None:
        """Erases and rewrites the sector. Only the spare copy outlives a cut in between."""
        with Borrowed():
            spare = self._spare() if self.found else None
            copied = spare and spare.write(image)
            self._nvm[0:SIZE] = image
            if copied:
                spare.retire()

    def _spare(self) -> "Any":
        if self._firmware:
            from gyges_pocket.device.spare import Spare

            return Spare(self._firmware)

    def _recover(self) -> bool:
        """Finishes a compaction that was cut short."""
        spare = self._spare()
        image = spare and spare.read()
        if not image or _version_of(memoryview(image)) != VERSION:
            return False
        self._nvm[0:SIZE] = image
        spare.retire()
        return True

    def _read(self) -> int:
        image = self._image
        for at in range(0, SIZE, _PAGE):
            image[at : at + _PAGE] = self._nvm[at : at + _PAGE]
        self.size = self._last = _HEADER_SIZE
        self._log_end, self._chain = SIZE, 0  # with no room, the next change compacts
        self.flawed = False  # whether the end of the log was lost
        version = _version_of(image)
        if version == VERSION:
            _, _, self.size, self._chain = struct.unpack_from(_HEADER, image)
            self._last = self.size
            self._replay()
        return 0 if version < 0 and self._is_erased(0, SIZE) else version

    def _replay(self) -> None:
        """Skips a torn record. Each checksum continues the last, so none follows a lost one."""
        nvm, at, torn = self._nvm, self.size, 0
        while at < SIZE and (size := nvm[at : at + 1][0]) != _ERASED:
            size = max(size, _FRAME_SIZE)
            record = nvm[at : min(SIZE, at + size)]
            at += size
            checksum = _checksum(record[:-2], self._chain)
            if len(record) < size or checksum != record[-2] | record[-1] << 8:
                torn += 1
                self.flawed = self.flawed or torn >= _TORN_IN_A_ROW
                continue
            self._chain, torn, done = checksum, 0, 1
            while done + _CHANGE_SIZE <= size - 2:
                key, kept, count = struct.unpack_from(_CHANGE, record, done)
                done += _CHANGE_SIZE + count
                self._change(key, kept, record[done - count : done])
        self._log_end = min(at, SIZE)

    def _is_erased(self, start: int, count: int) -> bool:
        for at in range(start, start + count, _PAGE):
            if min(self._nvm[at : min(at + _PAGE, start + count)]) != _ERASED:
                return False
        return True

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

    def _change(self, key: int, kept: int, added: "bytes | bytearray") -> None:
        """Cuts an entry to `kept` bytes, adds to it, and makes it the last."""
        image, at = self._image, self._find(key)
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


def _version_of(image: memoryview) -> int:
    """-1 unless the image is of another release's format, or is ours and whole."""
    magic, version, size, checksum = struct.unpack_from(_HEADER, image)
    if magic != MAGIC or version in (0, _ERASED):
        return -1
    whole = _HEADER_SIZE <= size <= SIZE and checksum == _checksum(image[_HEADER_SIZE:size])
    return int(version) if whole or version != VERSION else -1
