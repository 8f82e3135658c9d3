"""Whether the mover might score, asked of sets of squares. It errs only towards yes.

Of the border rule a flood keeps only that a 3 cannot bounce straight back, for a 1 or a 2 gains
nothing by it. A route may pass over its own start, so after a bounce it may pass over any mover.

A small int has too few bits for the board. But on a chessboard every step changes colour, so each
colour gets an int of its own. A square's *place* is `bit << 1 | colour`. Places count from the
mover's side, seven to a row, so that a step off the edge meets no square:

    43 44 45 46 47 48     the last row
     .  .  .  .  .  .
     8  9 10 11 12 13
     1  2  3  4  5  6     the mover's home
"""

from __future__ import annotations

from gyges_core.board import NEIGHBOURS, SQUARES, const

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.position import Position

_SOUTHS = bytes(8 + square + square // 6 for square in range(SQUARES))
_PLACES = _SOUTHS, bytes(56 - place for place in _SOUTHS)
_HOME = const((0xE, 0x7))  # places 2, 4 and 6; and 1, 3 and 5

# Each colour has a list of sets. The first four are the squares with 0, 1, 2 and 3 rings.
_EMPTY = const(0)
_FREE = const(4)  # that a bounce may pass over
_NEAR = const(5)  # from which a run's last step scores, at once or by bounces
_LAST = const(6)  # from which the mover can take a run's last step
# A bare board's. All 18 squares are empty, and the three of the last row are near.
_BARE = [0x1DFBF70, 0, 0, 0, 0, 0x1C00000, 0], [0xFDFBF0, 0, 0, 0, 0, 0xE00000, 0]


class Flood:
    """Its `scorers` are the starts that might score. `bit` has the lanes of any guest."""

    def __init__(self, position: Position, bit: Sequence[int]) -> None:
        self._places = places = _PLACES[position.turn]
        self._bit = bit
        self._sets = sets = _BARE[0][:], _BARE[1][:]
        cells = position.cells
        for square in range(SQUARES):
            if cells[square]:
                place = places[square]
                sets[place & 1][cells[square]] |= 1 << (place >> 1)
        for each in sets:
            each[_EMPTY] = each[_FREE] = each[_EMPTY] ^ each[1] ^ each[2] ^ each[3]
        self.nearest, movers, self._guest_rows = _movers(position, bit)
        for start in movers:
            if start < SQUARES:
                sets[places[start] & 1][_FREE] |= 1 << (places[start] >> 1)
        self._spread_back()
        self.scorers = []
        for start in movers:
            rings = position.rings(start)
            if start < SQUARES:
                scores = self._set_out(1 << (places[start] >> 1), places[start] & 1, rings)
            else:
                scores = self._set_out(_HOME[0], 0, rings) | self._set_out(_HOME[1], 1, rings)
            if scores:
                self.scorers.append(start)

    def guests(self, rings: int, live: int) -> int:
        """The `live` lanes in which a guest might score, as a mover or as a bounce."""
        bit, scoring, landings, risky = self._bit, [], None, 0
        for colour in (0, 1):  # the squares from which its run might score
            here, there = self._sets[colour], self._sets[1 - colour]
            if rings == 1:
                scoring.append(here[_NEAR])
            elif rings == 2:
                scoring.append(_step(there[_NEAR] & there[_FREE], 1 - colour))
            else:
                scoring.append(_two_steps(here[_NEAR] & here[_FREE], colour, there[_FREE]))
        for square in range(SQUARES):
            lane = bit[square] & live
            if lane and _has(scoring, place := self._places[square]):
                if place // 7 > self._guest_rows:
                    landings = landings or self._spread_forwards()
                    lane *= _has(landings, place)
                risky |= lane
        return risky

    def _set_out(self, squares: int, colour: int, rings: int) -> int:
        """Follows a first run to its last step. Returns where that scores from."""
        sets = self._sets
        for _ in range(rings - 1):
            squares, colour = _step(squares, colour) & sets[1 - colour][_EMPTY], 1 - colour
        sets[colour][_LAST] |= squares
        return squares & sets[colour][_NEAR]

    def _spread_back(self) -> None:
        """Fills _NEAR, a colour at a time. From the squares `further`, two steps score."""
        here, there = self._sets
        colour, calm, further = 0, -1, 0
        while calm < 2:
            _, ones, twos, threes, free, near, _ = here
            more = _step(near & ones | further & twos, colour)
            further = _step(near & free, colour)
            colour ^= 1
            more |= _two_steps(further & there[_FREE], colour, threes)
            more &= (_BARE[colour][_EMPTY] | _HOME[colour]) & ~there[_NEAR]
            there[_NEAR] |= more
            here, there, calm = there, here, 0 if more else calm + 1

    def _spread_forwards(self) -> list[int]:
        """Fills _LAST. Returns the squares on which a run might end."""
        here, there = self._sets
        landings = [0, 0]
        colour, calm, further = 0, -1, 0
        while calm < 2:
            _, ones, twos, threes, free, _, known = there
            further |= _two_steps(here[_LAST], colour, threes) & here[_FREE]
            hit = landings[1 - colour] = _step(here[_LAST], colour)
            more = (hit & ones | _step(further, colour) & free) & ~known
            there[_LAST] |= more
            further, colour = hit & twos, 1 - colour
            here, there, calm = there, here, 0 if more else calm + 1
        return landings


def _has(sets: Sequence[int], place: int) -> int:
    return sets[place & 1] >> (place >> 1) & 1


def _step(squares: int, colour: int) -> int:
    """The neighbours of some squares of one colour."""
    return (squares | squares >> 1 | squares << 3 | squares >> 4) << colour


def _two_steps(squares: int, colour: int, over: int) -> int:
    """Where they lead by way of one of the squares `over`, without turning back."""
    across, along = squares | squares >> 1, squares << 3 | squares >> 4
    over &= (across | along) << colour
    if not over:
        return 0
    twice = (across & along | squares & squares >> 1 | squares << 3 & squares >> 4) << colour & over
    return _step(over, 1 - colour) & ~squares | (twice and _step(twice, 1 - colour))


def _movers(position: Position, bit: Sequence[int]) -> tuple[list[int], list[int], int]:
    """The nearest rank; all the starts that might move; and in how many rows a guest might.

    A piece counts unless a nearer one can stop somewhere, wherever the guest stands.
    """
    nearest: list[int] = []
    movers = nearest
    stuck = -1
    for rank in position.ranks():
        nearest, movers = nearest or rank, movers + rank
        for start in rank:
            origin = position.origin(start)
            stuck &= ~_can_stop(position.cells, bit, origin, origin, position.rings(start))
            if not stuck:
                return nearest, movers, _PLACES[position.turn][start] // 7 if start < SQUARES else 0
    return nearest, movers, 6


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
