"""Where each side can reach, in up to 25 positions at once. docs/opponent.md has the overview.

Lift a piece, and all its moves put one piece, the *guest*, on one of the empty squares. Give each
empty square a bit, its *lane*, and a small int stands for a set of squares and equally for the set
of positions with the guest on those squares. So one `&` answers a question for all of them:

    . s .       A 2 on P lands on the piece Q in every lane but b, where the guest is in the way.
    P b Q       It lands on the guest in the lanes s: the squares where it would otherwise stop.
    . s .

A 3 steps to an empty neighbour and goes on as a 2 from there. It may not leave by the border that
it was reached over; for a 1 or a 2, turning back reaches nothing new. The border rule is otherwise
ignored, and a side's own start counts as occupied, so the answers guide a search but prove nothing.
"""

from gyges_core.board import NEIGHBOURS, NORTH_HOME, SOUTH_HOME

from .views import MINE, THEIRS

TYPE_CHECKING = False
if TYPE_CHECKING:
    Edge = tuple[int, int, int]  # a piece or goal; the lanes that allow it; the only way in, or 0
    Links = tuple[int, list[Edge]]  # the empty squares where a run stops; where it lands

NOWHERE = 38  # an index that no flood ever reaches


def _two_away(square: int) -> bytes:
    beyond = {far for near in NEIGHBOURS[square] if near < 36 for far in NEIGHBOURS[near]}
    return bytes(sorted(beyond - {square}))


_TWO_AWAY = tuple(_two_away(square) for square in range(38))
_UNREACHED = [0] * 39
_UNQUEUED = [0] * 36 + [1, 1]  # the goals look queued already, so that no run leaves one
_UNBUILT: "list[Links | None]" = [None] * 38


