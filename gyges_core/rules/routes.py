"""Where one piece can go, exactly: steps, bounces and the border rule.

Trying every route takes too long on a crowded board, so the border rule is enforced only where it
turns out to matter. A breadth-first walk never turns straight back, and otherwise remembers only
the borders that it has been told to watch. That finds every true end, and perhaps some false ones.
If an end was reached only by crossing some border twice, that border is watched too and the walk
is repeated. One walk is usually enough.

The first walk has under 250 steps: two for each way over a border. Each watched border can double
that, so at most three are, and such a walk is given up if it grows long or wide. Ends still in
doubt are settled depth first, a run at a time. A second bounce on one piece reaches nothing new, so
that goes at most twelve deep; and a piece that led nowhere is skipped while the same borders and
bounces are in its way. So memory is bounded whatever the board, and comes in small blocks.
docs/benchmarks.md has the worst bytes and seconds that were bred.

A border is named by the sum of its two squares, which no other border shares. A step is its state,
`watched borders crossed << 8 | steps left << 6 | square`, and the step before it. A pair is the
largest tuple that the board can allocate without searching its heap.
"""

from __future__ import annotations

from gyges_core.board import NEIGHBOURS, const

if False:  # for the type checker
    from collections.abc import Iterator, Sequence
    from typing import Any

    from gyges_core.jobs import Job

    Step = tuple[int, Any]
    Run = tuple[int, bytes]  # a bit for each border that it crosses; its squares, after the origin

ANY_STOP = const(40)  # as `until`: the first end that is not a piece

_SQUARES = const(36)  # board.SQUARES, in a form that the compiler folds into the hot loop
_PLACE = const(63)
_ONE_LEFT = const(64)
_MORE_LEFT = const(128)  # set for two steps and for three
_FIRST_WATCHED = const(256)
_STATE = const(_FIRST_WATCHED - 1)  # without the borders
_BOTH_WAYS = const(62)  # in place of the square that a state was entered from
_MOST_STEPS = const(400)
_WIDEST = const(32)  # routes of one length
_MOST_WATCHED = const(3)
_STEPS_A_YIELD = const(24)
_LISTING_STEPS = const(20)  # listing a piece's runs takes about as long
_BOUNCED = const(70)  # plus a square: the bit, above all borders, of a bounce there

