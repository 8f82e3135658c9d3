"""Loads the opponent's machinery so that it leaves the heap in one piece.

Loading a module makes as much garbage as code. With a collection before each, the next one fills
the holes of the last, and the search gets what is left as a block.
"""

import sys

from gyges_pocket import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.device.parts import Device
    from gyges_pocket.ui.board_screen import Job

_LEAF_FIRST = ("engine.lanes", "engine.evaluation", "engine.groups", "engine.search")


def loading(device: "Device", rules: int, top: str) -> "Job[None]":
    """The weights for these rules, the search, and then the module that uses it."""
    if "gyges_core.engine.weights" not in sys.modules:
        device.tidy()
    from gyges_core.engine.weights import load_weights

    load_weights(rules)
    for name in _LEAF_FIRST + (top,):
        yield
        if "gyges_core." + name not in sys.modules:
            device.tidy()
            __import__("gyges_core." + name)
    device.tidy()


class Stage:
    """Has the search in memory while the coach needs it, and gives the room to the judge after."""

    def __init__(self, device: "Device", rules: int) -> None:
        self._device, self._rules = device, rules
        self._keep: list[str] | None = None
        self._loaded = False

    def __call__(self, searching: bool) -> "Job[None]":
        if not searching:
            self.clear()
        elif not self._loaded:
            self._keep = self._keep or modules.loaded()
            yield from loading(self._device, self._rules, "engine.analysis")
            self._loaded = True

    def clear(self) -> None:
        if self._keep:
            modules.unload(self._keep)
        self._keep, self._loaded = None, False
