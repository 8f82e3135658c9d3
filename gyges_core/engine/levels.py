"""The levels as the player meets them. The screens import this without the opponent."""

from gyges_core.board import GygesError

NAMES = ("Child", "Novice", "Casual", "Keen", "Club", "Master")
LOWEST = 10  # in tenths, as is every level inside the game
HIGHEST = 10 * len(NAMES)


def tenths_of(level: float) -> int:
    """Raises GygesError unless `level` is one of 1, 1.1, 1.2 ... 6."""
    if type(level) in (int, float) and LOWEST - 1 < level * 10 < HIGHEST + 1:
        tenths = round(level * 10)
        if abs(level * 10 - tenths) < 0.001:  # the board's floats have only 22 bits
            return tenths
    raise GygesError(f"level {level!r} is not from 1 to {len(NAMES)}, in tenths")
