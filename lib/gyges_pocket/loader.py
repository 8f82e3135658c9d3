"""Loads a screen's code, and frees it afterwards, since the whole game does not fit in memory."""

from __future__ import annotations

from micropython import const

from gyges_pocket import FOLDER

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
    # It is tiny, and most screens import it.
    "gyges_pocket.searches",
    # Parts that only some handhelds have.
    "gyges_pocket.device.five_way",
    "gyges_pocket.device.lcd",
)

_IS_SOURCE = __file__.endswith(".py")
_MOST_COMPILED = const(32)  # a game's worth


class Loader:
    def __init__(self, firmware: Firmware) -> None:
        self._compiled: set[str] = set()  # from source: each module that has come and gone
        self._modules = firmware.sys.modules
        self._staying = tuple(self._modules) + STAYING

    def screen(self, name: str) -> Any:
        return _load("screens/__init__.pyi", "gyges_pocket.screens", name)

    def search(self, name: str) -> Any:
        return _load("searches.pyi", "gyges_pocket", name)

    def rehearse(self) -> None:
        """Loads a game's code and frees it again, while the player reads the title.

        The rules then stay. And the firmware keeps every name that it reads, in tables of which the
        last is one block of 8 KB. This makes it take that block while there is still one free.
        """
        present = tuple(self._modules)
        self.screen("Play")
        self.free(present)
        if not _IS_SOURCE:  # which has enough names already
            self.search("reply")
            self.free(present)

    def free(self, but: tuple[str, ...] = ()) -> None:
        """Frees each of the game's modules that does not stay, however it was imported."""
        modules = self._modules
        for name in list(modules):
            if name in self._staying or name in but or not name.startswith("gyges_"):
                continue
            if not hasattr(modules[name], "__path__"):  # a package is next to nothing
                package, _, short = name.rpartition(".")
                del modules[name]
                delattr(modules[package], short)
                if _IS_SOURCE:
                    self._compiled.add(name)

    def is_worn(self) -> bool:
        """Whether the game should start afresh at the title, to forget what it has compiled.

        The tables have room for about 2,500 names. Compiled code has fewer, but source also has
        those of its locals, constants and types.
        """
        return len(self._compiled) > _MOST_COMPILED


def _load(listing: str, package: str, name: str) -> Any:
    """Follows the line `from MODULE import NAME as NAME` in a package's list."""
    wanted = f" import {name} as ".encode()
    with open(FOLDER + listing, "rb") as file:
        for line in file:
            if wanted in line:
                module = str(line.split()[1], "ascii")
                break
        else:
            raise ImportError(f"{name} is not in {listing}")
    module = package + module if module.startswith(".") else module
    return getattr(__import__(module, None, None, [name]), name)
