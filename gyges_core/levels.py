"""The opponent's levels: 1 to 6 for a caller, and inside the game always in tenths.

docs/benchmarks.md has their strength, and their time on the board.
"""

from .board import GygesError

LOWEST = 10
HIGHEST = 60

# A line for each half level from 1 to 6. The tenths between them are interpolated.
#   noise  how far a move's worth is blurred, in points
#   work   the budget for looking ahead. A unit is about 0.2 ms on the emulated Pico
#   sight  the percent chance of noticing a goal that takes one bounce; each more takes its toll
_STYLES = (
    (1150, 0, 34),
    (1000, 0, 63),
    (850, 0, 85),
    (710, 0, 96),
    (570, 0, 100),
    (275, 0, 100),
    (180, 2800, 100),
    (130, 4600, 100),
    (85, 8500, 100),
    (28, 22000, 100),
    (8, 66000, 100),
)


def tenths_of(level: float) -> int:
    """Raises GygesError unless `level` is one of 1, 1.1, 1.2 ... 6."""
    if type(level) in (int, float) and LOWEST - 1 < level * 10 < HIGHEST + 1:
        tenths = round(level * 10)
        if abs(level * 10 - tenths) < 0.001:  # the board's floats have only 22 bits
            return tenths
    raise GygesError(f"level {level!r} is not from 1 to {HIGHEST // 10}, in tenths")


def style_of(tenths: int) -> "list[int]":
    """The noise, the work and the sight of a level."""
    index, rest = divmod(tenths - LOWEST, 5)
    below, above = _STYLES[index], _STYLES[index + (rest > 0)]
    return [low + (high - low) * rest // 5 for low, high in zip(below, above)]
