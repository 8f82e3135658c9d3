"""The search's picture of a position: a plain list, always seen by the mover, who sits at row 0.

A *view* has the rings on the squares, two zeros for the homes, and then how many pieces of each
kind are waiting: the mover's at MINE + rings, which is also their start, and the opponent's at
THEIRS + rings.
"""

from gyges_core.board import NORTH, SQUARES, WAITING, Move, turned, unpack
from gyges_core.position import Position

__all__ = ("MINE", "THEIRS", "view_of", "move_in", "view_after")

MINE = WAITING
THEIRS = WAITING + 3


def view_of(position: Position) -> "list[int]":
    turn, view = position.turn, list(position.cells)
    if turn == NORTH:
        view.reverse()
    return view + [0, 0] + list(position.waiting(turn) + position.waiting(1 - turn))


def move_in(position: Position, scored: int) -> Move:
    """A move in the position's view, in the position's own squares."""
    return turned(unpack(scored)) if position.turn == NORTH else unpack(scored)


def view_after(view: "list[int]", scored: int) -> "list[int]":
    """The view that the opponent has after a move that does not score."""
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
