"""A copy of the board's memory, and MicroPython's basic structures in it.

The layouts are those of CircuitPython 9.2 and 10 on a 32-bit chip: see its py/obj.h and py/qstr.h.
"""

import struct
from collections.abc import Iterator

from .emulator import XIP, EmulatorError

SRAM = 0x20000000

# A word that is not a pointer holds its value.
NONE, FALSE, TRUE = 0x0E, 0x1E, 0x3E
_NAME_MASK, _NAME_TAG = 0xFF80000F, 6
_EMPTY_SLOTS = (0, 4)  # in a hash table: never used, and deleted
_IS_ORDERED = 4

PARENT, LOCALS = 10, 11  # two of a type's slots


class UnreadableError(EmulatorError):
    """The memory does not hold what this version of CircuitPython was expected to put there."""


def is_name(word: int) -> bool:
    """Whether this is an interned string, which MicroPython calls a qstr."""
    return word & _NAME_MASK == _NAME_TAG


def name_word(number: int) -> int:
    return number << 4 | _NAME_TAG


def small_int(word: int) -> int:
    return (word >> 1) - (word & 0x80000000)


class Memory:
    def __init__(self, flash: bytes, ram: bytes = b"") -> None:
        self.flash, self.ram = flash, ram

    def read(self, address: int, size: int) -> bytes:
        part, at = (self.ram, address - SRAM) if address >= SRAM else (self.flash, address - XIP)
        if size and not 0 <= at <= len(part) - size:
            raise UnreadableError(f"there are not {size} bytes of memory at {address:#x}")
        return part[at : at + size]

    def words(self, address: int, count: int) -> tuple[int, ...]:
        data = self.read(address, 4 * count)
        return struct.unpack(f"<{count}I", data)

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, 4), "little")

    def half(self, address: int) -> int:
        return int.from_bytes(self.read(address, 2), "little")

    def find(self, *words: int, in_ram: bool = False) -> Iterator[int]:
        """Every address at which these words stand together."""
        part, base = (self.ram, SRAM) if in_ram else (self.flash, XIP)
        wanted, at = struct.pack(f"<{len(words)}I", *words), -1
        while (at := part.find(wanted, at + 1)) >= 0:
            if at % 4 == 0:
                yield base + at

    def entries(self, holder: int) -> dict[int, int]:
        """The keys and values of a dict, or the attributes of an instance."""
        flags, slots, table = self.words(holder + 4, 3)
        words = self.words(table, 2 * (flags >> 3 if flags & _IS_ORDERED else slots))
        return {
            key: value for key, value in zip(words[::2], words[1::2]) if key not in _EMPTY_SLOTS
        }

    def members(self, holder: int) -> list[int]:
        """Those of a set."""
        slots, _, table = self.words(holder + 4, 3)
        return [word for word in self.words(table, slots) if word not in _EMPTY_SLOTS]

    def slot(self, kind: int, which: int) -> int:
        """What the type at `kind` has in that slot, or 0."""
        (place,) = self.read(kind + 8 + which, 1)
        return place and self.word(kind + 16 + 4 * place)

    def names(self, pool: int, known: int = 0) -> list[str]:
        """The interned strings after the first `known`, up to the end of this pool."""
        previous, before, _, count, _, lengths = self.words(pool, 6)
        before &= 0x7FFFFFFF  # the top bit says whether the pool is sorted
        names = self.names(previous, known) if known < before else []
        places = list(zip(self.words(pool + 24, count), self.read(lengths, count)))
        fresh = places[max(0, known - before) :]
        return names + [self.read(*place).decode(errors="replace") for place in fresh]
