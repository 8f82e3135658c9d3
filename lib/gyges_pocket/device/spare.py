"""A second copy of the save, in a file on the drive, for the moment in which nvm is erased.

The drive matters more than the save, and a PC may be writing to it. So:

- Flash is erased 4 KB at a time. The copy is the middle third of a file whose blocks are seen to
  lie in one run, so whatever is erased with it belongs to the file too.
- A PC may delete the file and fill its blocks long before the directory says so. Nothing is written
  unless the outer thirds are blank, and the middle is blank or as the game left it.
- The drive stays read-only to programs, or Thonny would write to it behind the PC's back. And
  closing a file that was written to rewrites its directory, where a cut loses the drive. So the
  file is opened for reading, and FatFs's flag that allows writing is set for just one call.

Where that flag and the block number lie in a file object differs between builds. Both are found by
watching the file while it is read, and if anything is not as expected, nothing is written.

CircuitPython 9.2 has a small stack, and a save may begin deep in it. So calls here nest little.
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware

SPARE_FILE = "/gyges_spare.bin"
SECTOR = 4096  # of flash, and so the size of nvm
SPARE_SIZE = 3 * SECTOR

_BLOCK = const(512)
_PIECE = const(128)  # bytes that are read at a time
_BLANK_SUM = const(0xF154670A)  # the CRC-32 of an erased sector
_SRAM = const(0x20000000)
_WORDS = const(24)  # a file object has no more
_READ = const(1)  # FatFs's flags
_WRITE = const(2)
_STRANGE = const("this CircuitPython keeps its files in an unknown way")


class Spare:
    def __init__(self, firmware: Firmware) -> None:
        self._firmware = firmware
        self.fault = ""  # why the last write failed
        self._left = self._sum()  # of the copy, as the game found or left it

    def read_into(self, image: memoryview) -> bool:
        """Whether there is a copy to read. It may be blank, retired or torn."""
        try:
            with self._firmware.open(SPARE_FILE, "rb") as file:
                file.seek(SECTOR)
                return bool(file.readinto(image) == len(image))
        except OSError:
            return False

    def retire(self, image: Any) -> None:
        """Clears the copy's first byte. The heap may have no free block, so `image` lends one."""
        first, image[0] = image[0], 0
        self.write(image[:_BLOCK])
        image[0] = first

    def write(self, blocks: Any) -> bool:
        """True once the copy would outlive a cut. Where it cannot be made safely, says why.

        Whole blocks go straight to the flash's cache, past the filesystem's own buffer.
        """
        try:
            if self._sum() not in (self._left, _BLANK_SUM):
                raise ValueError(SPARE_FILE + " has been written over")
            with self._firmware.open(SPARE_FILE, "rb") as file:
                memory = self._memory(file)
                at = id(file) - _SRAM + 4 * self.inspect(file)
                file.seek(SECTOR)
                try:
                    memory[at] = _READ | _WRITE
                    file.write(blocks)
                finally:
                    memory[at] = _READ  # which also forgets that the file was changed
            self._firmware.os.sync()
        except (ImportError, IndexError, OSError, RuntimeError, ValueError) as error:
            self.fault = str(error)
            print("There is no spare copy of the save against a power cut:", error)
            return False
        self._left = self._sum()
        return True

    def inspect(self, file: Any) -> int:
        """Which word of the open file holds its flags.

        Raises ValueError if the file is unfit, and RuntimeError if the firmware is.
        """
        if file.seek(0, 2) != SPARE_SIZE:
            raise ValueError(SPARE_FILE + " has the wrong size")
        word, position = self._layout(file)
        # From the end, since a PC fills blocks from the start: that is the last to be looked at.
        starts = set()
        for at in range(SPARE_SIZE - _PIECE, -1, -_PIECE):
            file.seek(at)
            if file.read(_PIECE) != b"\xff" * _PIECE and at // SECTOR != 1:
                raise ValueError(SPARE_FILE + " has been written over")
            if at % _BLOCK == 0:
                block = [value for value in self._words(file)[position + 1 :] if value][1]
                starts.add(block - at // _BLOCK)
        if len(starts) > 1:
            raise ValueError(SPARE_FILE + " is in pieces")
        return word

    def _layout(self, file: Any) -> tuple[int, int]:
        """The words that hold the flags and the position. Then come the cluster and the block.

        Between those there may be words of 0.
        """
        file.seek(SECTOR + 1)
        before = self._words(file)
        file.seek(SECTOR + 2)
        words, word = self._words(file), 0
        for at in range(_WORDS):
            if (before[at], words[at], words[word]) == (SECTOR + 1, SECTOR + 2, _READ):
                return word, at
            word = at if words[at] else word
        raise RuntimeError(_STRANGE)

    def _sum(self) -> int:
        """The copy's CRC-32. With no file, it counts as blank."""
        total = 0
        try:
            with self._firmware.open(SPARE_FILE, "rb") as file:
                file.seek(SECTOR)
                for _ in range(SECTOR // _PIECE):
                    total = crc32(file.read(_PIECE), total)
        except OSError:
            return _BLANK_SUM
        return total

    def _memory(self, file: Any) -> Any:
        """From the start of RAM, since memorymap takes a later start for the next region's."""
        length = id(file) - _SRAM + 4 * _WORDS
        return self._firmware.memorymap.AddressRange(start=_SRAM, length=length)

    def _words(self, file: Any) -> tuple[int, ...]:
        return struct.unpack(f"<{_WORDS}I", self._memory(file)[id(file) - _SRAM :])
