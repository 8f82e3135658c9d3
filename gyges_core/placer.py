"""The opponent's part in a free set-up."""

from .board import NORTH
from .chance import Chance
from .evaluation import SCORE_SHIFT, Scorer
from .setups import Placement
from .weights import load_weights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_TRIES = 30
_ANY_ROW = [3, 2, 1, 1, 2, 3]  # stands for the other side's: two first rows barely interact


def choose_placing(placement: Placement, chance: Chance) -> "Generator[None, None, tuple[int, int]]":
    """A square and the rings to put on it, from the best of a few ways to finish the row."""
    weights = load_weights(placement.rules)
    squares = placement.squares()
    best = (-9999, 0, 0)
    for _ in range(_TRIES):
        cells, hand = list(placement.cells), placement.in_hand()
        for square in squares:
            cells[square] = hand.pop(chance.below(len(hand)))
        row = [cells[square] for square in placement.row()]
        if placement.turn == NORTH:
            row.reverse()
        scorer = Scorer([0] + row[1:] + [0] * 24 + _ANY_ROW + [0] * 8, weights)
        worth = scorer.score(row[0], scorer.bit[0], 63, wary=False)[0] >> SCORE_SHIFT
        square = squares[chance.below(len(squares))]
        best = max(best, (worth, square, cells[square]))
        yield
    return best[1], best[2]
