"""An append-only log in one flash sector. docs/formats.md has the layout.

Writing onto erased (0xFF) bytes is safe. Changing any other byte erases the whole sector first.

A record is a kind byte, a payload and a checksum. Only the kind byte has its top bit set, so a
record that a power cut left short is plain to see, and the next one just follows it. Each checksum
continues from the last, so that no record is believed after a lost one.
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

SIZE = 4096
VERSION = 1

HEADER, VALUE, GAME, PLACE, MOVE, SEEK, RESIGN, FINISH = range(8)

_PAYLOADS = (6, 3, 24, 2, 3, 2, 1, 1)
_MAGIC = b"Gyg" + bytes((VERSION,))


def split(number: int) -> bytes:
    """A number below 16,384 as two payload bytes."""
    return bytes((number >> 7, number & 127))


def join(payload: bytes, at: int = 0) -> int:
    return payload[at] << 7 | payload[at + 1]


def _size(kind: int) -> int:
    return 1 + _PAYLOADS[kind] + 2


class Journal:
    def __init__(self, nvm: "Any") -> None:
        self._nvm = nvm
        self._end = SIZE  # nothing can be appended until the log has been read
        self._chain = 0
        self._begun = False  # whether there is a header
        self.damaged = False

    @property
    def room(self) -> int:
        return SIZE - self._end

    def read(self) -> "Iterator[tuple[int, bytes]]":
        """Yields each sound record's kind and payload. Sets `damaged` if any were lost."""
        data = bytes(self._nvm[0:SIZE]).rstrip(b"\xff")
        at = chain = promised = reached = 0
        flawed = False
        while at < len(data) and not flawed:
            kind = data[at] - 128
            size = _size(kind if 0 <= kind < len(_PAYLOADS) else MOVE)
            record = data[at : at + size]
            if not 0 <= kind < len(_PAYLOADS):
                flawed = True
            elif len(record) < size or max(record[1:]) > 127:
                at += 1  # cut short: skip to the next record
                while at < len(data) and data[at] < 128:
                    at += 1
            else:
                checksum = crc32(record[:-2], chain) & 0x3FFF
                flawed = checksum != join(record, size - 2) or (kind == HEADER) == bool(promised)
                if kind == HEADER and not flawed:
                    flawed = record[1:5] != _MAGIC
                    promised = 0 if flawed else at + size + join(record, 5)
                if not flawed:
                    at = reached = at + size
                    chain = checksum
                    if kind != HEADER:
                        yield kind, record[1:-2]
        # A cut may also leave the last record with some of its bits unwritten.
        one = max(size, _size(MOVE)) if flawed and at == reached else _size(MOVE)
        lost = flawed and (not promised or len(data) - reached > one)
        self.damaged = lost or reached < promised
        if not flawed and not self.damaged:
            self._end, self._chain = len(data), chain
        self._begun = bool(promised)

    def append(self, kind: int, payload: bytes) -> bool:
        """Adds a record without erasing. False if that cannot be done."""
        if _size(HEADER) + _size(kind) > self.room:
            return False
        data = b"" if self._begun else self._seal(HEADER, _MAGIC + split(0))
        data += self._seal(kind, payload)
        at, self._end, self._begun = self._end, self._end + len(data), True
        self._nvm[at : self._end] = data
        return True

    def rewrite(self, records: "Iterable[tuple[int, bytes]]") -> None:
        """Erases the sector and writes these records: the one moment when a cut can lose all."""
        image = bytearray(b"\xff") * SIZE
        end = first = _size(HEADER)
        for kind, payload in records:
            image[end : end + _size(kind)] = bytes((128 + kind,)) + payload + b"\0\0"
            end += _size(kind)
        image[:first] = bytes((128 + HEADER,)) + _MAGIC + split(end - first) + b"\0\0"
        self._chain = at = 0
        while at < end:
            kind = image[at] - 128
            size = _size(kind)
            image[at : at + size] = self._seal(kind, bytes(image[at + 1 : at + size - 2]))
            at += size
        self._nvm[0:SIZE] = image
        self._end, self._begun = end, True

    def _seal(self, kind: int, payload: bytes) -> bytes:
        body = bytes((128 + kind,)) + payload
        self._chain = crc32(body, self._chain) & 0x3FFF
        return body + split(self._chain)
