"""The worth of a group of moves to the side that makes them: a tiny network, and pairs of pieces.

Each *term* that holds in a position adds one row of weights to the network's three units:

    pieces    each piece, by its rings and its square or mirror square; again if the mover reaches
              it, if the opponent does, and if both do. One on a side's shore counts as reached by
              that side only if it can land on another
    shores    each side's shore, by its row and its number of pieces; a home is row 6
    targets   each piece that a shore piece lands on with its first run, by side, rings and row
    waiting   each piece at a home, by side and rings
    threat    one row always, and the other if the mover threatens a goal

A unit below 0 counts as 0. The worth is the first unit less the other two, plus a weight for every
two pieces, by their rings, their rows and how many columns apart they are: 0, 1, 2 or more.
tools/train fits them all.

The units share one small int, a *word*, so a row costs no more to add than a single weight:

    | third + 512: 10 bits | second + 512: 10 bits | first + 512: 10 bits |
"""

from __future__ import annotations

from gyges_core.board import NORTH_HOME, SOUTH_HOME, SQUARES, Move, const, pack, rows_from

from .lanes import NOWHERE
from .reach import LANDED_ON, SLOTS, ZEROS, Reach
from .views import DECIDED, MINE, THREATENING, WORTH_SHIFT

if False:  # for the type checker
    from .reach import Links
    from .weights import Weights

    Lanesets = dict[int, int]  # by square
    # Where moves begin; its terms; the lanes in which the guest is on it, and is its target; the
    # lanes in which each of its pieces may count as reached, and each piece is its target.
    Shore = tuple[Links, list[tuple[int, int]], int, int, Lanesets, Lanesets]

_PLACES = const(18)  # of one kind of piece: the squares of half the board
_SPANS = const(4)  # pairs, of two kinds in two given rows
_KIND = const(6 * _SPANS)  # with the other in any row
_A_ROW = const(3 * _KIND)  # and of any kind
_AT_HOME = const(6 * 6)  # among the shores
_BITS = const(10)
_ZERO = const(512)  # a unit's top bit, which is set unless the unit is below 0
_ZEROS = const(_ZERO | _ZERO << _BITS | _ZERO << 2 * _BITS)

_NEXT_END = pack(Move(0, 1, 0))
_NEXT_DROP = pack(Move(0, 0, 1))

