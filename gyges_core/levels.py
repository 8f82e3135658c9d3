"""The opponent's levels: 1 to 6 for a caller, and inside the game always in tenths."""

from .board import GygesError

LOWEST = 10
HIGHEST = 60


def tenths_of(level: float) -> int:
    """Raises GygesError unless `level` is one of 1, 1.1, 1.2 ... 6."""
    if type(level) in (int, float) and LOWEST - 1 < level * 10 < HIGHEST + 1:
        tenths = round(level * 10)
        if abs(level * 10 - tenths) < 0.001:  # the board's floats have only 22 bits
            return tenths
    raise GygesError(f"level {level!r} is not from 1 to {HIGHEST // 10}, in tenths")
