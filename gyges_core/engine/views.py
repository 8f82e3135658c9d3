"""The search's positions and moves, in forms that allocate little.

A *view* is a position as a list, always seen by the mover, who sits at row 0. It has the
rings on the squares, two zeros for the homes, and then how many pieces of each kind are waiting:
the mover's at MINE + rings, which is also their start, and the opponent's at THEIRS + rings.

A *scored* move is one small int, so that a list sorts by worth:

    | worth, signed: 11 bits | stage: 2 | the move, as board.pack has it: 18 |

A worth is in *points* to the mover, 50 to a log-odds.
"""

from __future__ import annotations

from gyges_core.board import NORTH, SOUTH, SQUARES, WAITING, Move, turned, unpack
from gyges_core.position import Position

MOVE_BITS = 18
MOVE = (1 << MOVE_BITS) - 1
WORTH_SHIFT = MOVE_BITS + 2

# How far the search has got with the move. An untried, quiet move has stage 0.
THREATENING = 1 << MOVE_BITS  # untried, and it threatens a goal
FORGOTTEN = 2 << MOVE_BITS  # tried, but its replies have made way for others
OPENED = 3 << MOVE_BITS  # some of its replies are in the tree
STAGE = OPENED

HUNDREDTHS = 2  # of a log-odds, in a point
WIN = 1000  # less the plies that it takes
FORCED_WIN = WIN - 3  # a win in two
DECIDED = 950  # no estimate reaches this


def with_worth(scored: int, worth: int) -> int:
    return worth << WORTH_SHIFT | scored & (STAGE | MOVE)


def trim(moves: list[int], keep: int, threats: int) -> None:
    """Leaves the best, and then the best other threats. In place, since large blocks are scarce."""
    moves.sort(reverse=True)
    moves[keep:] = [move for move in moves[keep:] if move & THREATENING][:threats]


MINE = WAITING
THEIRS = WAITING + 3


def view_of(position: Position) -> list[int]:
    turn, view = position.turn, list(position.cells)
    if turn == NORTH:
        view.reverse()
    return view + [0, 0] + list(position.waiting(turn) + position.waiting(1 - turn))


def position_of(view: list[int], rules: int) -> Position:
    """With its mover as South, so that squares are numbered as in the view."""
    return Position(view[:SQUARES], SOUTH, rules, view[MINE + 1 :])


def may_be_in_book(view: list[int]) -> bool:
    """At a start, or on the default row. Only then is its code loaded."""
    return view[:6] == [3, 2, 1, 1, 2, 3] or all(view[:6]) and not any(view[6:30])


def move_in(position: Position, scored: int) -> Move:
    """A move of the position's view, in its own squares."""
    return turned(unpack(scored)) if position.turn == NORTH else unpack(scored)


def view_after(view: list[int], scored: int) -> list[int]:
    """The opponent's view after a move that does not score."""
    start, end, drop = unpack(scored)
    after = view[:]
    after[MINE + 1 :] = view[THEIRS + 1 :] + view[MINE + 1 : THEIRS + 1]
    if start < SQUARES:
        rings, after[start] = view[start], 0
    else:
        rings = start - WAITING
        after[THEIRS + rings] -= 1
    if drop is not None:
        after[drop] = view[end]
    after[end] = rings
    after[:SQUARES] = after[SQUARES - 1 :: -1]
    return after
