"""Loads a screen's code, and frees it afterwards, since the whole game does not fit in memory."""

from __future__ import annotations

if False:  # for the type checker
    from typing import Any

    from .device.firmware import Firmware

# Besides main.py and all that it imports, these stay once they are loaded.
STAYING = (
    # The classes of which a State may hold objects.
    "gyges_core.board",
    "gyges_core.rules.routes",
    "gyges_core.position",
    "gyges_core.game",
    "gyges_core.coach.facts",
    "gyges_pocket.storage.match",
    # Parts that only some handhelds have.
    "gyges_pocket.device.five_way",
    "gyges_pocket.device.lcd",
    "gyges_pocket.ui.colour_canvas",
)


class Loader:
    def __init__(self, firmware: Firmware) -> None:
        self._modules, self._gc = firmware.sys.modules, firmware.gc
        self._staying = tuple(self._modules) + STAYING

    def load(self, path: str) -> Any:
        """The class or function at a dotted path."""
        module, _, name = path.rpartition(".")
        return getattr(__import__(module, None, None, (name,)), name)

    def free(self) -> None:
        """Frees each of the game's modules that does not stay, however it was imported."""
        modules = self._modules
        for name in list(modules):
            if name in self._staying or not name.startswith(("gyges_core.", "gyges_pocket.")):
                continue
            if not hasattr(modules[name], "__path__"):  # a package is next to nothing
                package, _, short = name.rpartition(".")
                del modules[name]
                delattr(modules[package], short)
        self._gc.collect()  # now, so that the next code lies together, low in the heap
