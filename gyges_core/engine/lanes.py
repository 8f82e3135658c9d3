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
    from collections.abc import Callable, Iterator, Sequence

    from gyges_core.jobs import Job

    # A move that was legal once: its side, its piece's rings, its start, end and drop, and then
    # what its route needs to find on each square, as square << 2 | rings.
    Line = bytes
    Walk = tuple[int, list[int], int]  # a start, its ends, and the steps taken to find them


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
    start = end = NOWHERE  # the piece that is lifted, and any that it replaces
    ends: Sequence[int] = ()  # where the lifted piece can go

    def __init__(self, position: Position, lanes: Lanes = NO_LANES) -> None:
        self.position, self.bit, self._rows = position, lanes.bit, lanes.rows

    def move(self, lanes: int) -> Move:
        """The move of the lowest lane."""
        to = self.bit.index(lanes & -lanes)
        if self.end == NOWHERE:
            return stopping(self.start, to, self.guest, self.ends, self.position.cells)
        return Move(self.start, self.end, to)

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
        return live if flood.scorers else self.guest and flood.guests(self.guest, live)


def walks(position: Position, in_order: Callable[[list[int]], list[int]]) -> Iterator[Walk | None]:
    """Of each piece up to the first rank that can move, and None at each pause."""
    for rank in position.ranks():
        can_move = False
        for start in in_order(rank):
            walk = yield from _walk(position, start)
            can_move = can_move or bool(walk[1])
            yield walk
        if can_move:
            return


def _walk(position: Position, start: int) -> Job[Walk]:
    """A job of its own, so that its kilobyte of routes is freed as it ends."""
    routes = position.routes_to_find(start)
    yield from routes.find()
    return start, position.ends(start, routes), routes.steps_taken


def live_lanes(position: Position, start: int, ends: list[int], lanes: Lanes) -> dict[int, int]:
    """Of each of a lifted piece's groups, by the piece that it replaces, or NOWHERE for its stops.

    To replace an equal piece is as good as to stop where it is dropped, so it counts as a stop.
    """
    cells, bit, rings = position.cells, lanes.bit, position.rings(start)
    drops, stops, groups = lanes.within(position.drop_rows(start)), 0, {}
    for end in ends:
        if bit[end] or end >= SQUARES:
            stops |= bit[end]
        elif cells[end] == rings:
            stops |= drops & ~bit[position.origin(start)]
        else:
            groups[end] = drops
    groups[NOWHERE] = stops
    return groups


def stopping(start: int, stop: int, rings: int, ends: Sequence[int], cells: bytes) -> Move:
    """The legal move for such a stop."""
    if stop in ends:
        return Move(start, stop, None)
    return Move(start, [end for end in ends if end < SQUARES and cells[end] == rings][0], stop)


def groups_of(position: Position, used: Sequence[int] = ()) -> Iterator[Group | None]:
    """The legal moves that do not score, and None now and then. The least `used` starts lead."""

    def in_order(rank: list[int]) -> list[int]:
        return sorted(rank, key=lambda start: used.count(start) << 6 | start)

    for walk in walks(position, in_order):
        yield None
        if walk and walk[1]:
            yield from _groups(position, walk[0], walk[1])


def _groups(position: Position, start: int, ends: list[int]) -> Iterator[Group]:
    cells = position.lifted(start)
    lanes = Lanes(cells, position.turn)
    live = live_lanes(position, start, ends, lanes)
    homes = (position if start < SQUARES else position.after(Move(start, 0, None))).homes
    group = Group(Position(cells, 1 - position.turn, position.rules, homes, position.goals), lanes)
    group.start, group.ends = start, ends
    group.guest, group.live = position.rings(start), live[NOWHERE]
    yield group
    for end in ends:
        if end in live:
            group = Group(position.after(Move(start, end, None)), lanes)
            group.start, group.end, group.guest, group.live = start, end, cells[end], live[end]
            yield group
