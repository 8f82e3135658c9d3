"""The opponent's part in a free set-up."""

from gyges_core.chance import Chance
from gyges_core.placement import Placement

# The best quarter by tools/train/rank_rows.py. A row's mirror is as good, so sides need no care.
_ROWS = "132123 133212 212133 112332 213123 312213 213132 312123 213213 311223 211332 321123"


def choose_placing(placement: Placement, chance: Chance) -> "tuple[int, int]":
    """A square and the rings to put on it, on the way to one of the good rows."""
    cells, row, squares = placement.cells, placement.row(), placement.squares()
    square = squares[chance.below(len(squares))]
    options = []
    for text in _ROWS.split():
        rings = [int(number) for number in text]
        for way in (rings, rings[::-1]):
            if all(cells[at] in (0, wanted) for at, wanted in zip(row, way)):
                options.append(way[square - row[0]])
    options = options or placement.in_hand()
    return square, options[chance.below(len(options))]
