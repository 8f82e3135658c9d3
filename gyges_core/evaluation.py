"""The worth of a group of moves to the side that makes them, in hundredths of a log-odds.

A position's worth is a sum of weights, which tools/fit.py fits:
- for each piece, by its rings and square: for standing there, and for being reached by the mover,
  by the opponent and by both;
- for each two pieces of which one is just ahead of the other, by their rings: the one-way roads;
- for each shore: its row, its size, its pieces, and those of them that can land on something;
- for a threat.
"""

from .board import NORTH_HOME, SOUTH_HOME
from .lanes import NOWHERE, Lanes

# Where each table begins among the weights. The first four take rings * 36 + square.
STANDING = -36
MY_REACH = STANDING + 108
THEIR_REACH = MY_REACH + 108
BOTH_REACH = THEIR_REACH + 108
PER_SQUARE = 432
PAIRS = PER_SQUARE - 4  # + way * 9 + the nearer piece's rings * 3 + the further one's
MY_SHORE = PER_SQUARE + 27
THEIR_SHORE = MY_SHORE + 16
THREAT = THEIR_SHORE + 16
TEMPO = THREAT + 1
WEIGHT_COUNT = TEMPO + 1

# Within a shore's weights, after one for each row:
_SIZE = 5  # + pieces, up to 4
_PIECE = 9  # + rings
_LANDS = 12  # + rings

# A scored move is one small int: score << SCORE_SHIFT | THREATENS | the packed move.
THREATENS = 1 << 18
SCORE_SHIFT = 19

_ZEROS = [0] * 37


def _paired(direction: int) -> bytes:
    """Four bytes a square: those that pair with it, each as way * 64 + square, or else 36."""
    table = bytearray()
    for square in range(36):
        for way, rise, shift in ((0, 1, 0), (1, 2, 0), (2, 1, -1), (2, 1, 1)):
            row, column = square // 6 + rise * direction, square % 6 + shift
            table.append(way * 64 + row * 6 + column if 0 <= row < 6 and 0 <= column < 6 else 36)
    return bytes(table)


_AHEAD = _paired(1)
_BEHIND = _paired(-1)


