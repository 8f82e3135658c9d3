"""The worth of a group of moves to the side that makes them, in hundredths of a log-odds.

A position's worth is a sum of weights, which tools/fit.py fits:
- for each piece, by its rings and square: for standing there, and for being reached by the mover,
  by the opponent and by both;
- for each two pieces of which one is just ahead of the other, by their rings: the one-way roads;
- for each shore: its row, its size, its pieces, and those of them that can land on something;
- for a threat.
"""

from gyges_core.board import NORTH_HOME, SOUTH_HOME

from .lanes import NOWHERE, Lanes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .lanes import Edge

    Terms = list[tuple[int, int]]  # the lanes in which each holds, and its weight
    # Where moves begin; each row's worth; the lanes on or behind it; terms; the pieces involved.
    Shore = tuple[tuple[list[Edge], int], list[int], int, Terms, list[int]]

# Where each table begins among the weights. The first four take rings * 36 + square.
STANDING = -36
MY_REACH = STANDING + 108
THEIR_REACH = MY_REACH + 108
BOTH_REACH = THEIR_REACH + 108
PER_SQUARE = 432
PAIRS = PER_SQUARE - 4  # + the nearer piece's rings * 3 + the further one's, + a way if not ahead
MY_SHORE = PER_SQUARE + 27
THEIR_SHORE = MY_SHORE + 16
THREAT = THEIR_SHORE + 16
TEMPO = THREAT + 1
WEIGHT_COUNT = TEMPO + 1

_TWO_AHEAD = 9
_SLANT = 18

# Within a shore's weights, after one for each row:
_SIZE = 5  # + pieces, up to 4
_PIECE = 9  # + rings
_LANDS = 12  # + rings

# A scored move is one small int: score << SCORE_SHIFT | THREATENS | the packed move.
THREATENS = 1 << 18
SCORE_SHIFT = 19

_ZEROS = [0] * 37
_OUTWARDS, _INWARDS = (0, 1, 2, 3, 4, 5), (5, 4, 3, 2, 1, 0)


