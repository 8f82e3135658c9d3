"""First moves that were worked out on a PC. tools/train/book.py writes a book for each rule set.

A book is a series of pages: a board as its mover sees it, a byte for a length, and so many bytes.
A page serves for its mirror image too. Each move takes three bytes, as board.pack has it.

- The page of a whole board holds its good moves. These pages come first.
- The page of a first row alone holds the eight best moves of that row. A byte follows for each of
  the 90 rows that it may face, in their order, with a bit for each move that is good against it.
"""

from gyges_core.board import SQUARES, THREE_GOALS, Move, const, pack, unpack

from .views import move_in, view_of
from .weights import file_of

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.chance import Chance
    from gyges_core.position import Position

_HEADING = const(10)
_ROWS = const(90)

MIRROR = bytes(square + 5 - square % 6 * 2 for square in range(SQUARES))


def book_move(position: "Position", chance: "Chance") -> "Move | None":
    """One of the book's moves, if it has any."""
    view = view_of(position)
    if position.rules & THREE_GOALS or not all(view[:6]):
        return None
    ways: list[Sequence[int]] = [range(SQUARES), MIRROR]
    if chance.below(2):  # this matters on a board that is its own mirror image
        ways.reverse()
    for way in ways:
        moves = _read(position.rules, [view[square] for square in way])
        if moves:
            start, end, drop = moves[chance.below(len(moves))]
            move = Move(way[start], way[end], None if drop is None else way[drop])
            return move_in(position, pack(move))
    return None


def key_of(cells: "Sequence[int]") -> bytes:
    """A board at the head of its page: two bits for each square."""
    return sum([rings << 2 * at for at, rings in enumerate(cells)]).to_bytes(_HEADING - 1, "big")


def _read(rules: int, cells: "list[int]") -> "list[Move]":
    keys, theirs = [key_of(cells)], cells[-6:]
    if not any(cells[6:-6]) and sorted(theirs) == [1, 1, 2, 2, 3, 3]:
        keys.append(key_of(cells[:6]))
    with open(file_of(rules, ".book"), "rb") as file:
        while heading := file.read(_HEADING):
            page = file.read(heading[-1])
            if heading[:-1] in keys:
                break
        else:
            return []
    good = -1
    if heading[:-1] != keys[0]:
        good, page = page[_number_of(theirs) - _ROWS], page[:-_ROWS]
    moves = [unpack(int.from_bytes(page[at : at + 3], "big")) for at in range(0, len(page), 3)]
    return [move for index, move in enumerate(moves) if good >> index & 1]


def _number_of(row: "list[int]") -> int:
    """How many first rows come before this one."""
    number, ways = 0, _ROWS
    while row:
        number += ways * sum([rings < row[0] for rings in row]) // len(row)
        ways, row = ways * row.count(row[0]) // len(row), row[1:]
    return number
