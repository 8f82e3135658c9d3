"""How the board's instances and classes appear on the PC.

A view belongs to a subclass of the PC's class of the same module and name, and is never
initialised. Its data comes from the board, and its methods and properties from the PC.
"""

import builtins
import importlib
from collections import namedtuple
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .objects import Snapshot

_IMMUTABLE, _MUTABLE = (tuple, str, bytes, int, frozenset), (list, dict, set, bytearray)
CONTAINERS = _IMMUTABLE + _MUTABLE
_ANCHOR = "_anchor_on_the_board"
_HEAP_TYPE = 1 << 9  # in a class's __flags__: it is not built into CPython

_tuple_classes: dict[tuple[str, tuple[str, ...]], type] = {}


@dataclass
class Anchor:
    """Where a view's instance is, and the memory to read it from."""

    address: int
    snapshot: Callable[[], "Snapshot"]


@dataclass(frozen=True)
class Opaque:
    """A generator, a function, a piece of hardware: only the name of its type is known."""

    address_on_the_board: int


@cache
def opaque_class(name: str) -> type:
    return type(name, (Opaque,), {})


@cache
def native_class(name: str) -> type:
    found = getattr(builtins, name, None)
    return found if isinstance(found, type) else type(name, (), {})


@cache
def pc_class(module: str | None, name: str) -> type | None:
    if module in (None, "__main__"):  # the PC's __main__ is another program
        return None
    try:
        found = getattr(importlib.import_module(str(module)), name, None)
    except ImportError:
        return None
    return found if isinstance(found, type) else None


@cache
def stand_in(module: str | None, name: str, parents: tuple[type, ...]) -> type:
    """For a class that only the board has."""
    return type(name, parents, {"__module__": module})


def tuple_class(name: str, fields: tuple[str, ...], homes: Callable[[], list[str]]) -> type:
    """The PC's namedtuple from one of the modules `homes()`, or else one like it."""
    if (name, fields) not in _tuple_classes:
        found = (pc_class(module, name) for module in homes())
        alike = (cls for cls in found if cls and getattr(cls, "_fields", None) == fields)
        _tuple_classes[name, fields] = next(alike, None) or namedtuple(name, fields, rename=True)
    return _tuple_classes[name, fields]


def make(cls: type, anchor: Anchor, contents: Any = None) -> Any:
    """`contents` are for a class that extends one of the CONTAINERS."""
    native: Any = next(base for base in cls.__mro__ if not base.__flags__ & _HEAP_TYPE)
    arguments = [contents] if issubclass(cls, _IMMUTABLE) else []
    view = native.__new__(_view_class(cls), *arguments)
    if issubclass(cls, _MUTABLE):
        native.__init__(view, contents)
    object.__setattr__(view, _ANCHOR, anchor)
    return view


def anchor_of(view: object) -> Anchor:
    anchor: Anchor = object.__getattribute__(view, _ANCHOR)
    return anchor


@cache
def _view_class(cls: type) -> type:
    def get(view: object, name: str) -> Any:
        if name == "__class__":
            return cls
        anchor = anchor_of(view)
        snapshot = anchor.snapshot()
        assigned, own = snapshot.assigned(anchor.address), snapshot.namespace(anchor.address)
        if name == "__dict__":
            return {key: snapshot.value(word) for key, word in own.items()} | assigned
        if name in assigned:
            return assigned[name]
        if name in own:
            return snapshot.value(own[name])
        if word := snapshot.inherited(anchor.address, name):
            value = snapshot.value(word)
            if not (isinstance(value, Opaque) and hasattr(cls, name)):
                return value
        return object.__getattribute__(view, name)

    def put(view: object, name: str, value: object) -> None:
        """A pure method may still keep its answer for next time."""
        anchor = anchor_of(view)
        anchor.snapshot().assigned(anchor.address)[name] = value

    def new(_: type, *arguments: Any, **keywords: Any) -> Any:
        """`type(self)(...)` in a method makes an ordinary object."""
        return cls(*arguments, **keywords)

    members = {"__getattribute__": get, "__setattr__": put, "__new__": new}
    return type(cls.__name__, (cls,), {**members, "__module__": cls.__module__})
