"""What a deployed drive has and the project lacks: settings.toml, the spare copy, the languages."""

import errno
import io
import os
import struct
from pathlib import Path

from gyges_desktop.languages import binary, catalogue
from gyges_pocket import DATA, TEXT
from gyges_pocket.device.parts import SETTINGS_FILE
from gyges_pocket.device.spare import SPARE_FILE
from gyges_pocket.words import COMPILED

from .circuit import Circuit

_BLOCK = 512
_FILESYSTEM = 0x20005980  # any address in RAM
_FIRST_BLOCK = 150

# What matters of CircuitPython 10's file object: its filesystem, flags, position, cluster, block.
_FILE_OBJECT = struct.Struct("<8xI36xB7xQII24x")
_FLAGS_AT = 48
_READ, _WRITE, _MODIFIED = 0x01, 0x02, 0x40


class _File(io.BytesIO):
    def __init__(self, drive: "Drive", content: bytes) -> None:
        super().__init__(content)
        self.memory = bytearray(_FILE_OBJECT.size)
        self.memory[_FLAGS_AT] = _READ
        self._drive = drive
        self.seek(0)

    def seek(self, offset: int, whence: int = 0) -> int:
        position = super().seek(offset, whence)
        block = _FIRST_BLOCK + position // _BLOCK
        if self._drive.circuit.spare_in_pieces and position > len(self.getvalue()) // 2:
            block += 1
        flags = self.memory[_FLAGS_AT]
        _FILE_OBJECT.pack_into(self.memory, 0, _FILESYSTEM, flags, position, block // 2, block)
        return position

    def write(self, values: bytes) -> int:  # type: ignore[override]
        if not self.memory[_FLAGS_AT] & _WRITE:
            raise OSError(errno.EACCES, "Permission denied")
        self._drive.unwritten.append((self.tell(), bytes(values)))
        self.memory[_FLAGS_AT] |= _MODIFIED
        return len(values)

    def close(self) -> None:
        """Python calls this as a finaliser too, as the board does."""
        self._drive.circuit.directory_writes += bool(self.memory[_FLAGS_AT] & _MODIFIED)
        self.memory[_FLAGS_AT] = 0


class _AddressRange:
    """Of all memory, only the file object at the end of the range."""

    def __init__(self, file: _File, at: int) -> None:
        self._file, self._at = file, at

    def __getitem__(self, index: slice) -> bytes:
        return bytes(self._file.memory[index.start - self._at :])

    def __setitem__(self, index: int, value: int) -> None:
        self._file.memory[index - self._at] = value


class Drive:
    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.unwritten: list[tuple[int, bytes]] = []  # in the flash's cache, and lost in a cut
        self._last: _File | None = None

    def _content(self, path: str) -> bytes:
        files = {"/" + SETTINGS_FILE: self.circuit.settings, SPARE_FILE: self.circuit.flash.spare}
        content = files.get(path)
        if content is None:
            raise OSError(errno.ENOENT, "No such file/directory", path)
        return bytes(content)

    def stat(self, path: str) -> tuple[int, ...]:
        return (0, 0, 0, 0, 0, 0, len(self._content(path)), 0, 0, 0)

    def listdir(self, folder: str) -> list[str]:
        if folder == "/":
            return [SETTINGS_FILE, *self.circuit.strays]
        if folder + "/" != TEXT:
            return os.listdir(folder)
        return [code + COMPILED for code in self.circuit.languages or binary.sound_codes()]

    def open(self, path: str, mode: str) -> io.BytesIO:
        code = path.removeprefix(TEXT).removesuffix(COMPILED)
        if code in (self.circuit.languages or catalogue.codes()) and binary.is_sound(code):
            return io.BytesIO(binary.compiled(code))
        if path.startswith(DATA):
            return io.BytesIO(Path(path).read_bytes())
        if mode != "rb":
            raise OSError(errno.EROFS, "Read-only filesystem")
        self._last = _File(self, self._content(path))
        return self._last

    def statvfs(self, _: str) -> tuple[int, ...]:
        """A Pico's, with the game on it."""
        return (_BLOCK, _BLOCK, 2008, 1080, 1080, 0, 0, 0, 0, 255)

    def sync(self) -> None:
        while self.unwritten:
            self.circuit.flash.rewrite_spare(*self.unwritten.pop(0))

    def address_range(self, start: int, length: int) -> _AddressRange:
        assert self._last and start + length == id(self._last) + _FILE_OBJECT.size
        return _AddressRange(self._last, id(self._last) - start)
