"""Gives back the memory of modules that were needed only for a while."""

import sys

# What nearly every screen needs stays once it is loaded. Only objects of these modules may be
# handed from one screen to its successor: another module, loaded again, has new classes.
_STAYING = (
    "gyges_core.board",
    "gyges_core.engine.levels",
    "gyges_core.game",
    "gyges_core.position",
    "gyges_core.routes",
    "gyges_pocket.storage.match",
    "gyges_pocket.ui.board_screen",
    "gyges_pocket.ui.board_view",
    "gyges_pocket.ui.scene",
    "gyges_pocket.ui.screen",
)


class Borrowed:
    """What is imported inside `with Borrowed():` is given back at its end."""

    def __enter__(self) -> None:
        self._keep = loaded()

    def __exit__(self, cause: object, *_: object) -> None:
        if cause is not GeneratorExit:  # a dropped task ends at any moment, or on the board never
            unload(self._keep)


def loaded() -> "list[str]":
    return list(sys.modules)


def unload(keep: "list[str]") -> None:
    """Forgets the game's modules that have been loaded since `keep` was taken from `loaded`."""
    for name in loaded():
        ours = name.startswith("gyges_core.") or name.startswith("gyges_pocket.")
        if ours and name not in keep and name not in _STAYING:
            forget(name)


def forget(name: str) -> None:
    """A package stays, since it holds the modules that do."""
    if name in sys.modules and not hasattr(sys.modules[name], "__path__"):
        package, _, short = name.rpartition(".")
        del sys.modules[name]
        try:
            delattr(sys.modules[package], short)
        except (AttributeError, KeyError):
            pass  # its import failed