class Scorer(Lanes):
    """Scores the moves of one position, a group at a time."""

    def __init__(self, view: "list[int]", weights: "list[int]") -> None:
        super().__init__(view)
        self._weights = weights
        self._fields: dict[int, list[int]] = {}
        self._shores: dict[int, Shore] = {}
        self._standing = self._standing_worth()

    def _shift(self, start: int, rings: int, sign: int) -> None:
        super()._shift(start, rings, sign)
        self._shores = {}
        if start < 36:
            for guest, field in self._fields.items():
                self._pair_with(field, start, rings, guest, sign)
            self._standing += sign * self._field(rings)[start]

    def score(self, guest: int, live: int, code: int, wary: bool = True) -> "list[int]":
        """Scores putting a piece of `guest` rings in each `live` lane.

        `code` is the packed move less that square, which is its drop or else its end. If `wary`,
        the moves that seem to let the opponent score are left out.
        """
        view, weights = self.view, self._weights
        changed = code >> 6 & 63  # the square that a replacement has given other rings
        if code & 63 or view[changed] == guest:
            changed = -1
        (edges, landed), their_rows, their_behind, their_terms, _ = self._shore(
            THEIR_SHORE, changed
        )
        theirs, their_guest = self.flood(
            edges, landed, live, guest, SOUTH_HOME if wary else NOWHERE
        )
        self.work += 2
        if wary:
            live &= ~theirs[SOUTH_HOME]
            if not live:
                return []
        (edges, landed), my_rows, my_behind, my_terms, _ = self._shore(MY_SHORE, changed)
        mine, my_guest = self.flood(edges, landed, live, guest, NOWHERE)

        # The weight of each set of lanes. The pieces of one chain are reached in the same lanes.
        sums = {live: self._standing}
        so_far, lands = sums.get, self.guest_landing(guest)
        for some, weight in their_terms + my_terms:
            sums[some & live] = so_far(some & live, 0) + weight
        for some, base in ((their_behind & live, THEIR_SHORE), (my_behind & live, MY_SHORE)):
            sums[some] = so_far(some, 0) + weights[base + _PIECE + guest]
            sums[some & lands] = so_far(some & lands, 0) + weights[base + _LANDS + guest]
        for square in self.pieces:
            a, b = mine[square], theirs[square] & live
            if a or b:
                index = view[square] * 36 + square
                if a:
                    sums[a] = so_far(a, 0) + weights[MY_REACH + index]
                if b:
                    sums[b] = so_far(b, 0) + weights[THEIR_REACH + index]
                if a & b:
                    sums[a & b] = so_far(a & b, 0) + weights[BOTH_REACH + index]
        common, by_lane = self._spread(sums, live)

        field = self._field(guest)
        if changed >= 0:
            common += self._field(view[changed])[changed] - field[changed]
            field = field[:]
            self._pair_with(field, changed, guest, guest, -1)
            self._pair_with(field, changed, view[changed], guest, 1)
        bit, threats = self.bit, mine[NORTH_HOME]
        shift = 6 if code & 63 else 0
        guest *= 36
        scored = []
        for square in self.empty:
            lane = bit[square]
            if lane & live:
                row = square // 6
                score = common + by_lane[lane % 37] + my_rows[row] + their_rows[row] + field[square]
                if lane & my_guest:
                    score += weights[MY_REACH + guest + square]
                if lane & their_guest:
                    score += weights[THEIR_REACH + guest + square]
                    if lane & my_guest:
                        score += weights[BOTH_REACH + guest + square]
                if lane & threats:
                    score = (score + weights[THREAT]) << SCORE_SHIFT | THREATENS
                else:
                    score <<= SCORE_SHIFT
                scored.append(score | code | square << shift)
        self.work += 14 + len(scored) // 2
        return scored

    def _spread(self, sums: "dict[int, int]", live: int) -> "tuple[int, list[int]]":
        """The weight that all lanes share, and what each adds, found at lane % 37."""
        shared = 0
        by_lane = _ZEROS[:]
        for some in sums:
            weight, rest = sums[some], live ^ some
            if some > rest:  # probably most lanes: give it to all and take it from the rest
                shared += weight
                some, weight = rest, -weight
            while some:
                lane = some & -some
                by_lane[lane % 37] += weight
                some ^= lane
        self.work += len(sums)
        return shared, by_lane

    def _shore(self, base: int, changed: int) -> "Shore":
        """The guest makes a shore of its own if it is behind the others, and joins theirs on it."""
        shore = self._shores.get(base)
        if shore and changed not in shore[4]:
            return shore
        view, weights = self.view, self._weights
        sources = self.sources(base == MY_SHORE)
        involved = [edge[0] for edge in sources[0]]
        terms: Terms = []
        by_row = [0] * 6
        behind = size = beyond = 0
        for row in _OUTWARDS if base == MY_SHORE else _INWARDS:
            if size:
                by_row[row] = beyond
                continue
            worth = weights[base + row]
            for square in range(row * 6, row * 6 + 6):
                rings = view[square]
                if rings:
                    size += 1
                    worth += weights[base + _PIECE + rings]
                    terms.append((self.landing(square) & ~behind, weights[base + _LANDS + rings]))
                    involved.append(square)
            by_row[row] = worth + weights[base + _SIZE + (size + 1 if size < 4 else 4)]
            beyond = worth + weights[base + _SIZE + (size if size < 4 else 4)]
            behind |= self.rows[row]
        shore = (sources, by_row, behind, terms, involved)
        if changed not in involved:
            self._shores[base] = shore
        self.work += 5
        return shore

    def _standing_worth(self) -> int:
        """The tempo, and the pieces' worth for where they stand and the pairs that they make."""
        view, weights = self.view[:36] + _ZEROS, self._weights
        worth = weights[TEMPO]
        for square in self.pieces:
            worth += weights[STANDING + view[square] * 36 + square]
            table = PAIRS + view[square] * 3
            if view[square + 6]:
                worth += weights[table + view[square + 6]]
            if view[square + 12]:
                worth += weights[table + _TWO_AHEAD + view[square + 12]]
            if view[square + 5] and square % 6:
                worth += weights[table + _SLANT + view[square + 5]]
            if view[square + 7] and square % 6 < 5:
                worth += weights[table + _SLANT + view[square + 7]]
        self.work += 3
        return worth

    def _field(self, guest: int) -> "list[int]":
        """For each square, the guest's worth for standing there and for the pairs that it makes.

        Twelve more entries take what falls off either end of the board.
        """
        if guest not in self._fields:
            first = STANDING + guest * 36
            field = self._fields[guest] = self._weights[first : first + 48]
            for square in self.pieces:
                self._pair_with(field, square, self.original[square], guest, 1)
            self.work += 9
        return self._fields[guest]

    def _pair_with(
        self, field: "list[int]", square: int, rings: int, guest: int, sign: int
    ) -> None:
        weights = self._weights
        ahead, behind = PAIRS + rings * 3 + guest, PAIRS + guest * 3 + rings
        field[square + 6] += sign * weights[ahead]
        field[square - 6] += sign * weights[behind]
        field[square + 12] += sign * weights[ahead + _TWO_AHEAD]
        field[square - 12] += sign * weights[behind + _TWO_AHEAD]
        ahead, behind = sign * weights[ahead + _SLANT], sign * weights[behind + _SLANT]
        if square % 6:
            field[square + 5] += ahead
            field[square - 7] += behind
        if square % 6 < 5:
            field[square + 7] += ahead
            field[square - 5] += behind
