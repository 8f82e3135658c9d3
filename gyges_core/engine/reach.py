"""Where each side can reach, in all the lanes of a group at once (see lanes.py).

A 3 steps to an empty neighbour and goes on as a 2 from there. It may not leave by the border that
it was reached over; for a 1 or a 2, turning back reaches nothing new. The border rule is otherwise
ignored, and a side's own start counts as occupied, so the answers guide a search but prove nothing.

An *edge* is a landing, and the lanes that allow it. The landing is a piece or a goal, with the slot
of the only lane that leads in, or 0: `slot << 6 | square`. On the board a pair is half the size of
a triple, and quicker to allocate.
"""

from __future__ import annotations

from gyges_core.board import NEIGHBOURS, NORTH_HOME, SOUTH_HOME, SQUARES, const, rows_from

from .lanes import NOWHERE, Lanes
from .views import MINE, THEIRS

if False:  # for the type checker
    from collections.abc import Sequence

    Edge = tuple[int, int]
    Links = tuple[int, Sequence[Edge]]  # the empty squares where a run stops; where it lands

SLOTS = const(37)  # a lane modulo this is its slot, which no other lane has, and is never 0
LANDED_ON = const(63)  # the bits of a landing that are its square
_SLOT_SHIFT = const(6)

_HOMES = [SOUTH_HOME, NORTH_HOME]
ZEROS = [0] * (NOWHERE + 1)  # lists are wiped and used again, since collecting garbage is slow


