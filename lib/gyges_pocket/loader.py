"""Loads code when it is needed, and frees it afterwards. Only app.py and main.py use this.

The whole game does not fit in the Pico's memory. A module declares what it needs in the usual way,
by importing it. Loading one module therefore loads a set of them, which goes on top of a stack.
Sets are freed from the top, so a module never outlives one that it imports.

Once its module is freed, no object of a class may be left, or the next load would put a second
copy of that code beside the first. The monkey and the tests check that.
"""

import sys

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any


# Once loaded, these stay. So a match may be handed from one screen to the next.
_STAYING = (
    "gyges_core",
    "gyges_core.board",
    "gyges_core.routes",
    "gyges_core.position",
    "gyges_core.game",
    "gyges_pocket.storage.match",
    "gyges_pocket.storage.move_codes",  # it is tiny, and opening or saving any game needs it
)


class Loader:
    """What was imported before it was made stays for good."""

    def __init__(self, collect: "Callable[[], object]") -> None:
        self.loaded: list[str] = []  # the stack
        self._collect = collect

    def find(self, path: str, stays: bool = False) -> "Any":
        """Loads the class or function at a path within gyges_pocket, or at one from gyges_core.

        One that `stays` is a part that only some handhelds have.
        """
        module, _, name = path.rpartition(".")
        if not module.startswith("gyges_core."):
            module = "gyges_pocket." + module
        if module not in sys.modules:
            before = sys.modules.copy()
            self._collect()  # so that the new code lies together, low in the heap
            try:
                __import__(module)
            finally:
                for each in () if stays else sys.modules:
                    if each not in before and each.startswith("gyges_") and each not in _STAYING:
                        self.loaded.append(each)
        return getattr(sys.modules[module], name)

    def free(self, keep: int) -> None:
        """Frees all but the first `keep` modules."""
        while len(self.loaded) > keep:
            name = self.loaded.pop()
            sys.modules.pop(name, None)
            package, _, short = name.rpartition(".")
            if hasattr(sys.modules.get(package), short):
                delattr(sys.modules[package], short)