class Scorer(Lanes):
    """Scores the moves of one lifted piece, a group at a time."""

    def __init__(self, view: "list[int]", weights: "list[int]") -> None:
        super().__init__(view)
        self._weights = weights
        self._pairs: list[tuple[int, int, int]] | None = None
        self._fields: list[list[int] | None] = [None] * 4

    def score(self, guest: int, live: int, code: int, wary: bool = True) -> "list[int]":
        """Scores putting a piece of `guest` rings in each `live` lane.

        `code` is the packed move less that square, which is its drop or else its end. If `wary`,
        the moves that seem to let the opponent score are left out.
        """
        edges, landed = self.sources(False, live)
        theirs, their_guest = self.flood(
            edges, landed, live, guest, SOUTH_HOME if wary else NOWHERE
        )
        self.work += 3
        if wary:
            live &= ~theirs[SOUTH_HOME]
            if not live:
                return []
        edges, landed = self.sources(True, live)
        mine, my_guest = self.flood(edges, landed, live, guest, NOWHERE)

        # Each term is the lanes in which it holds, and its weight.
        view, weights = self.view, self._weights
        common = weights[TEMPO] + self._pair_worth()
        terms: list[tuple[int, int]] = []
        for square in self.pieces:
            index = view[square] * 36 + square
            common += weights[STANDING + index]
            a, b = mine[square], theirs[square]
            if a:
                terms.append((a, weights[MY_REACH + index]))
            if b:
                terms.append((b, weights[THEIR_REACH + index]))
                if a & b:
                    terms.append((a & b, weights[BOTH_REACH + index]))
        by_row = [0] * 6
        self._add_shore(MY_SHORE, range(6), guest, by_row, terms)
        self._add_shore(THEIR_SHORE, range(5, -1, -1), guest, by_row, terms)
        shared, by_lane = self._spread(terms, live)
        common += shared

        field = self._field(guest, -1 if code & 63 else code >> 6 & 63)
        bit, threats = self.bit, mine[NORTH_HOME]
        shift = 6 if code & 63 else 0
        guest *= 36
        scored = []
        for square in self.empty:
            lane = bit[square]
            if lane & live:
                score = common + by_lane[lane % 37] + by_row[square // 6] + field[square]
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
        self.work += 22 + len(scored) // 2
        return scored

    def _spread(self, terms: "list[tuple[int, int]]", live: int) -> "tuple[int, list[int]]":
        """Sums terms: what all lanes share, and what each adds, found at lane % 37.

        Most terms hold in every lane, and the pieces of one chain are reached in the same lanes.
        """
        shared = 0
        partial: dict[int, int] = {}
        for some, weight in terms:
            some &= live
            if some == live:
                shared += weight
            elif some:
                partial[some] = partial.get(some, 0) + weight
        by_lane = _ZEROS[:]
        for some, weight in partial.items():
            if some > live ^ some:  # probably most lanes: give it to all and take it from the rest
                shared += weight
                some, weight = live ^ some, -weight
            while some:
                lane = some & -some
                by_lane[lane % 37] += weight
                some ^= lane
        self.work += len(partial)
        return shared, by_lane

    def _add_shore(
        self,
        base: int,
        rows: range,
        guest: int,
        by_row: "list[int]",
        terms: "list[tuple[int, int]]",
    ) -> None:
        """The guest makes a shore of its own if it is behind the others, and joins theirs on it."""
        view, weights = self.view, self._weights
        behind = 0
        for row in rows:
            worth = weights[base + row]
            size = 0
            for square in range(row * 6, row * 6 + 6):
                rings = view[square]
                if rings:
                    size += 1
                    worth += weights[base + _PIECE + rings]
                    terms.append((self.landing(square) & ~behind, weights[base + _LANDS + rings]))
            joined = weights[base + _SIZE + min(size + 1, 4)] + weights[base + _PIECE + guest]
            by_row[row] += worth + joined
            behind |= self.rows[row]
            if size:
                terms.append((~behind, worth + weights[base + _SIZE + min(size, 4)]))
                break
        terms.append((behind & self.guest_landing(guest), weights[base + _LANDS + guest]))

    def _pair_worth(self) -> int:
        view, weights = self.view, self._weights
        if self._pairs is None:
            self._pairs = [
                (PAIRS + (entry >> 6) * 9, square, entry & 63)
                for square in self.pieces
                for entry in _AHEAD[square * 4 : square * 4 + 4]
                if view[entry & 63]
            ]
            self.work += 5
        worth = 0
        for table, nearer, further in self._pairs:
            worth += weights[table + view[nearer] * 3 + view[further]]
        return worth

    def _field(self, guest: int, replaced: int) -> "list[int]":
        """For each square, the guest's worth for standing there and for the pairs that it makes."""
        field = self._fields[guest]
        if field is None:
            first = STANDING + guest * 36
            field = self._fields[guest] = self._weights[first : first + 37]
            for square in self.pieces:
                self._pair_with(field, square, self.original[square], guest, 1)
            self.work += 11
        if replaced >= 0 and self.view[replaced] != self.original[replaced]:
            field = field[:]
            self._pair_with(field, replaced, self.original[replaced], guest, -1)
            self._pair_with(field, replaced, self.view[replaced], guest, 1)
        return field

    def _pair_with(
        self, field: "list[int]", square: int, rings: int, guest: int, sign: int
    ) -> None:
        weights = self._weights
        table = PAIRS + rings * 3 + guest
        for entry in _AHEAD[square * 4 : square * 4 + 4]:
            field[entry & 63] += sign * weights[table + (entry >> 6) * 9]
        table = PAIRS + guest * 3 + rings
        for entry in _BEHIND[square * 4 : square * 4 + 4]:
            field[entry & 63] += sign * weights[table + (entry >> 6) * 9]
