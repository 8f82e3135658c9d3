"""A move with its worth, in one small int, so that a list of them sorts and allocates nothing.

    | worth, signed: 11 bits | stage: 2 | the move, as board.pack has it: 18 |

A worth is in *points* to the side that makes the move, 50 to a log-odds.
"""

MOVE_BITS = 18
MOVE = (1 << MOVE_BITS) - 1
WORTH_SHIFT = MOVE_BITS + 2

# How far the search has got with the move. A quiet move that it has not looked at has stage 0.
THREATENING = 1 << MOVE_BITS  # not looked at either, but it threatens a goal
GLANCED = 2 << MOVE_BITS  # one good reply was found, so the worth is at most this
OPENED = 3 << MOVE_BITS  # its best replies are in the tree
STAGE = OPENED

HUNDREDTHS = 2  # of a log-odds, in a point
WIN = 1000  # less the plies that it takes
FORCED_WIN = WIN - 3  # a win in two
DECIDED = 950  # no estimate reaches this


def with_worth(scored: int, worth: int) -> int:
    return worth << WORTH_SHIFT | scored & (STAGE | MOVE)


def best_first(moves: "list[int]") -> "list[int]":
    """Deals the moves into two piles first: the board's sort is quadratic on a sorted list."""
    dealt = moves[::2] + moves[1::2]
    dealt.sort(reverse=True)
    return dealt