_APART = bytes((3, 3, 3, 2, 1, 0, 1, 2, 3, 3, 3))  # by one column less another, plus 5
_PLACE = bytes(square // 6 * 3 + min(square % 6, 5 - square % 6) for square in range(SQUARES))


def _add(sums: list[int], live: int, some: int, word: int) -> None:
    """Adds a word to the slots of `some` lanes. Slot 0 is shared by all."""
    if some > live ^ some:  # probably most: give it to all, and take it from the rest
        sums[0] += word
        some, word = live ^ some, -word
    while some:
        lane = some & -some
        sums[lane % SLOTS] += word
        some ^= lane


class Scorer:
    """Scores one position's moves, a group at a time, `less` some points."""

    def __init__(self, view: list[int], weights: Weights, less: int = 0) -> None:
        self._reach = reach = Reach(view)
        self.view, self.lanes, self._pieces = reach.view, reach.lanes, reach.pieces
        self.work, self._lifted = 0, (0, 0)
        self._weights, self._threat, self._pairs = weights, weights["threat"][0], weights["pairs"]
        self._lists = ZEROS[:], ZEROS[:], ZEROS[:]  # two floods; the lanes' sums
        self._shores: list[Shore | None] = [None, None]
        # Of the pieces that stand in every lane: their word, and their pairs' worth.
        self._word, self._worth = _ZEROS + self._threat[0], -2 * less
        # Piece n's pair with another weighs `pairs[kind][row * _A_ROW + keys[column][n]]`, by the
        # other's kind, row and column.
        self._keys: list[list[int]] = [[] for _ in range(6)]
        for square in self._pieces:
            self._place(square)

    def lift(self, start: int, rings: int) -> None:
        self._lifted = (start, rings)
        if start < SQUARES:
            self._count(start, -1)
            index = self._pieces.index(start)
            for keys in self._keys:
                del keys[index]
        self._reach.shift(start, rings, -1)
        self._shores = [None, None]

    def put_back(self) -> None:
        start, rings = self._lifted
        self._reach.shift(start, rings, 1)
        self._shores = [None, None]
        if start < SQUARES:
            self._place(start)

    def take_work(self) -> int:
        work, self.work, self._reach.work = self.work + self._reach.work, 0, 0
        return work

    def clear(self) -> None:
        """Empties its tables for good."""
        for part in self._lists + (self._keys, self._shores, self._reach):
            part.clear()

    def _place(self, square: int) -> None:
        key, at = (self.view[square] - 1) * _KIND + square // 6 * _SPANS, 5 - square % 6
        for keys in self._keys:
            keys.append(key + _APART[at])
            at += 1
        self._count(square, 1)

    def _count(self, square: int, sign: int) -> None:
        """Adds the terms of a piece that stands in every lane, or with -1 takes them away."""
        kind = self.view[square] - 1
        pairs, row = self._pairs[kind], square // 6 * _A_ROW
        worth = -pairs[row + kind * _KIND + square // 6 * _SPANS]  # it makes no pair with itself
        for key in self._keys[square % 6]:
            worth += pairs[row + key]
        self._worth += sign * worth
        self._word += sign * self._weights["pieces"][0][kind * _PLACES + _PLACE[square]]
        self.work += 1

    def _change(self, square: int, rings: int) -> None:
        index, step = self._pieces.index(square), (rings - self.view[square]) * _KIND
        for keys in self._keys:
            keys[index] += step
        self.view[square] = rings
        for side in (0, 1):
            shore = self._shores[side]
            if shore and square in shore[4]:
                self._shores[side] = None

    def score(self, end: int, live: int, wary: bool) -> list[int]:
        """Scores the lifted piece's stops in the `live` lanes, if `end` is NOWHERE; or else its
        replacing the piece on `end`, with the drop in each of them.

        If `wary`, the moves that seem to let the opponent score are left out.
        """
        start, rings = self._lifted
        if end == NOWHERE:
            return self._score(rings, live, pack(Move(start, 0, None)), _NEXT_END, wary)
        guest, word, worth = self.view[end], self._word, self._worth
        self._count(end, -1)
        self._change(end, rings)
        self._count(end, 1)
        scored = self._score(guest, live, pack(Move(start, end, 0)), _NEXT_DROP, wary)
        self._change(end, guest)
        self._word, self._worth = word, worth
        return scored

    def _score(self, guest: int, live: int, first: int, stride: int, wary: bool) -> list[int]:
        """The move that puts the guest on a square is `first + square * stride`."""
        their_shore = self._shores[1] or self._shore(1)
        stop = SOUTH_HOME if wary else NOWHERE
        mine, theirs, sums = self._lists
        their_guest = self._reach.flood(theirs, their_shore[0], live, guest, stop)
        live &= ~theirs[stop]
        if not live:
            return []
        my_shore = self._shores[0] or self._shore(0)
        my_guest = self._reach.flood(mine, my_shore[0], live, guest, NOWHERE)

        view, threats = self.view, mine[NORTH_HOME]
        always, by_me, by_them, by_both = self._weights["pieces"]
        sums[:] = ZEROS
        _add(sums, live, threats, self._threat[1])
        my_guest &= self._add_shore(0, my_shore, mine, guest, live)
        their_guest &= self._add_shore(1, their_shore, theirs, guest, live)
        shared = self._word
        for square in self._pieces:
            a, b = mine[square], theirs[square] & live
            if a or b:
                row = (view[square] - 1) * _PLACES + _PLACE[square]
                if a == live:
                    shared += by_me[row]
                elif a:
                    _add(sums, live, a, by_me[row])
                if b == live:
                    shared += by_them[row]
                elif b:
                    _add(sums, live, b, by_them[row])
                if a & b:
                    _add(sums, live, a & b, by_both[row])

        shared, standing, keys = shared + sums[0], self._worth, self._keys
        bit, pairs, rows = self.lanes.bit, self._pairs[guest - 1], (guest - 1) * _PLACES
        most, scored = DECIDED - 1, []
        for square in range(SQUARES):
            lane = bit[square] & live
            if not lane:
                continue
            row = rows + _PLACE[square]
            word = shared + sums[lane % SLOTS] + always[row]
            if lane & my_guest:
                word += by_me[row]
            if lane & their_guest:
                word += by_them[row]
                if lane & my_guest:
                    word += by_both[row]
            signs = word & _ZEROS
            word &= signs - (signs >> _BITS - 1)  # leaves each unit's value, or 0
            worth, row = standing, square // 6 * _A_ROW
            for key in keys[square % 6]:
                worth += pairs[row + key]
            worth >>= 1  # pairs are in half points
            worth += (word & _ZERO - 1) - (word >> _BITS & _ZERO - 1) - (word >> 2 * _BITS)
            if worth > most or worth < -most:
                worth = most if worth > 0 else -most
            move = worth << WORTH_SHIFT | first + square * stride
            scored.append(move | THREATENING if lane & threats else move)
        self.work += 28 + len(scored)
        return scored

    def _add_shore(self, side: int, shore: Shore, reach: list[int], guest: int, live: int) -> int:
        """Adds a shore's terms, and takes its idle pieces out of `reach`.

        Returns the lanes in which the guest may count as reached.
        """
        _, terms, joined, aimed_at, active, targets = shore
        view, words, sums = self.view, self._weights["targets"][side], self._lists[2]
        for lanes, word in terms:
            _add(sums, live, lanes & live, word)
        for square in active:
            reach[square] &= active[square]
        lands = 0
        if joined & live:
            lands, edges = self._reach.guest_runs(guest)
            targets = targets.copy()
            for target, lanes in edges:
                target &= LANDED_ON
                if lanes & joined and target < SQUARES:
                    targets[target] = targets.get(target, 0) | lanes & joined
        for target in targets:
            _add(sums, live, targets[target] & live, words[(view[target] - 1) * 6 + target // 6])
        row = (guest - 1) * 6
        for lanes in self.lanes.rows:
            lanes &= aimed_at & live
            if lanes:
                _add(sums, live, lanes, words[row])
            row += 1
        return lands | ~joined

    def _shore(self, side: int) -> Shore:
        """The guest makes a shore of its own if it is behind the others, and joins theirs on it."""
        view, words = self.view, self._weights["shores"][side]  # by row * 6 + pieces - 1
        sources = self._reach.sources(side)
        active = {edge[0] & LANDED_ON: -1 for edge in sources[1]}
        targets: Lanesets = {}
        behind = joined = aimed_at = size = word = 0
        for rings in (1, 2, 3):
            size += view[MINE + side * 3 + rings]
            word += view[MINE + side * 3 + rings] * self._weights["waiting"][side][rings - 1]
        terms = [(-1, word + words[_AT_HOME + min(size, 6) - 1])] if size else []
        for first in rows_from(side):
            if size:  # pieces wait at home, which is then the shore
                break
            for square in range(first, first + 6):
                if view[square]:
                    size += 1
                    lands, edges = self._reach.first_runs(square, view[square])
                    aimed_at |= lands & ~behind
                    for target, lanes in edges:
                        target &= LANDED_ON
                        if target < SQUARES:
                            lands |= lanes
                            targets[target] = targets.get(target, 0) | lanes & ~behind
                    active[square] = lands | behind
            joined |= self.lanes.rows[first // 6]
            if size < 6:
                terms.append((self.lanes.rows[first // 6], words[first + size]))
            if size:
                terms.append((~joined, words[first + size - 1]))
                break
            behind = joined
        shore = self._shores[side] = (sources, terms, joined, aimed_at, active, targets)
        self.work += 4 + len(active)
        return shore
