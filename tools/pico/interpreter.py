"""One run of the board's interpreter, from its start to its end: its strings, heap and modules.

boot.py, code.py and the REPL each have a run of their own.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .landmarks import Landmarks
from .memory import SRAM, Memory, UnreadableError, is_name

_BLOCK = 16  # bytes of heap, for which the allocation table has two bits
_STARTS_AN_OBJECT = 1  # the lower of them
_STATE_SIZE = 2048  # more than enough to reach the heap's part of the interpreter's state


@dataclass(frozen=True)
class Modules:
    """Names of modules whose globals are still on the heap after a collection."""

    twice: list[str]  # two or more copies are
    dropped: list[str]  # a copy is that sys.modules does not hold


class Interpreter:
    def __init__(self, landmarks: Landmarks, memory: Memory) -> None:
        """`memory` is from the moment of its start."""
        self._landmarks = landmarks
        self._names = list(landmarks.names)
        self.pystack_start, end, top = memory.words(landmarks.pystack, 3)
        if not SRAM <= self.pystack_start == top < end:
            raise UnreadableError("the pystack was not found in this firmware")
        self.pystack_size = end - top
        self._first_area, self._pool_field = _find_heap(landmarks, memory)

    def name(self, memory: Memory, number: int) -> str:
        if number >= len(self._names):
            self._read_names(memory)
        if number >= len(self._names):
            raise UnreadableError(f"there is no interned string {number}")
        return self._names[number]

    def interned(self, memory: Memory) -> list[str]:
        """The strings that have been interned since the start. They are never freed."""
        self._read_names(memory)
        return self._names[len(self._landmarks.names) :]

    def _read_names(self, memory: Memory) -> None:
        self._names += memory.names(memory.word(self._landmarks.last_pool), len(self._names))

    def attributes(self, memory: Memory, holder: int) -> dict[str, int]:
        """The entries of a namespace or an instance, by name."""
        entries = memory.entries(holder).items()
        return {self.name(memory, key >> 4): word for key, word in entries if is_name(key)}

    def named(self, memory: Memory, namespace: int, key: str = "__name__") -> str | None:
        """The interned string that a namespace holds under this key."""
        word = self.attributes(memory, namespace).get(key, 0)
        return self.name(memory, word >> 4) if is_name(word) else None

    def is_allocated(self, memory: Memory, address: int) -> bool:
        """Whether an object of the heap begins here."""
        area = self._first_area
        while area:
            following, table = memory.words(area, 2)
            start, end = memory.words(area + self._pool_field, 2)
            if start <= address < end:
                block, within = divmod(address - start, _BLOCK)
                (bits,) = memory.read(table + block // 4, 1)
                return not within and bool(bits >> 2 * (block % 4) & _STARTS_AN_OBJECT)
            area = following
        return False

    def loaded(self, memory: Memory) -> list[int]:
        """The globals of each module in sys.modules."""
        modules = memory.entries(self._landmarks.modules).values()
        return [memory.word(module + 4) for module in modules]

    def modules(self, memory: Memory) -> Modules:
        """`memory` is from just after a collection."""
        alive, loaded = dict(self._namespaces(memory)), self.loaded(memory)
        return Modules(
            sorted(name for name, count in Counter(alive.values()).items() if count > 1),
            sorted({name for namespace, name in alive.items() if namespace not in loaded}),
        )

    def _namespaces(self, memory: Memory) -> Iterator[tuple[int, str]]:
        """A function keeps its module's globals alive but not the module, so look for dicts."""
        for address in memory.find(self._landmarks.dict_type, in_ram=True):
            # A list that begins with the type `dict` starts as a dict does, but has no table.
            parts = (address, memory.word(address + 12))
            if all(self.is_allocated(memory, part) for part in parts):
                try:
                    name = self.named(memory, address)
                except UnreadableError:
                    continue
                if name:
                    yield address, name


def _find_heap(landmarks: Landmarks, memory: Memory) -> tuple[int, int]:
    """The heap's first area, and where in an area its bounds are: 10 has a field more than 9."""
    for area in range(landmarks.modules, landmarks.state + _STATE_SIZE, 4):
        following, table, table_size = memory.words(area, 3)
        for field in (16, 20):
            start, end = memory.words(area + field, 2)
            if not following and SRAM <= table < start < end == start + table_size * 4 * _BLOCK:
                return area, field
    raise UnreadableError("the heap was not found in this firmware")
