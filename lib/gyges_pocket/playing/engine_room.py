"""Loads the opponent's machinery so that it leaves the heap in one piece.

Loading a module makes as much garbage as code. With a collection before each, the next one fills
the holes of the last, and the search gets what is left as a block.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.device.parts import Device
    from gyges_pocket.ui.board_screen import Job

_LEAF_FIRST = ("engine.lanes", "engine.evaluation", "engine.groups", "engine.search")


def loading(device: "Device", rules: int, *more: str) -> "Job[None]":
    """The weights for these rules, the search, and then `more` of the core's modules."""
    if "gyges_core.engine.weights" not in sys.modules:
        device.tidy()
    from gyges_core.engine.weights import load_weights

    load_weights(rules)
    for name in _LEAF_FIRST + more:
        if "gyges_core." + name not in sys.modules:
            yield
            device.tidy()
            __import__("gyges_core." + name)
    device.tidy()
