"""Gives back the memory of modules that are needed only for a while."""

import sys

_PASSING = (
    "gyges_pocket.screens.",
    "gyges_pocket.device.settings_file",
    "gyges_core.coach.review",
    "gyges_core.engine.placer",
    "gyges_core.setups",
)


def loaded() -> "list[str]":
    return [name for name in sys.modules if any(name.startswith(start) for start in _PASSING)]


def unload(keep: "list[str]") -> None:
    for name in loaded():
        if name not in keep:
            package, _, module = name.rpartition(".")
            del sys.modules[name]
            if hasattr(sys.modules[package], module):
                delattr(sys.modules[package], module)