_ROWS = bytes(square // 6 + 1 for square in range(_SQUARES)) + bytes((0, 7))
_NO_STEP: Step = (_PLACE, None)


def runs_from(cells: Sequence[int], origin: int, rings: int, ends: Sequence[int]) -> list[Run]:
    """Every way to take `rings` steps from `origin` to one of `ends`, over empty squares."""
    ways = [bytes((origin,))]
    for _ in range(rings - 1):
        ways = [
            way + bytes((other,))
            for way in ways
            for other in NEIGHBOURS[way[-1]]
            if other < _SQUARES and not cells[other] and other != origin
        ]
    runs = []
    for way in ways:
        last, crossed = way[-1], 0
        for index in range(1 + (origin >= _SQUARES), rings):
            crossed |= 1 << way[index - 1] + way[index]
        for end in NEIGHBOURS[last]:
            if end in ends and (rings == 1 or end != way[-2]):
                border = 1 << last + end if last < _SQUARES and end < _SQUARES else 0
                runs.append((crossed | border, way[1:] + bytes((end,))))
    return runs


def _apart(one: int, other: int) -> int:
    """The fewest steps between two squares or homes."""
    across = one % 6 - other % 6 if one < _SQUARES and other < _SQUARES else 0
    return abs(_ROWS[one] - _ROWS[other]) + abs(across)


def _repeated_border(step: Step) -> int:
    """A border that the route to `step` crosses twice, or 0."""
    crossed = bytearray(2 * _SQUARES)
    later, step = step
    later &= _PLACE
    while step is not _NO_STEP:
        square, step = step
        square &= _PLACE
        if square < _SQUARES and later < _SQUARES:
            if crossed[square + later]:
                return int(square + later)
            crossed[square + later] = 1
        later = square
    return 0


class Routes:
    """The squares, empty or not, on which a lifted piece can end a run, each with a short route.

    `cells` is the board without it. Exhaust `find`, and then read `ends`, nearest first.
    """

    def __init__(self, cells: Sequence[int], origin: int, rings: int, goal: int) -> None:
        self.ends: list[int] = []
        self._arrivals: list[Any] = [None] * len(_ROWS)  # a dict is slow to grow
        self.steps_taken = 0
        self._cells = cells
        self._goal = goal
        self._first = (rings << 6 | origin, _NO_STEP)

    def find(self, until: int = -1) -> Iterator[None]:
        """Yields now and then, as a job does. With `until`, it seeks only that."""
        watched: dict[int, int] = {}  # each border's bit in a state
        wanted: list[int] = []
        while True:
            doubtful = yield from self._walk(watched, until)
            if doubtful is None:
                break
            wanted = []
            if not doubtful:
                break
            for end in sorted(doubtful):
                if end not in self.ends:
                    wanted.append(end)
                    if doubtful[end] not in watched:
                        watched[doubtful[end]] = _FIRST_WATCHED << len(watched)
            if not wanted or len(watched) > _MOST_WATCHED:
                break
            yield None
        if wanted:
            yield from self._settle([end for end in wanted if end not in self.ends])

    def to(self, end: int) -> list[int]:
        """Every square on the way to `end`, from the origin on."""
        route = []
        step = self._arrivals[end]
        while step[1]:
            route.append(step[0] & _PLACE)
            step = step[1]
        route.reverse()
        return route

    def _walk(self, watched: dict[int, int], until: int) -> Job[dict[int, int] | None]:
        """Adds to `ends`. Returns the ends of routes that repeat a border, with that border.

        Or None, if it grew too long.
        """
        cells, goal, arrivals, neighbours = self._cells, self._goal, self._arrivals, NEIGHBOURS
        doubtful = {}
        entered = bytearray(_FIRST_WATCHED)  # for each state, 1 + where it was first entered from
        tables = {0: entered}  # one such for each set of watched borders crossed
        origin = self._first[0] & _PLACE
        seeks_all = until < 0 or until == ANY_STOP
        level: list[Step] = [self._first]  # the last steps of the routes of one length
        following: list[Step] = []
        length = done = 0
        while level:
            if done >= _STEPS_A_YIELD:
                self.steps_taken, done = self.steps_taken + done, 0
                yield
            if watched and not done and (self.steps_taken >= _MOST_STEPS or len(level) > _WIDEST):
                return None
            length, done, append = length + 1, done + len(level), following.append
            for step in level:
                state, previous = step
                square = state & _PLACE
                back = previous[0] & _PLACE
                if watched:
                    if state // _FIRST_WATCHED not in tables:
                        tables[state // _FIRST_WATCHED] = bytearray(_FIRST_WATCHED)
                    entered = tables[state // _FIRST_WATCHED]
                first = entered[state & _STATE] - 1
                if first < 0:
                    entered[state & _STATE] = back + 1
                    ways: Sequence[int] = neighbours[square]
                elif first < _SQUARES and first != back:
                    ways = (first,)  # the one way not yet taken
                    entered[state & _STATE] = _BOTH_WAYS
                else:
                    continue
                last = not state & _MORE_LEFT
                state -= _ONE_LEFT + square
                for other in ways:
                    if other == back:
                        continue
                    if other >= _SQUARES:
                        if not last or other != goal:
                            continue
                        rings = 0
                        onward = state | other
                    else:
                        rings = cells[other]
                        if rings and not last:
                            continue
                        onward = state | other
                        if watched and square + other in watched and square < _SQUARES:
                            if state & watched[square + other]:
                                continue
                            onward |= watched[square + other]
                    if not last:
                        append((onward, step))
                        continue
                    if rings:
                        append((onward | rings << 6, step))
                    if other == until or seeks_all and not arrivals[other]:
                        if other == origin:
                            continue
                        arrival = (onward, step)
                        # Coming back to a border takes a loop, and so four steps to spare.
                        if length > 4 and length > 3 + _apart(origin, other):
                            border = _repeated_border(arrival)
                            if border:
                                doubtful[other] = border
                                continue
                        arrivals[other] = arrival
                        self.ends.append(other)
                        if other == until or until == ANY_STOP and not rings:
                            self.steps_taken += done + len(following)
                            return {}
            del level[:]  # which keeps its room
            level, following = following, level
        self.steps_taken += done
        return doubtful

    def _settle(self, wanted: list[int]) -> Iterator[None]:
        """Adds to `ends` those of `wanted` that some route reaches."""
        cells, first = self._cells, self._first[0]
        origin = first & _PLACE
        pieces = [square for square in range(_SQUARES) if cells[square]]
        runs: dict[int, tuple[list[int], bytes]] = {}  # what each uses up; all their squares
        failures: dict[int, int] = {}  # what had been used up when each piece last led nowhere

        def bounce(square: int, used: int, route: bytes) -> Job[int]:
            """Follows every run from `square`. Returns the part of `used` that was in the way."""
            yield
            rings = cells[square] if square != origin else first >> 6
            if square not in runs:
                found = runs_from(cells, square, rings, pieces + wanted)
                needs = [borders | 1 << _BOUNCED + way[-1] for borders, way in found]
                runs[square] = needs, b"".join([way for _, way in found])
                del found
                self.steps_taken += _LISTING_STEPS
            needs, squares = runs[square]
            self.steps_taken += len(needs) // 2 + 1
            obstacles = at = 0
            for bits in needs:
                clash, at = bits & used, at + rings
                if clash:
                    if not clash & obstacles:
                        while clash & clash - 1:  # one reason is enough, and a bounce is the best
                            clash &= clash - 1
                        obstacles |= clash
                    continue
                end, onward = squares[at - 1], route + squares[at - rings : at]
                if end in wanted:
                    wanted.remove(end)
                    step = _NO_STEP
                    for each in onward:
                        step = (each, step)
                    self._arrivals[end] = step
                    self.ends.append(end)
                if wanted and end in pieces:
                    bits |= used
                    if end not in failures or failures[end] & bits != failures[end]:
                        failures[end] = yield from bounce(end, bits, onward)
                    obstacles |= failures[end] & used
            return obstacles

        yield from bounce(origin, 0, bytes((origin,)))
