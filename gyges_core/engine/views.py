"""The search's picture of a position: a plain list, always seen by the mover, who sits at row 0.

A *view* has the rings on 36 squares, two zeros for the homes, and then how many pieces of each
kind are waiting: the mover's at MINE + rings, the opponent's at THEIRS + rings.
"""

from gyges_core.board import NORTH, SOUTH_HOME, WAITING
from gyges_core.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MINE = 37
THEIRS = 40


def view_of(position: Position) -> "list[int]":
    view = list(position.cells)
    turn = position.turn
    if turn == NORTH:
        view.reverse()
    return view + [0, 0] + list(position.waiting(turn) + position.waiting(1 - turn))


def ranks(view: "list[int]") -> "Iterator[list[int]]":
    """The starts of the pieces at home, and then in each row that has any."""
    if view[MINE + 1] or view[MINE + 2] or view[MINE + 3]:
        yield [WAITING + rings for rings in (1, 2, 3) if view[MINE + rings]]
    row: list[int] = []
    for square in range(36):
        if view[square]:
            row.append(square)
        if row and square % 6 == 5:
            yield row
            row = []


def lift(view: "list[int]", start: int) -> "tuple[list[int], int, int]":
    """The view without a piece, the square that the piece sets out from, and its rings."""
    lifted = view[:]
    if start < 36:
        lifted[start] = 0
        return lifted, start, view[start]
    lifted[MINE + start - WAITING] -= 1
    return lifted, SOUTH_HOME, start - WAITING


def view_after(view: "list[int]", move: int) -> "list[int]":
    """The view that the opponent has after a packed move that does not score."""
    end, drop = move >> 6 & 63, move & 63
    view, _, rings = lift(view, move >> 12 & 63)
    if drop < 36:
        view[drop] = view[end]
    view[end] = rings
    after = view[:36]
    after.reverse()
    return after + [0, 0] + view[THEIRS + 1 :] + view[MINE + 1 : THEIRS + 1]
