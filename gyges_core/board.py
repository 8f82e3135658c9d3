"""The board's geometry and the game's vocabulary.

Squares are numbered row by row from South's near left corner. The area behind a side's first
row is its home, which is also the other side's goal:

           37           NORTH_HOME, where South scores
    30 31 32 33 34 35
     .  .  .  .  .  .
     0  1  2  3  4  5
           36           SOUTH_HOME, where North scores
"""

from __future__ import annotations

from collections import namedtuple

if False:  # for the type checker
    from collections.abc import Iterator, Sequence
    from typing import TypeVar

    T = TypeVar("T")


def const(value: T) -> T:
    """The board's compiler folds `_NAME = const(3)` away. Elsewhere it is just a name."""
    return value


SOUTH = 0
NORTH = 1
DRAW = 2
SIDE_NAMES = ("South", "North")

# Rule sets are flags: BEGINNER | THREE_GOALS combines them.
FULL = 0
BEGINNER = 1
THREE_GOALS = 2
RULE_SETS = range(4)  # every combination. The tests hold the opponent and the saves to each

# The opponent's levels, in tenths. engine/levels.py says how each plays.
LOWEST_LEVEL = 10
HIGHEST_LEVEL = 60

SQUARES = 36  # on the board; a number from here up is a home, or a piece that waits there
SOUTH_HOME = SQUARES
NORTH_HOME = SQUARES + 1
WAITING = NORTH_HOME  # a move from home starts at WAITING + rings

Move = namedtuple("Move", ("start", "end", "drop"))  # drop is None unless the move replaces
_NOWHERE = const(63)  # no square; also the mask of a square's six bits
PASS = Move(_NOWHERE, _NOWHERE, None)


class GygesError(ValueError):
    """Input that the game refuses. The message names the cause."""


class UnreadableError(GygesError):
    """Text that does not spell a move, a board or a record."""


class IllegalError(GygesError):
    """A move or a position that breaks a rule."""


def _touching(square: int) -> bytes:
    if square >= SQUARES:
        return bytes(range(6) if square == SOUTH_HOME else range(30, SQUARES))
    around = [square + 6 if square < 30 else NORTH_HOME]
    if square % 6 > 0:
        around.append(square - 1)
    if square % 6 < 5:
        around.append(square + 1)
    around.append(square - 6 if square >= 6 else SOUTH_HOME)
    return bytes(around)


NEIGHBOURS = tuple(_touching(square) for square in range(NORTH_HOME + 1))


def home_of(side: int) -> int:
    return SOUTH_HOME + side


def goal_of(side: int) -> int:
    return NORTH_HOME - side


def rows_from(side: int) -> range:
    """The first square of each row, beginning with the row nearest to `side`."""
    return range(0, SQUARES, 6) if side == SOUTH else range(30, -6, -6)


def shore_of(cells: bytes, side: int) -> int:
    """The first square of the occupied row nearest to `side`; off the board if there is none."""
    if side == SOUTH:
        return (SQUARES - len(cells.lstrip(b"\0"))) // 6 * 6
    return (len(cells.rstrip(b"\0")) - 1) // 6 * 6


def ranks(cells: Sequence[int], side: int, waiting: Sequence[int]) -> Iterator[list[int]]:
    """The shore rule: a side moves a piece from the first of these lists in which any can move.

    They are the starts of the `waiting` pieces, and then of those in each row, nearest first.
    """
    if any(waiting):
        yield [WAITING + rings for rings in (1, 2, 3) if waiting[rings - 1]]
    for first in rows_from(side):
        row = [square for square in range(first, first + 6) if cells[square]]
        if row:
            yield row


def drop_squares(cells: bytes, side: int, their_waiting: Sequence[int]) -> range:
    """The drop rule: the squares, empty or not, that are not behind the other side's shore."""
    if any(their_waiting):
        return range(SQUARES)
    shore = shore_of(cells, 1 - side)
    return range(shore + 6) if side == SOUTH else range(shore, SQUARES)


def opposite(square: int) -> int:
    """The same place as the other side numbers it."""
    if square < SQUARES:
        return SQUARES - 1 - square
    return square ^ 1 if square <= NORTH_HOME else square


def turned(move: Move) -> Move:
    drop = None if move.drop is None else opposite(move.drop)
    return Move(opposite(move.start), opposite(move.end), drop)


def scores(move: Move) -> bool:
    return move.end in (SOUTH_HOME, NORTH_HOME)


def pack_cells(cells: Sequence[int]) -> bytes:
    """A board in nine bytes: two bits for each square, from the lowest up."""
    packed = bytearray(SQUARES // 4)
    for square, rings in enumerate(cells):
        packed[square // 4] |= rings << square % 4 * 2
    return bytes(packed)


def unpack_cells(packed: Sequence[int]) -> list[int]:
    return [packed[square // 4] >> square % 4 * 2 & 3 for square in range(SQUARES)]


def pack(move: Move) -> int:
    """A move in 18 bits, which the board holds without allocating: start, end, drop; six each."""
    return int(move.start << 12 | move.end << 6 | (_NOWHERE if move.drop is None else move.drop))


def unpack(code: int) -> Move:
    """The move in the low 18 bits. Those above are the caller's."""
    drop = code & _NOWHERE
    return Move(code >> 12 & _NOWHERE, code >> 6 & _NOWHERE, None if drop == _NOWHERE else drop)
