"""Reads the image of a CIRCUITPY drive, to see what is on it and what a run has changed."""

import struct
from collections.abc import Iterator

SECTOR = 512

_MOST_FAT12_CLUSTERS = 4085
_ENTRY = 32
_DELETED, _LONG_NAME, _LABEL, _FOLDER = 0xE5, 0x0F, 0x08, 0x10


class Drive:
    def __init__(self, image: bytes) -> None:
        self._image = image
        per_cluster, fat, fats, entries, total, _, per_fat = struct.unpack_from(
            "<BHBHHBH", image, 13
        )
        root = fat + fats * per_fat
        self._fat, self._per_cluster = fat * SECTOR, per_cluster
        self._data = root + entries * _ENTRY // SECTOR
        self._clusters = (total - self._data) // per_cluster
        self.files: dict[str, bytes] = {}
        # Where each thing lies. A folder's name ends in "/".
        self.sectors = {
            "(boot sector)": list(range(fat)),
            "(FAT)": list(range(fat, root)),
            "/": list(range(root, self._data)),
        }
        self._walk("/")

    def _read(self, name: str) -> bytes:
        return b"".join(_sector(self._image, number) for number in self.sectors[name])

    def _chain(self, cluster: int) -> Iterator[int]:
        for _ in range(self._clusters):  # a damaged chain may loop
            if not 2 <= cluster < self._clusters + 2:
                return
            first = self._data + (cluster - 2) * self._per_cluster
            yield from range(first, first + self._per_cluster)
            if self._clusters > _MOST_FAT12_CLUSTERS:
                (cluster,) = struct.unpack_from("<H", self._image, self._fat + cluster * 2)
            else:
                (pair,) = struct.unpack_from("<H", self._image, self._fat + cluster * 3 // 2)
                cluster = pair >> 4 if cluster & 1 else pair & 0xFFF

    def _walk(self, folder: str) -> None:
        for name, is_folder, cluster, size in _entries(self._read(folder)):
            path = folder.lstrip("/") + name + "/" * is_folder
            self.sectors[path] = list(self._chain(cluster))
            if is_folder:
                self._walk(path)
            else:
                self.files[path] = self._read(path)[:size]


def _sector(image: bytes, number: int) -> bytes:
    return image[number * SECTOR : (number + 1) * SECTOR]


def _entries(table: bytes) -> Iterator[tuple[str, bool, int, int]]:
    long_name = b""
    for at in range(0, len(table), _ENTRY):
        entry = table[at : at + _ENTRY]
        if entry[0] == 0:
            return
        if entry[0] != _DELETED and entry[11] == _LONG_NAME:
            long_name = entry[1:11] + entry[14:26] + entry[28:] + long_name
            continue
        if entry[0] not in (_DELETED, ord(".")) and not entry[11] & _LABEL:
            short = (entry[:8].rstrip() + b"." + entry[8:11].rstrip()).rstrip(b".")
            name = long_name.decode("utf-16-le").split("\0")[0] or short.decode("cp437").lower()
            cluster, size = struct.unpack_from("<HI", entry, 26)
            yield name, bool(entry[11] & _FOLDER), cluster, size
        long_name = b""


def changed(before: bytes, after: bytes) -> set[str]:
    """The names in `Drive(before).sectors` of which any byte differs, and "(free space)"."""
    owners = {number: name for name, held in Drive(before).sectors.items() for number in held}
    return {
        owners.get(number, "(free space)")
        for number in range(len(before) // SECTOR)
        if _sector(before, number) != _sector(after, number)
    }