class Reach:
    """Tables of the runs in one view. A piece may change its rings in `view` between floods."""

    def __init__(self, view: list[int]) -> None:
        self.view = view[:]
        self.lanes = Lanes(view)
        self.bit = bit = self.lanes.bit
        self._near = near = ZEROS[:]  # the lanes of each square's empty neighbours
        self.pieces: list[int] = []
        self._original = view  # its rings, without such changes
        for square in range(SQUARES):
            lane = bit[square]
            if lane:
                for other in NEIGHBOURS[square]:
                    near[other] |= lane
            else:
                self.pieces.append(square)
        self.work = 10
        self._ones: list[Links | None] = [None] * NOWHERE
        self._twos = self._ones[:]
        self._guests = self._ones[:4]
        # The lanes in which each square waits to be followed. The goals look queued already, so
        # that no run leaves one.
        self._queued = [0] * NOWHERE
        self._queued[SOUTH_HOME] = self._queued[NORTH_HOME] = 1
        self._queue = [NOWHERE]  # its first entry stands for the edges in hand

    def shift(self, start: int, rings: int, sign: int) -> None:
        """Adds a piece, or with a sign of -1 removes it. What is known of distant squares stays."""
        self.work += 2
        self._guests = [None] * 4
        self.view[start] += sign * rings if start < SQUARES else sign  # a home holds counts
        if start < SQUARES:
            lane, twos = self.lanes.spare, self._twos
            self.bit[start] ^= lane
            self.lanes.rows[start // 6] ^= lane
            (self.pieces.append if sign > 0 else self.pieces.remove)(start)
            for other in NEIGHBOURS[start]:
                self._near[other] ^= lane
                self._ones[other] = twos[other] = None
                if other < SQUARES:
                    for beyond in NEIGHBOURS[other]:
                        twos[beyond] = None

    def clear(self) -> None:
        """Empties its tables in place, for good."""
        for table in (self._ones, self._twos, self._guests, self._near, self._queued):
            table.clear()

    def _one(self, square: int) -> Links:
        edges = []
        for other in NEIGHBOURS[square]:
            if not self.bit[other]:
                edges.append((other, -1))
        links = self._ones[square] = (self._near[square], tuple(edges))  # half a list's size
        self.work += 1
        return links

    def _two(self, square: int) -> Links:
        bit, near = self.bit, self._near
        stops = 0
        for other in NEIGHBOURS[square]:
            if bit[other]:
                stops |= near[other]
        here = near[square]
        edges = []
        for some in (self.pieces, _HOMES):
            for other in some:
                via = here & near[other]
                if via and other != square:
                    two = via & (via - 1)  # ways in
                    edges.append((other, -1) if two else (via % SLOTS << _SLOT_SHIFT | other, ~via))
        links = self._twos[square] = (stops & ~bit[square], tuple(edges))
        self.work += 2
        return links

    def guest_runs(self, rings: int) -> Links:
        """The lanes from which the guest lands on a piece, and where it lands from each.

        A run is reversible, so this works from its far end.
        """
        links = self._guests[rings]
        if links:
            return links
        bit, near, twos = self.bit, self._near, self._twos
        edges = []
        lands = 0
        for target in self.pieces + _HOMES:
            lanes = near[target]
            if rings > 1 and lanes:
                lanes = 0
                is_three = self._original[target] == 3
                for via in NEIGHBOURS[target]:
                    if bit[via]:
                        origins = near[via] if rings == 2 else (twos[via] or self._two(via))[0]
                        if is_three:
                            edges.append((bit[via] % SLOTS << _SLOT_SHIFT | target, origins))
                            lands |= origins
                        else:
                            lanes |= origins
            if lanes:
                edges.append((target, lanes))
                if target < SQUARES:
                    lands |= lanes
        links = self._guests[rings] = (lands, edges)
        self.work += 2 if rings == 1 else 8
        return links

    def flood(self, reach: list[int], start: Links, live: int, guest: int, stop: int) -> int:
        """Follows every bounce from `start`, whose stops are landings on the guest.

        Fills `reach` with the lanes in which each piece and goal is reached, and returns those in
        which the guest is. Only `live` lanes are followed, each until it reaches `stop`.
        """
        view, bit, ones, twos, queued = self.view, self.bit, self._ones, self._twos, self._queued
        reach[:], queue = ZEROS, self._queue
        landed, edges = start
        landed &= live
        bounced = 0
        while live:
            del queue[1:]
            for square in queue:
                if square != NOWHERE:
                    live = queued[square] & ~reach[stop]
                    queued[square] = 0
                    if not live:
                        continue
                    if view[square] == 1:
                        stops, edges = ones[square] or self._one(square)
                    else:
                        stops, edges = twos[square] or self._two(square)
                    landed |= live & stops
                for landing, lanes in edges:
                    target = landing & LANDED_ON
                    if view[target] != 3:
                        lanes &= live & ~reach[target]
                        if lanes:
                            reach[target] |= lanes
                            if not queued[target]:
                                queue.append(target)
                            queued[target] |= lanes
                        continue
                    lanes &= live
                    if not lanes:
                        continue
                    reach[target] |= lanes
                    for out in NEIGHBOURS[target]:
                        lane = bit[out]
                        fresh = lane and lanes & ~(lane | reach[out])
                        if fresh and lane % SLOTS != landing >> _SLOT_SHIFT:
                            reach[out] |= fresh
                            if not queued[out]:
                                queue.append(out)
                            queued[out] |= fresh
            self.work += len(queue) + 1
            live = landed & ~(bounced | reach[stop])
            if live:
                bounced = landed
                edges = (self._guests[guest] or self.guest_runs(guest))[1]
        return landed

    def first_runs(self, origin: int, rings: int) -> Links:
        """Where a piece lands, or stops, when it sets out from `origin`: a square or a home."""
        if rings == 1:
            return self._ones[origin] or self._one(origin)
        if rings == 2:
            return self._twos[origin] or self._two(origin)
        stops = 0
        edges = []
        for out in NEIGHBOURS[origin]:
            if self.bit[out]:
                onward, landings = self._twos[out] or self._two(out)
                stops |= onward
                for landing, lanes in landings:
                    edges.append((landing, lanes & ~self.bit[out]))
        self.work += 2
        return stops, edges

    def sources(self, side: int) -> Links:
        """Where a side's moves begin, for `flood`."""
        edges: list[Edge] = []
        landed = 0
        for rings in (1, 2, 3):
            if self.view[(THEIRS if side else MINE) + rings]:
                stops, more = self.first_runs(SOUTH_HOME + side, rings)
                landed |= stops
                edges += more
        if edges or landed:
            return landed, edges
        live = 2 * self.lanes.spare - 1  # the lanes in which no nearer piece can move
        for first in rows_from(side):  # as board.ranks
            before, stuck, row = len(edges), live, self.lanes.rows[first // 6]
            for square in range(first, first + 6):
                if self.view[square]:
                    edges.append((square, live))
                    stuck &= stuck and ~self._can_set_out(square)
            landed |= live & row
            live = stuck if len(edges) > before else live & ~row  # alone, the guest can move
            if not live:
                break
        return landed, edges

    def _can_set_out(self, square: int) -> int:
        """The lanes in which a piece can take its first step."""
        ways = self._near[square]
        return -1 if self.view[square] == 1 or ways & (ways - 1) else ways and ~ways
