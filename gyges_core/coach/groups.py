"""Moves by the group, so that one proof serves for up to 25 of them.

Lift a piece. Its stops differ only in where it stands, and its replacements of one piece only in
the drop. So a group is one position and a *guest*, a piece that may be on any of some squares.
Each empty square has a bit, its *lane*, and a small int is a set of the group's moves.

Two questions can be put to all lanes at once. Each errs one way only, which makes it a proof:
`open_lanes` may miss a legal move, and `risky_lanes` may see a goal that is not there.
"""

from gyges_core.board import NEIGHBOURS, Move, const, goal_of, home_of, rows_from, shore_of
from gyges_core.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    # A move that was legal once, its side, its piece's rings, and what its route needs to find on
    # each square, as square << 2 | rings.
    Line = tuple[Move, int, int, bytes]

_HOME = const(4)  # in place of rings
_NO_LANES = bytes(38)


def line_of(position: Position, move: Move, route: "list[int]") -> "Line":
    needs = [each << 2 | position.cells[each] for each in route if each < 36 and each != move.start]
    return move, position.turn, position.rings(move.start), bytes(needs)


def line_for(position: Position, move: Move) -> "Generator[None, None, Line]":
    """The line of a legal move, along a route that it finds."""
    routes = position.routes_to_find(move.start)
    yield from routes.find(move.end)
    return line_of(position, move, routes.to(move.end))


class Group:
    """`position` with the guest added. Without a guest it has one lane, and is just `position`."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.guest = 0  # its rings
        self.lanes = 1
        self.bit: Sequence[int] = _NO_LANES  # each square's lane
        self.below: Sequence[int] = _NO_LANES  # the lanes south of each row, and then all
        self.start = self.end = -1  # of the moves; the stops share no end

    def move(self, lanes: int) -> Move:
        """The move of the lowest lane."""
        square = list(self.bit).index(lanes & -lanes)
        return (
            Move(self.start, square, None) if self.end < 0 else Move(self.start, self.end, square)
        )

    def open_lanes(self, line: "Line", live: int) -> int:
        """Those of the `live` lanes in which the line's move can surely be played."""
        move, side, rings, needs = line
        position, bit = self.position, self.bit
        cells = position.cells
        if side != position.turn:
            return 0
        for need in needs:
            there = cells[need >> 2]
            if there == need & 3:
                live &= ~bit[need >> 2]
            elif there or need & 3 != self.guest:
                return 0
            else:
                live &= bit[need >> 2]
        start: int = move.start
        if position.rings(start) != rings:
            live &= bit[start] if start < 36 and not cells[start] and rings == self.guest else 0
        if start >= 36 or not live:
            return live
        row, shore, below = start // 6, shore_of(cells, side) // 6, self.below
        if any(position.waiting(side)) or (row < shore if side else row > shore):
            return 0
        return live & ~(below[6] - below[row + 1] if side else below[row])

    def risky_lanes(self, position: Position, live: int) -> int:
        """Those of the `live` lanes in which the mover in `position` might score.

        A flood over squares with one or two steps left. Of the border rule it keeps only that a 3
        cannot bounce straight back, for a 1 or a 2 gains nothing by it. A route may pass over its
        own start, so after a bounce it may pass over any piece that might have moved.
        """
        cells, bit, guest = position.cells + b"\4\4", self.bit, self.guest
        goal = goal_of(position.turn)
        ones, twos = [0] * 38, [0] * 38  # the lanes that reach each square with that many left
        fresh_ones = set()
        solid = bytearray(cells)
        movers = self._movers(position, live)
        blocks = list(bit)
        for square, rings, lanes in movers:
            if cells[square]:
                solid[square] = 0 if square < 36 else _HOME
            else:
                blocks[square] = 0
            steps = [(square, lanes)]
            for _ in range(rings - 1):
                steps = [
                    (other, some & ~bit[other])
                    for here, some in steps
                    for other in NEIGHBOURS[here]
                    if not cells[other]
                ]
            for other, some in steps:
                ones[other] |= some
                fresh_ones.add(other)
        risky = 0
        while fresh_ones:
            landing, fresh_ones, fresh_twos = fresh_ones, set(), set()
            for square in landing:
                lanes = ones[square] & ~risky
                for other in NEIGHBOURS[square]:
                    rings = cells[other]
                    landed = lanes
                    if not rings:
                        landed &= bit[other]
                        if not landed:
                            continue
                        rings = guest
                    if rings == 1:
                        if landed & ~ones[other]:
                            ones[other] |= landed
                            fresh_ones.add(other)
                    elif rings == 2:
                        if landed & ~twos[other]:
                            twos[other] |= landed
                            fresh_twos.add(other)
                    elif rings == 3:
                        for way in NEIGHBOURS[other]:
                            if way != square and not solid[way]:
                                some = landed & ~(blocks[way] | twos[way])
                                if some:
                                    twos[way] |= some
                                    fresh_twos.add(way)
                    elif other == goal:
                        risky |= lanes
            for square in fresh_twos:
                lanes = twos[square] & ~risky
                for other in NEIGHBOURS[square]:
                    if not solid[other]:
                        some = lanes & ~(blocks[other] | ones[other])
                        if some:
                            ones[other] |= some
                            fresh_ones.add(other)
        return risky

    def _movers(self, position: Position, live: int) -> "list[tuple[int, int, int]]":
        """The square, rings and lanes of each piece that may be on the shore, or all before it."""
        cells, side, bit = position.cells, position.turn, self.bit
        waiting = position.waiting(side)
        movers = [(home_of(side), rings, live) for rings in (1, 2, 3) if waiting[rings - 1]]
        for square, rings, _ in movers:
            live &= ~_can_stop(cells, bit, square, square, rings)
        for first in rows_from(side):
            if not live:
                break
            unblocked = guests = 0
            pieces = False
            for square in range(first, first + 6):
                if cells[square]:
                    pieces = True
                    movers.append((square, cells[square], live))
                    if live & ~unblocked:
                        unblocked |= _can_stop(cells, bit, square, square, cells[square])
                elif live & bit[square]:
                    movers.append((square, self.guest, bit[square]))
                    guests |= bit[square]
            live &= ~(unblocked if pieces else guests)  # alone in a row, a piece can move along it
        return movers


