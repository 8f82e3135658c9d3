"""Reads the evaluation's weights, which tools/fit.py writes to weights.bin."""

import struct

from gyges_core.board import BEGINNER

from .evaluation import WEIGHT_COUNT

FILE = __file__[: __file__.rfind("weights.")] + "weights.bin"
LAYOUT = f"<{WEIGHT_COUNT}h"  # once for the full rules, then once for the beginner rules

_loaded: "dict[int, list[int]]" = {}


def load_weights(rules: int) -> "list[int]":
    """Only the set last asked for stays in memory."""
    which = rules & BEGINNER
    if which not in _loaded:
        _loaded.clear()
        with open(FILE, "rb") as file:
            file.seek(which * WEIGHT_COUNT * 2)
            _loaded[which] = list(struct.unpack(LAYOUT, file.read(WEIGHT_COUNT * 2)))
    return _loaded[which]
