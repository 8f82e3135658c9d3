"""Finds functions and variables in a CircuitPython firmware, which has no symbols.

The interned strings are found by their shape. They lead to the tables of the built-in modules, and
those to C functions, whose first few instructions give away the rest.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from .emulator import XIP
from .memory import LOCALS, Memory, UnreadableError, name_word

# No earlier pool and no earlier strings; two sizes; then pointers into the flash.
_FIRST_POOL = re.compile(rb"\0{8}(?:[^\0].\0\0){2}(?:...\x10){32}", re.DOTALL)
_SORTED = 1 << 31

# Thumb instructions, each as a mask and what it leaves.
_Pattern = tuple[int, int]
_CALL = (0xF800, 0xF000)  # BL
_LOAD_CONSTANT = (0xF800, 0x4800)  # LDR Rd, [PC, #n]
_LOAD_FIELD = (0xF800, 0x6800)  # LDR Rd, [Rb, #n]
_STORE_FIELD = (0xF800, 0x6000)  # STR Rd, [Rb, #n]
_PROLOGUE = (0xFF00, 0xB500)  # PUSH {..., LR}
_KEEP_ARGUMENT = (0xFFFC, 0x0004)  # MOVS R4, R0; or R5 to R7
_NEAR = 12  # bytes
_REACH = 1024  # of _LOAD_CONSTANT


class Landmarks:
    """Use `landmarks_of`, which remembers them."""

    def __init__(self, firmware: bytes) -> None:
        self.memory = memory = Memory(firmware)
        last_pool = self._last_pool()
        self.names = memory.names(last_pool)

        self.sleep = self._code(self._member("time", "sleep"))
        queue = memory.entries(memory.slot(self._type("EventQueue"), LOCALS))
        self.get_into = self._code(queue[self._name("get_into")])
        self.mem_free = self._code(self._member("gc", "mem_free"))
        # gc.collect() only wraps this, which a full heap calls too.
        self.collect = self._callee(self._next(self._code(self._member("gc", "collect")), _CALL))
        self.dict_type = self._type("dict")

        # The interpreter keeps all its variables in one structure: see py/mpstate.h.
        globals_function = self._code(self._member("builtins", "globals"))
        self.state = memory.word(self._constant(self._next(globals_function, _LOAD_CONSTANT)))
        self.current_globals = self._field(self._next(globals_function, _LOAD_FIELD))
        self.pystack = self.current_globals - 20  # its start, its end and its top
        self.modules = self._member("sys", "modules")
        self.main_globals = self.modules + 16

        # The interpreter goes back to the built-in strings as it starts, and again as it ends.
        self.starts_and_ends = self._loads(last_pool, _STORE_FIELD, "interpreter's start")
        self.last_pool = self._field(self._next(self.starts_and_ends[0], _STORE_FIELD))

        # Nothing in C catches a MemoryError, so its type is loaded only in order to raise it.
        raises = self._loads(self._type("MemoryError"), _CALL, "MemoryError")
        self.memory_errors = {place: self._size_register(place) for place in raises}
        exhausted = self._loads(self._name("pystack exhausted"), _CALL, "pystack's limit")
        self.pystack_exhausted = _only(exhausted, "pystack's limit")

    def _last_pool(self) -> int:
        found = _FIRST_POOL.finditer(self.memory.flash)
        for pool in (XIP + match.start() for match in found):
            if later := self._pool_after(pool):
                while latest := self._pool_after(later):  # frozen modules add one
                    later = latest
                return later
        raise UnreadableError("this firmware is not CircuitPython 9.2 or 10")

    def _pool_after(self, pool: int) -> int | None:
        _, before, _, count = self.memory.words(pool, 4)
        return next(self.memory.find(pool, before + count | _SORTED), None)

    def _name(self, name: str) -> int:
        if name not in self.names:
            raise UnreadableError(f"this firmware has no '{name}'")
        return name_word(self.names.index(name))

    def _member(self, module: str, name: str) -> int:
        """Two modules may share a name, as `time` and `alarm.time` do."""
        memory, key = self.memory, self._name(name)
        tables = memory.find(self._name("__name__"), self._name(module))
        dicts = [memory.entries(at - 12) for table in tables for at in memory.find(table)]
        return _only((members[key] for members in dicts if key in members), f"{module}.{name}")

    def _type(self, name: str) -> int:
        """Some module's table pairs the name with the type, which holds that name too."""
        memory, key = self.memory, self._name(name)
        values = {memory.word(at + 4) for at in memory.find(key)}
        objects = (at for at in values if XIP <= at < XIP + len(memory.flash) - 8)
        return _only((at for at in objects if name_word(memory.half(at + 6)) == key), name)

    def _code(self, function: int) -> int:
        return self.memory.word(function + 4) & ~1

    def _is(self, place: int, pattern: _Pattern) -> bool:
        return self.memory.half(place) & pattern[0] == pattern[1]

    def _near(self, place: int, pattern: _Pattern) -> Iterator[int]:
        return (at for at in range(place, place + _NEAR, 2) if self._is(at, pattern))

    def _next(self, place: int, pattern: _Pattern) -> int:
        for found in self._near(place, pattern):
            return found
        raise UnreadableError(f"this firmware's code at {place:#x} is not as expected")

    def _callee(self, call: int) -> int:
        distance = (self.memory.half(call) & 0x7FF) << 12 | (
            self.memory.half(call + 2) & 0x7FF
        ) << 1
        return call + 4 + distance - (distance & 0x400000) * 2

    def _constant(self, load: int) -> int:
        return (load + 4 & ~3) + 4 * (self.memory.half(load) & 0xFF)

    def _field(self, access: int) -> int:
        return self.state + 4 * (self.memory.half(access) >> 6 & 31)

    def _loads(self, value: int, then: _Pattern, what: str) -> list[int]:
        """The instructions that load this constant. `then` tells them from data that looks so."""
        loads = [
            place
            for constant in self.memory.find(value)
            for place in range(max(XIP, constant - _REACH), constant, 2)
            if self._is(place, _LOAD_CONSTANT)
            and self._constant(place) == constant
            and any(self._near(place, then))
        ]
        if not loads:
            raise UnreadableError(f"the {what} was not found in this firmware")
        return loads

    def _size_register(self, place: int) -> int | None:
        """m_malloc_fail(size) raises at once, having put its argument aside in this register."""
        for start in self._near(place - _NEAR, _PROLOGUE):
            if self._is(start + 2, _KEEP_ARGUMENT):
                return self.memory.half(start + 2) & 7
        return None


@cache
def landmarks_of(firmware: bytes) -> Landmarks:
    return Landmarks(firmware)


def _only(places: Iterable[int], what: str) -> int:
    found = list(places)
    if len(found) != 1:
        raise UnreadableError(f"the {what} was found {len(found)} times in this firmware")
    return found[0]
