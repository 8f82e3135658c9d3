"""Turns the MicroPython objects in one copy of the board's memory into Python's own."""

import array
import struct
from collections.abc import Callable
from typing import Any

from . import views
from .interpreter import Interpreter
from .memory import FALSE, LOCALS, NONE, PARENT, TRUE, Memory, is_name, small_int

_CONSTANTS = {NONE: None, FALSE: False, TRUE: True}
_FLOAT_BIAS = 0x80800000
_WRITTEN_IN_PYTHON = 0x200  # a type's flag
_NATIVE_PART = 16  # where an instance keeps the list, say, that its class extends
_FIELDS = 52  # where a namedtuple's type keeps their number, and then their names
_ELEMENTS = {1: "B", ord("l"): "i", ord("L"): "I"}  # the board's type codes that differ from ours


class Snapshot:
    """`follow` makes the view of an instance. By default that stays with this snapshot."""

    def __init__(
        self,
        interpreter: Interpreter,
        memory: Memory,
        follow: Callable[[type, int], Any] | None = None,
    ) -> None:
        self._interpreter, self._memory = interpreter, memory
        self._follow = follow or self._fixed_view
        self._values: dict[int, Any] = {}
        self._namespaces: dict[int, dict[str, int]] = {}
        self._assigned: dict[int, dict[str, Any]] = {}

    def value(self, word: int) -> Any:
        if word & 1:
            return small_int(word)
        if word in _CONSTANTS:
            return _CONSTANTS[word]
        if is_name(word):
            return self._interpreter.name(self._memory, word >> 4)
        if word & 2:
            return struct.unpack("<f", struct.pack("<I", word - _FLOAT_BIAS & 0xFFFFFFFC))[0]
        if word not in self._values:
            self._values[word] = self._object(word)
        return self._values[word]

    def namespace(self, holder: int) -> dict[str, int]:
        if holder not in self._namespaces:
            self._namespaces[holder] = self._interpreter.attributes(self._memory, holder)
        return self._namespaces[holder]

    def assigned(self, instance: int) -> dict[str, Any]:
        """What code on the PC has stored in an instance. The board never sees it."""
        return self._assigned.setdefault(instance, {})

    def inherited(self, instance: int, name: str) -> int | None:
        """What the instance's classes on the board hold under this name."""
        kinds = [self._memory.word(instance)]
        while kinds:
            kind = kinds.pop(0)
            if self._is_python(kind):
                if word := self._class_namespace(kind).get(name):
                    return word
                kinds[:0] = self._parents(kind)
        return None

    def _object(self, address: int) -> Any:
        memory = self._memory
        kind = memory.word(address)
        if self._is_python(kind):
            return self._instance(self.value(kind), address)
        name = self._type_name(kind)
        match name:
            case "str" | "bytes":
                size, data = memory.words(address + 8, 2)
                text = memory.read(data, size)
                return text if name == "bytes" else text.decode(errors="replace")
            case "bytearray" | "array" | "memoryview":
                return self._buffer(name, address)
            case "int":
                flags, count, digits = memory.words(address + 4, 3)
                size = int.from_bytes(memory.read(digits, 2 * count), "little")
                return -size if flags & 1 else size
            case "range":
                return range(*struct.unpack("<3i", memory.read(address + 4, 12)))
            case "tuple":
                return tuple(self._items(address))
            case "list":
                count, table = memory.words(address + 8, 2)
                items: list[Any] = self._values.setdefault(address, [])  # it may hold itself
                items += map(self.value, memory.words(table, count))
                return items
            case "dict" | "OrderedDict":
                mapping: dict[Any, Any] = self._values.setdefault(address, {})
                for key, word in memory.entries(address).items():
                    mapping[self.value(key)] = self.value(word)
                return mapping
            case "set" | "frozenset":
                return (set if name == "set" else frozenset)(
                    map(self.value, memory.members(address))
                )
            case "type":
                return self._class(address)
        if self._is_namedtuple(kind):
            return self.value(kind)._make(self._items(address))
        return views.opaque_class(name)(address)

    def _items(self, address: int) -> list[Any]:
        words = self._memory.words(address + 8, self._memory.word(address + 4))
        return [self.value(word) for word in words]

    def _buffer(self, name: str, address: int) -> Any:
        code, count, data = self._memory.words(address + 4, 3)
        items = array.array(_ELEMENTS.get(code & 0x7F) or chr(code & 0x7F))
        skipped = code >> 8 if name == "memoryview" else 0
        items.frombytes(self._memory.read(data + skipped * items.itemsize, count * items.itemsize))
        return (
            items if name == "array" else (bytearray if name == "bytearray" else memoryview)(items)
        )

    def _instance(self, cls: type, address: int) -> Any:
        if not issubclass(cls, views.CONTAINERS):
            return self._follow(cls, address)
        contents = self.value(self._memory.word(address + _NATIVE_PART))
        return views.make(cls, views.Anchor(address, lambda: self), contents)

    def _fixed_view(self, cls: type, address: int) -> Any:
        return views.make(cls, views.Anchor(address, lambda: self))

    def _class(self, kind: int) -> type:
        name = self._type_name(kind)
        if self._is_python(kind):
            module = self.value(self._class_namespace(kind).get("__module__", NONE))
            parents = tuple(self.value(parent) for parent in self._parents(kind))
            return views.pc_class(module, name) or views.stand_in(module, name, parents)
        if self._is_namedtuple(kind):
            numbers = self._memory.words(kind + _FIELDS + 4, self._memory.word(kind + _FIELDS))
            fields = tuple(self._interpreter.name(self._memory, number) for number in numbers)
            return views.tuple_class(name, fields, lambda: self._homes(name, kind))
        return views.native_class(name)

    def _homes(self, name: str, kind: int) -> list[str]:
        """The modules that hold this namedtuple's type, which does not know its own."""
        modules = [self.namespace(module) for module in self._interpreter.loaded(self._memory)]
        return [self.value(names["__name__"]) for names in modules if names.get(name) == kind]

    def _class_namespace(self, kind: int) -> dict[str, int]:
        return self.namespace(self._memory.slot(kind, LOCALS))

    def _parents(self, kind: int) -> list[int]:
        memory = self._memory
        parent = memory.slot(kind, PARENT)
        if parent and self._type_name(memory.word(parent)) == "tuple":
            return list(memory.words(parent + 8, memory.word(parent + 4)))
        return [parent] if parent else []

    def _type_name(self, kind: int) -> str:
        return self._interpreter.name(self._memory, self._memory.half(kind + 6))

    def _is_python(self, kind: int) -> bool:
        return bool(self._memory.half(kind + 4) & _WRITTEN_IN_PYTHON)

    def _is_namedtuple(self, kind: int) -> bool:
        return [self._type_name(parent) for parent in self._parents(kind)] == ["tuple"]
