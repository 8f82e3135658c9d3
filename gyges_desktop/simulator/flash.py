"""A model of the RP2040's flash: `microcontroller.nvm`, which is one sector, and the spare file."""

import os
import sys
from pathlib import Path
from typing import BinaryIO

from gyges_desktop.errors import UserError
from gyges_desktop.files import replace

SIZE = 4096
ERASED = b"\xff" * SIZE


class PowerCut(BaseException):
    """Unwinds the simulated program. Not an Exception, since no program can catch a power cut."""


def _lock(file: BinaryIO) -> None:
    """Raises OSError if the file is locked already. The system unlocks it when it is closed."""
    if sys.platform == "win32":
        import msvcrt

        file.seek(SIZE)  # past the end, since Windows lets nobody else read what is locked
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Flash:
    """Writing onto 0xFF bytes programs them. Any other write erases and reprograms the sector.

    With `cut_after` set, the power fails after so many more bytes are erased or programmed.
    """

    def __init__(self, data: bytes = ERASED, file: BinaryIO | None = None) -> None:
        self.data = bytearray(data)
        self.spare: bytearray | None = bytearray(ERASED * 3)  # the file's content
        self.erases = 0  # of nvm
        self.cut_after: int | None = None
        self._file = file

    @classmethod
    def open(cls, file: Path) -> "Flash":
        """Flash that is kept in `file`, which need not exist yet. It is locked until `close`."""
        if not file.exists() or (file.is_file() and file.stat().st_size == 0):
            file.parent.mkdir(parents=True, exist_ok=True)
            replace(file, ERASED)
        if not file.is_file() or file.stat().st_size != SIZE:
            raise UserError(f"{file} is not a save, which is a file of {SIZE} bytes")
        if not os.access(file, os.W_OK):
            raise UserError(f"{file} is read-only, so the game could not be saved")
        opened = file.open("r+b", buffering=0)
        try:
            _lock(opened)
        except (BlockingIOError, PermissionError):
            opened.close()
            raise UserError(
                f"{file} is in use by another simulator: close that one, or give this one"
                " a save of its own with --save FILE"
            ) from None
        except OSError:
            pass  # some network drives have no locks
        opened.seek(0)
        return cls(opened.read(), opened)

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def __del__(self) -> None:
        self.close()

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, index: slice) -> bytearray:
        return self.data[index]

    def __setitem__(self, index: slice, values: bytes) -> None:
        start, stop, _ = index.indices(SIZE)
        if len(values) != stop - start:
            raise ValueError("Slice and value different lengths.")
        try:
            if self.data[start:stop] == ERASED[start:stop]:
                self._change(self.data, start, values)
            else:
                image = self.data[:start] + values + self.data[stop:]
                self.erases += 1
                self._change(self.data, 0, ERASED)
                self._change(self.data, 0, bytes(image))
        finally:
            if self._file:
                self._file.seek(0)
                self._file.write(self.data)

    def rewrite_spare(self, start: int, values: bytes) -> None:
        """Erases and reprograms the sector of the spare file in which `values` begin."""
        assert self.spare
        sector = start - start % SIZE
        image = self.spare[sector:start] + values + self.spare[start + len(values) : sector + SIZE]
        self._change(self.spare, sector, ERASED)
        self._change(self.spare, sector, bytes(image))

    def _change(self, memory: bytearray, start: int, values: bytes) -> None:
        if self.cut_after is not None:
            if self.cut_after < len(values):
                memory[start : start + self.cut_after] = values[: self.cut_after]
                self.cut_after = None
                raise PowerCut
            self.cut_after -= len(values)
        memory[start : start + len(values)] = values
