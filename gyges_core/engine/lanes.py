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

from gyges_core.board import SOUTH, SQUARES, Move, const, rows_from, shore_of
from gyges_core.position import Position

from .floods import Flood

if False:  # for the type checker
    from collections.abc import Iterator, Sequence

    from gyges_core.jobs import Job

    # A move that was legal once: its side, its piece's rings, its start, end and drop, and then
    # what its route needs to find on each square, as square << 2 | rings.
    Line = bytes


NOWHERE = SQUARES + 2  # past the squares and the homes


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


START = const(2)  # where it stands in a line
_NEEDS = const(5)
NO_LANES = Lanes(b"\1" * SQUARES)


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
    """Of a legal move, along a route that it finds."""
    return line_of(position, move, (yield from position.find_route(move)))


class Group:
    """`position` with the guest added. Without a guest it has one lane, and is just `position`."""

    guest = 0  # its rings
    live = 1  # the lanes that are legal moves
    stops = 0  # those in which the lifted piece just stops
    start = end = -1  # of the moves, and of those that replace

    def __init__(self, position: Position, lanes: Lanes = NO_LANES) -> None:
        self.position, self.bit, self._rows = position, lanes.bit, lanes.rows

    def move(self, lanes: int) -> Move:
        """The move of the lowest lane."""
        lane = lanes & -lanes
        to = self.bit.index(lane)
        return Move(self.start, to, None) if lane & self.stops else Move(self.start, self.end, to)

    def open_lanes(self, line: Line, live: int) -> int:
        """The `live` lanes in which the line's move can surely be played."""
        side, rings, start = line[0], line[1], line[START]
        position, bit = self.position, self.bit
        cells = position.cells
        if side != position.turn:
            return 0
        for at in range(_NEEDS, len(line)):  # a slice would be garbage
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
        row, shore, rows = start // 6, shore_of(cells, side) // 6, self._rows
        if any(position.waiting(side)) or (row < shore if side else row > shore):
            return 0
        # Where the guest stands nearer to this side, its row is the shore instead.
        return live & ~sum(rows[row + 1 :] if side else rows[:row])

    def risky_lanes(self, position: Position, live: int) -> int:
        """The `live` lanes in which the mover in `position` might score."""
        flood = Flood(position, self.bit)
        return live if flood.scorers else self.guest and flood.guests(self.guest, self.bit, live)


def groups_of(position: Position, used: Sequence[int] = ()) -> Iterator[Group | None]:
    """The legal moves that do not score, and None now and then. The least `used` starts lead.

    To replace an equal piece is as good as to stop where it is dropped, so it counts as a stop.
    """
    for rank in position.ranks():
        can_move = False
        for start in sorted(rank, key=lambda start: used.count(start) << 6 | start):
            routes = position.routes_to_find(start)
            yield from routes.find()
            yield None
            ends = position.ends(start, routes)
            del routes  # proofs nest three deep, and each would hold a kilobyte
            if ends:
                can_move = True
                yield from _groups(position, start, ends)
        if can_move:
            return


def _groups(position: Position, start: int, ends: list[int]) -> Iterator[Group]:
    cells, rings = position.lifted(start), position.rings(start)
    lanes = Lanes(cells, position.turn)
    bit, drops = lanes.bit, lanes.within(position.drop_rows(start))
    homes = (position if start < SQUARES else position.after(Move(start, 0, None))).homes
    group = Group(Position(cells, 1 - position.turn, position.rules, homes, position.goals), lanes)
    group.start, group.guest, group.live, landings = start, rings, 0, []
    for end in ends:
        if bit[end] or end >= SQUARES:
            group.stops |= bit[end]
        elif cells[end] != rings:
            landings.append(end)
        elif group.end < 0:
            group.end, group.live = end, drops & ~bit[position.origin(start)]
    group.live |= group.stops
    yield group
    for end in landings:
        group = Group(position.after(Move(start, end, None)), lanes)
        group.start, group.end, group.guest, group.live = start, end, cells[end], drops
        yield group
