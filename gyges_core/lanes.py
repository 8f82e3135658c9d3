"""Lanes: a way to ask one question about up to 25 positions at once.

Lift a piece. Its plain moves differ only in where it stops, and its replacements of one piece only
in where that is dropped. So such a *group* of moves is one board and a *guest*: a piece that may
stand on any of some empty squares. Give each empty square a bit, its *lane*. A small int is then a
set of squares, and equally the set of positions with the guest on those squares:

    . s .       A 2 on P lands on the piece Q in every lane but b, where the guest is in the way.
    P b Q       It lands on the guest in the lanes s: the squares where it would otherwise stop.
    . s .

The prover asks in which lanes a goal is possible (groups.py). The evaluation asks in which lanes
each piece is reached (engine/reach.py).
"""

from .board import SOUTH, SQUARES, rows_from

if False:  # for the type checker
    from collections.abc import Callable, Sequence

NOWHERE = SQUARES + 2  # an index past the squares and the two homes


class Lanes:
    """The lanes of one board. The lowest are those nearest to `side`."""

    def __init__(self, cells: "Sequence[int]", side: int = SOUTH) -> None:
        self.bit = bit = [0] * (NOWHERE + 1)  # each empty square's lane
        self.rows = [0] * 6  # the lanes of each row
        lane = 1
        for first in rows_from(side):
            lowest = lane
            for square in range(first, first + 6):
                if not cells[square]:
                    bit[square] = lane
                    lane <<= 1
            self.rows[first // 6] = lane - lowest
        self.spare = lane  # for the square of a piece that is lifted later

    def within(self, squares: range) -> int:
        """The lanes of some whole rows."""
        return sum(self.rows[squares.start // 6 : squares.stop // 6])

    def shore(
        self, cells: "Sequence[int]", side: int, live: int, can_move: "Callable[[int], int]"
    ) -> "tuple[list[tuple[int, int]], int]":
        """The shore rule of board.ranks, for the `live` lanes at once.

        Returns the square of each piece that may be on the shore, with the lanes in which it is;
        and the lanes in which the guest is. `can_move` gives the lanes in which a piece has a move.
        """
        pieces: list[tuple[int, int]] = []
        guests = 0
        for first in rows_from(side):
            if not live:
                break
            before, stuck, row = len(pieces), live, self.rows[first // 6]
            for square in range(first, first + 6):
                if cells[square]:
                    pieces.append((square, live))
                    stuck = stuck and stuck & ~can_move(square)
            guests |= live & row
            # Alone in a row, the guest can always move along it.
            live = stuck if len(pieces) > before else live & ~row
        return pieces, guests
