"""What was worked out on a PC: good first rows, and books of first moves.

tools/train/book.py writes them. Each is a series of pages: a packed board as its mover sees
it, a byte for a length, and so many bytes. A page serves for its mirror image too. Each move takes
three bytes, as board.pack has it.

- The page of a whole board holds its good moves. These pages come first.
- The page of a first row alone holds the eight best moves of that row. A byte follows for each of
  the 90 rows that it may face, in their order, with a bit for each move that is good against it.
"""

from __future__ import annotations

from gyges_core.board import SQUARES, THREE_GOALS, Move, const, pack, pack_cells, unpack

from .views import move_in, view_of
from .weights import file_of

if False:  # for the type checker
    from gyges_core.position import Position
    from gyges_core.setups import Placement

    from .chance import Chance


_HEADING = const(10)
_ROWS = const(90)

MIRROR = bytes(square + 5 - square % 6 * 2 for square in range(SQUARES))


def book_move(position: Position, chance: Chance) -> Move | None:
    """One of the book's moves, if any."""
    if position.rules & THREE_GOALS:
        return None
    view, ways = view_of(position), [bytes(range(SQUARES)), MIRROR]
    if chance.below(2):  # for a board that is its own mirror image
        ways.reverse()
    for way in ways:
        moves = _read(position.rules, [view[square] for square in way])
        if moves:
            start, end, drop = moves[chance.below(len(moves))]
            move = Move(way[start], way[end], None if drop is None else way[drop])
            return move_in(position, pack(move))
    return None


def _read(rules: int, cells: list[int]) -> list[Move]:
    keys, theirs = [pack_cells(cells)], cells[-6:]
    if not any(cells[6:-6]) and sorted(theirs) == [1, 1, 2, 2, 3, 3]:
        keys.append(pack_cells(cells[:6]))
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


def _number_of(row: list[int]) -> int:
    """How many first rows precede it."""
    number, ways = 0, _ROWS
    while row:
        number += ways * sum([rings < row[0] for rings in row]) // len(row)
        ways, row = ways * row.count(row[0]) // len(row), row[1:]
    return number


# The best quarter by tools/train/rank_rows.py. A row's mirror image is as good.
_GOOD_ROWS = const(
    "132123 133212 212133 112332 213123 312213 213132 312123 213213 311223 211332 321123"
)


def choose_placing(placement: Placement, chance: Chance) -> tuple[int, int]:
    """A square and the rings to put on it, on the way to a good row."""
    cells, row, squares = placement.cells, placement.row(), placement.squares()
    square = squares[chance.below(len(squares))]
    options = []
    for text in _GOOD_ROWS.split():
        rings = [int(number) for number in text]
        for way in (rings, rings[::-1]):
            if all(cells[at] in (0, wanted) for at, wanted in zip(row, way)):
                options.append(way[square - row[0]])
    options = options or placement.in_hand()
    return square, options[chance.below(len(options))]
