"""Lanes: a way to ask one question about up to 25 positions at once.

Lift a piece. Its plain moves differ only in where it stops, and its replacements of one piece only
in where that is dropped. So such a *group* of moves is one board and a *guest*: a piece that may
stand on any of some empty squares. Give each empty square a bit, its *lane*. A small int is then a
set of squares, and equally the set of positions with the guest on those squares:

    . s .       A 2 on P lands on the piece Q in every lane but b, where the guest is in the way.
    P b Q       It lands on the guest in the lanes s: the squares where it would otherwise stop.
    . s .

The evaluation asks in which lanes each piece is reached (reach.py). The prover asks a `Group` two
questions. Each errs one way only, which makes it a proof: `open_lanes` may miss a legal move, and
`risky_lanes` may see a goal that is not there.
"""

from __future__ import annotations

from gyges_core.board import (
    NEIGHBOURS,
    SOUTH,
    SQUARES,
    Move,
    const,
    goal_of,
    home_of,
    rows_from,
    shore_of,
)
from gyges_core.position import Position

if False:  # for the type checker
    from collections.abc import Callable, Iterator, Sequence

    from gyges_core.jobs import Job

    # A move that was legal once: its side, its piece's rings, its start, end and drop, and then
    # what its route needs to find on each square, as square << 2 | rings. A prover keeps dozens.
    Line = bytes


NOWHERE = SQUARES + 2  # an index past the squares and the two homes


class Lanes:
    """The lanes of one board. The lowest are those nearest to `side`."""

    def __init__(self, cells: Sequence[int], side: int = SOUTH) -> None:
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
        self, cells: Sequence[int], side: int, live: int, can_move: Callable[[int], int]
    ) -> tuple[list[tuple[int, int]], int]:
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


START = const(2)  # where it stands in a line
_NEEDS = const(5)
_HOME = const(4)  # in place of rings
_NO_LANES = Lanes(b"\1" * SQUARES)


def line_of(position: Position, move: Move, route: list[int]) -> Line:
    needs = [
        each << 2 | position.cells[each] for each in route if each < SQUARES and each != move.start
    ]
    drop = NOWHERE if move.drop is None else move.drop
    return bytes([position.turn, position.rings(move.start), move.start, move.end, drop] + needs)


def move_of(line: Line) -> Move:
    start, end, drop = line[START:_NEEDS]
    return Move(start, end, None if drop == NOWHERE else drop)


def line_for(position: Position, move: Move) -> Job[Line]:
    """The line of a legal move, along a route that it finds."""
    return line_of(position, move, (yield from position.find_route(move)))


class Group:
    """`position` with the guest added. Without a guest it has one lane, and is just `position`."""

    def __init__(self, position: Position, lanes: Lanes = _NO_LANES) -> None:
        self.position = position
        self.bit, self._lanes = lanes.bit, lanes
        self.guest = 0  # its rings
        self.live = 1  # the lanes that are legal moves
        self.start = self.end = -1  # of the moves; the stops share no end

    def move(self, lanes: int) -> Move:
        """The move of the lowest lane."""
        square = self.bit.index(lanes & -lanes)
        return (
            Move(self.start, square, None) if self.end < 0 else Move(self.start, self.end, square)
        )

    def open_lanes(self, line: Line, live: int) -> int:
        """Those of the `live` lanes in which the line's move can surely be played."""
        side, rings, start = line[0], line[1], line[START]
        position, bit = self.position, self.bit
        cells = position.cells
        if side != position.turn:
            return 0
        for at in range(_NEEDS, len(line)):  # a slice would be garbage, in the hottest loop
            need = line[at]
            there = cells[need >> 2]
            if there == need & 3:
                live &= ~bit[need >> 2]
            elif there or need & 3 != self.guest:
                return 0
            else:
                live &= bit[need >> 2]
        if position.rings(start) != rings:
            is_guest = start < SQUARES and not cells[start] and rings == self.guest
            live &= bit[start] if is_guest else 0
        if start >= SQUARES or not live:
            return live
        row, shore, rows = start // 6, shore_of(cells, side) // 6, self._lanes.rows
        if any(position.waiting(side)) or (row < shore if side else row > shore):
            return 0
        # In a lane where the guest stands nearer to this side, its row is the shore instead.
        return live & ~sum(rows[row + 1 :] if side else rows[:row])

    def risky_lanes(self, position: Position, live: int) -> int:
        """Those of the `live` lanes in which the mover in `position` might score.

        A flood over squares with one or two steps left. Of the border rule it keeps only that a 3
        cannot bounce straight back, for a 1 or a 2 gains nothing by it. A route may pass over its
        own start, so after a bounce it may pass over any piece that might have moved.
        """
        cells, bit, guest = position.cells + b"\4\4", self.bit, self.guest
        goal = goal_of(position.turn)
        ones, twos = [0] * NOWHERE, [0] * NOWHERE  # the lanes at each square with that many left
        fresh_ones = set()
        solid = bytearray(cells)
        movers = self._movers(position, live)
        blocks = list(bit)
        for square, rings, lanes in movers:
            if cells[square]:
                solid[square] = 0 if square < SQUARES else _HOME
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
        while fresh_ones and risky != live:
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

    def _movers(self, position: Position, live: int) -> list[tuple[int, int, int]]:
        """The square, rings and lanes of each piece that might move.

        It errs towards too many: a piece counts unless one nearer to its side can surely move.
        """
        cells, side, bit = position.cells, position.turn, self.bit
        waiting = position.waiting(side)
        movers = [(home_of(side), rings, live) for rings in (1, 2, 3) if waiting[rings - 1]]
        for square, rings, _ in movers:
            live &= ~_can_stop(cells, bit, square, square, rings)
        pieces, guests = self._lanes.shore(
            cells, side, live, lambda square: _can_stop(cells, bit, square, square, cells[square])
        )
        for square, lanes in pieces:
            movers.append((square, cells[square], lanes))
        while guests:
            lane = guests & -guests
            movers.append((bit.index(lane), self.guest, lane))
            guests ^= lane
        return movers


def _can_stop(cells: bytes, bit: Sequence[int], square: int, back: int, steps: int) -> int:
    """The lanes in which a run can end on an empty square."""
    lanes = 0
    for other in NEIGHBOURS[square]:
        if other < SQUARES and other != back and not cells[other]:
            onward = _can_stop(cells, bit, other, square, steps - 1) if steps > 1 else -1
            lanes |= onward & ~bit[other]
            if lanes == -1:
                break
    return lanes


def groups_of(position: Position, starts: Sequence[int] = ()) -> Iterator[Group | None]:
    """The legal moves that do not score, and None now and then. `starts` gives their order."""
    for start in starts or position.starts():
        routes = position.routes_to_find(start)
        yield from routes.find()
        yield None
        cells, rings = position.lifted(start), position.rings(start)
        ends, lanes = position.ends(start, routes), Lanes(cells, position.turn)
        del routes  # proofs nest three deep, and each would hold a kilobyte
        bit, drops = lanes.bit, lanes.within(position.drop_rows(start))
        homes = position.after(Move(start, 0, None)).homes
        group = Group(
            Position(cells, 1 - position.turn, position.rules, homes, position.goals), lanes
        )
        group.start, group.guest, group.live = start, rings, sum([bit[end] for end in ends])
        yield group
        for end in ends:
            if end < SQUARES and cells[end]:
                group = Group(position.after(Move(start, end, None)), lanes)
                group.start, group.end, group.guest = start, end, cells[end]
                group.live = (
                    drops & ~bit[start] if start < SQUARES and cells[end] == rings else drops
                )
                yield group
