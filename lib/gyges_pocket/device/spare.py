"""A second copy of the save, in a file on the drive, for the moment in which nvm is erased.

The drive matters more than the save, so nothing may be erased but this file's own bytes:

- Flash is erased 4 KB at a time. The copy is the middle third of a file whose blocks are seen to
  lie in one run, so whatever is erased with it belongs to the file too.
- Closing a file that was written to rewrites its directory, and so does the finaliser of one left
  open. A cut there loses the drive. CircuitPython has no other way to let go of a file, so this
  does just the last step of closing: it clears the file object's pointer to its filesystem.

Where that pointer and the block number lie in a file object differs between builds. Both are found
by watching a file that is only read, and if anything is not as expected, nothing is written.

CircuitPython 9.2 has a small stack, and a save may begin deep in it. So calls here nest little.
"""

import struct

from micropython import const

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware

SPARE_FILE = "/gyges_spare.bin"
SECTOR = 4096  # of flash, and so the size of nvm
SPARE_SIZE = 3 * SECTOR

_BLOCK = const(512)
_SRAM = const(0x20000000)
_WORDS = const(24)  # a file object has no more
_STRANGE = const("this CircuitPython keeps its files in an unknown way")


def _first_change(before: "tuple[int, ...]", after: "tuple[int, ...]") -> int:
    return [index for index in range(_WORDS) if before[index] != after[index]][0]


class Spare:
    def __init__(self, firmware: "Firmware") -> None:
        self._firmware = firmware

    def read_into(self, image: memoryview) -> bool:
        """Whether there is a copy to read. It may be blank, retired or torn."""
        try:
            with self._firmware.open(SPARE_FILE, "rb") as file:
                file.seek(SECTOR)
                return bool(file.readinto(image) == SECTOR)
        except OSError:
            return False

    def retire(self) -> None:
        self.write(bytes(_BLOCK))

    def write(self, blocks: "Any") -> bool:
        """True once the copy would outlive a cut. Where it cannot be made safely, says why.

        Whole blocks go straight to the flash's cache, past the filesystem's own buffer.
        """
        try:
            word, filesystem = self._inspect()
            file = self._open_to_write()
            if self._words(file)[word] != filesystem:
                file.close()  # harmless, as nothing has been written
                raise ValueError(_STRANGE)
            memory, at = self._memory(file), id(file) - _SRAM + 4 * word
            file.seek(SECTOR)
            try:
                file.write(blocks)
            finally:
                # No allocation, which could fail, and no jump, where Ctrl-C would be noticed.
                memory[at] = memory[at + 1] = memory[at + 2] = memory[at + 3] = 0
            self._firmware.os.sync()
        except (ImportError, IndexError, OSError, RuntimeError, ValueError) as error:
            print("The save is rewritten with no spare copy against a power cut:", error)
            return False
        return True

    def _inspect(self) -> "tuple[int, int]":
        """Which word of a file object points to its filesystem, and that word's value."""
        if self._firmware.os.stat(SPARE_FILE)[6] != SPARE_SIZE:
            raise ValueError(SPARE_FILE + " has the wrong size")
        with self._firmware.open(SPARE_FILE, "rb") as file:
            first = self._block_number(file, 0)
            for block in range(1, SPARE_SIZE // _BLOCK):
                if self._block_number(file, block) != first + block:
                    raise ValueError(SPARE_FILE + " is in pieces")
            before = self._words(file)
        after = self._words(file)
        word = _first_change(before, after)
        if after[word] or before[word] < _SRAM:
            raise ValueError(_STRANGE)
        return word, before[word]

    def _block_number(self, file: "Any", block: int) -> int:
        """FatFs keeps the position (in one word or two), then the cluster, then the block."""
        position = block * _BLOCK + 1
        file.seek(position)
        before = self._words(file)
        file.seek(position + 1)
        words = self._words(file)
        moved = _first_change(before, words)
        if words[moved] != position + 1:
            raise ValueError(_STRANGE)
        return [value for value in words[moved + 1 :] if value][1]

    def _open_to_write(self) -> "Any":
        """Not while a PC is connected: it holds the drive, or a remount would undo its ejecting."""
        firmware = self._firmware
        if not firmware.storage.getmount("/").readonly:
            return firmware.open(SPARE_FILE, "r+b")
        if firmware.supervisor.runtime.usb_connected:
            raise RuntimeError("a PC is connected")
        try:
            firmware.storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
            return firmware.open(SPARE_FILE, "r+b")
        finally:
            firmware.storage.remount("/", readonly=True)

    def _memory(self, file: "Any") -> "Any":
        """From the start of RAM, since memorymap takes a later start for the next region's."""
        length = id(file) - _SRAM + 4 * _WORDS
        return self._firmware.memorymap.AddressRange(start=_SRAM, length=length)

    def _words(self, file: "Any") -> "tuple[int, ...]":
        return struct.unpack(f"<{_WORDS}I", self._memory(file)[id(file) - _SRAM :])