class Lanes:
    """The lanes of one view. A piece may change its rings in `view` between floods."""

    def __init__(self, view: "list[int]") -> None:
        self.view = view[:]
        self.original = view[:]  # without such changes
        self.bit = bit = _UNREACHED[:]  # each empty square's lane
        self.near = near = _UNREACHED[:]  # the lanes of each square's empty neighbours
        self.pieces: list[int] = []
        self.empty: list[int] = []
        self.rows: list[int] = []  # the lanes of each row
        pieces, empty = self.pieces, self.empty
        lane = 1
        for first in range(0, 36, 6):
            lowest = lane
            for square in range(first, first + 6):
                if view[square]:
                    pieces.append(square)
                else:
                    empty.append(square)
                    bit[square] = lane
                    for other in NEIGHBOURS[square]:
                        near[other] |= lane
                    lane <<= 1
            self.rows.append(lane - lowest)
        self.work = 14
        self._spare = lane  # for the square of a lifted piece
        self._lifted: tuple[int, int] | None = None
        self._ones = _UNBUILT[:]
        self._twos = _UNBUILT[:]
        self._exits: list[list[tuple[int, int]] | None] = [None] * 38
        self._queued = _UNQUEUED[:]  # the lanes in which each square waits to be followed
        self._guests: list[Links | None] = [None] * 4

    def lift(self, start: int, rings: int) -> None:
        """Takes up a piece, and puts back the last. What is known of distant squares is kept."""
        if self._lifted:
            self._shift(self._lifted[0], self._lifted[1], 1)
        self._shift(start, rings, -1)
        self._lifted = (start, rings)
        self._guests = [None] * 4

    def _shift(self, start: int, rings: int, sign: int) -> None:
        """Adds a piece, or with a sign of -1 removes it."""
        self.work += 2
        self.view[start] += sign * rings if start < 36 else sign  # beyond 35 are counts
        self.original[start] = self.view[start]
        if start < 36:
            lane, near, ones, twos = self._spare, self.near, self._ones, self._twos
            self.bit[start] ^= lane
            self.rows[start // 6] ^= lane
            (self.empty if sign > 0 else self.pieces).remove(start)
            (self.pieces if sign > 0 else self.empty).append(start)
            twos[start] = None
            for other in NEIGHBOURS[start]:
                near[other] ^= lane
                ones[other] = twos[other] = self._exits[other] = None
            for other in _TWO_AWAY[start]:
                twos[other] = None

    def _one(self, square: int) -> "Links":
        bit = self.bit
        edges = [(other, -1, 0) for other in NEIGHBOURS[square] if not bit[other]]
        links = self._ones[square] = (self.near[square], edges)
        self.work += 1
        return links

    def _two(self, square: int) -> "Links":
        bit, near = self.bit, self.near
        stops = 0
        for other in NEIGHBOURS[square]:
            if bit[other]:
                stops |= near[other]
        here = near[square]
        edges = []
        for other in _TWO_AWAY[square]:
            if not bit[other]:
                via = here & near[other]
                if via:
                    edges.append((other, -1, 0) if via & (via - 1) else (other, ~via, via))
        links = self._twos[square] = (stops & ~bit[square], edges)
        self.work += 2
        return links

    def _exit(self, square: int) -> "list[tuple[int, int]]":
        """The empty neighbours, each with its lane."""
        exits = self._exits[square] = []
        for other in NEIGHBOURS[square]:
            if self.bit[other]:
                exits.append((other, self.bit[other]))
        return exits

    def _guest(self, rings: int) -> "Links":
        """The lanes from which the guest lands on a piece, and where it lands from each.

        A run is reversible, so this works from its far end.
        """
        view, near, twos, exits = self.original, self.near, self._twos, self._exits
        edges = []
        lands = 0
        for target in self.pieces + [SOUTH_HOME, NORTH_HOME]:
            lanes = near[target]
            if rings > 1 and lanes:
                lanes = 0
                is_three = view[target] == 3
                for via, lane in exits[target] or self._exit(target):
                    origins = near[via] if rings == 2 else (twos[via] or self._two(via))[0]
                    if is_three:
                        edges.append((target, origins, lane))
                        lands |= origins
                    else:
                        lanes |= origins
            if lanes:
                edges.append((target, lanes, 0))
                if target < 36:
                    lands |= lanes
        links = self._guests[rings] = (lands, edges)
        self.work += 2 if rings == 1 else 8
        return links

    def flood(
        self, edges: "list[Edge]", landed: int, live: int, guest: int, stop: int
    ) -> "tuple[list[int], int]":
        """Follows every bounce from `edges`, and from the guest in the lanes `landed`.

        Returns the lanes in which each piece and goal is reached, and those in which the guest
        is. Only `live` lanes are followed, and a lane is given up once it reaches `stop`.
        """
        view, ones, twos, exits = self.view, self._ones, self._twos, self._exits
        reach, queued = _UNREACHED[:], self._queued
        landed &= live
        bounced = 0
        while live:
            queue = [NOWHERE]  # stands for the edges in hand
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
                for target, lanes, via in edges:
                    lanes &= live
                    if not lanes:
                        continue
                    if view[target] != 3:
                        lanes &= ~reach[target]
                        if lanes:
                            reach[target] |= lanes
                            if queued[target]:
                                queued[target] |= lanes
                            else:
                                queued[target] = lanes
                                queue.append(target)
                        continue
                    reach[target] |= lanes
                    for out, lane in exits[target] or self._exit(target):
                        fresh = lanes & ~(lane | reach[out])
                        if fresh and lane != via:
                            reach[out] |= fresh
                            if queued[out]:
                                queued[out] |= fresh
                            else:
                                queued[out] = fresh
                                queue.append(out)
            self.work += len(queue) + 1
            live = landed & ~(bounced | reach[stop])
            if live:
                bounced = landed
                edges = (self._guests[guest] or self._guest(guest))[1]
        return reach, landed

    def landing(self, square: int) -> int:
        """The lanes in which the piece on `square` can land on another with its first run."""
        rings = self.view[square]
        origins = (self._exits[square] or self._exit(square)) if rings == 3 else [(square, 0)]
        found = 0
        for origin, lane in origins:
            if rings == 1:
                lanes, edges = self._ones[origin] or self._one(origin)
            else:
                lanes, edges = self._twos[origin] or self._two(origin)
            for target, allowed, _ in edges:
                if target < 36:
                    lanes |= allowed
            found |= lanes & ~lane
        return found

    def guest_landing(self, rings: int) -> int:
        """The lanes in which the guest can land on a piece with its first run."""
        return (self._guests[rings] or self._guest(rings))[0]

    def sources(self, mine: bool) -> "tuple[list[Edge], int]":
        """Where one side's moves begin, as the first two arguments of `flood`."""
        view, near = self.view, self.near
        live = 2 * self._spare - 1
        edges: list[Edge] = []
        landed = 0
        counts = MINE if mine else THEIRS
        for rings in (1, 2, 3):
            if view[counts + rings]:
                stops, more = self._entries(SOUTH_HOME if mine else NORTH_HOME, rings)
                landed |= stops
                edges += more
        if edges or landed:
            return edges, landed
        for row in range(6) if mine else range(5, -1, -1):
            stuck = live
            occupied = False
            for square in range(row * 6, row * 6 + 6):
                if view[square]:
                    occupied = True
                    edges.append((square, live, 0))
                    ways = near[square]
                    if view[square] == 1 or ways & (ways - 1):
                        stuck = 0
                    elif ways:
                        stuck &= ways
            landed |= live & self.rows[row]
            live = stuck if occupied else live & ~self.rows[row]
            if not live:
                break
        return edges, landed

    def _entries(self, home: int, rings: int) -> "Links":
        """The first run of a piece that waits at `home`."""
        if rings < 3:
            return self._one(home) if rings == 1 else self._two(home)
        bit = self.bit
        return 0, [(first, ~bit[first], 0) for first in NEIGHBOURS[home] if bit[first]]