def _can_stop(cells: bytes, bit: "Sequence[int]", square: int, back: int, steps: int) -> int:
    """The lanes in which a run can end on an empty square."""
    lanes = 0
    for other in NEIGHBOURS[square]:
        if other < 36 and other != back and not cells[other]:
            onward = _can_stop(cells, bit, other, square, steps - 1) if steps > 1 else -1
            lanes |= onward & ~bit[other]
            if lanes == -1:
                break
    return lanes


def groups_of(position: Position) -> "Iterator[Group | None]":
    """The legal moves that do not score, and None now and then."""
    for start in position.starts():
        routes = position.routes_to_find(start)
        yield from routes.find()
        yield None
        cells, rings, ends = (
            position.lifted(start),
            position.rings(start),
            position.ends(start, routes),
        )
        bit, below, lane = [0] * 38, [0] * 7, 1
        for square in range(36):
            if not cells[square]:
                bit[square] = lane
                lane <<= 1
            below[square // 6 + 1] = lane - 1
        rows = position.drop_rows(start)
        drops = below[rows[-1] // 6 + 1] - below[rows[0] // 6] if rows else 0
        for end in [-1] + ends:
            if end < 0:
                homes = position.after(Move(start, 0, None)).homes
                group = Group(
                    Position(cells, 1 - position.turn, position.rules, homes, position.goals)
                )
                group.guest, group.lanes = rings, sum([bit[each] for each in ends])
            elif end < 36 and cells[end]:
                group = Group(position.after(Move(start, end, None)))
                group.guest = cells[end]
                group.lanes = drops & ~bit[start] if start < 36 and cells[end] == rings else drops
            else:
                continue
            group.bit, group.below, group.start, group.end = bit, below, start, end
            yield group
