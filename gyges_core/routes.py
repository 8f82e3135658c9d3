"""Where one piece can go, exactly: steps, bounces and the border rule.

Trying every route takes too long on a crowded board, so the border rule is enforced only where it
turns out to matter. A breadth-first walk never turns straight back, and otherwise remembers only
the borders that it has been told to watch. That finds every true end, and perhaps some false ones.
If an end was reached only by crossing some border twice, that border is watched too and the walk
is repeated. One walk is usually enough.

A border is named by the sum of its two squares, which no other border shares. A step is its state,
`watched borders crossed << 8 | steps left << 6 | square`, and the step before it. A pair is the
largest tuple that the board can allocate without searching its heap.
"""

from .board import NEIGHBOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence
    from typing import Any

    Step = tuple[int, Any]

_ROWS = bytes(square // 6 + 1 for square in range(36)) + bytes((0, 7))
_NO_STEP: "Step" = (63, None)
_BOTH_WAYS = 62  # in place of the square that a state was entered from


def _repeated_border(step: "Step") -> int:
    """A border that the route to `step` crosses twice, or 0."""
    crossed: list[int] = []
    later, step = step[0] & 63, step[1]
    while step is not _NO_STEP:
        square, step = step[0] & 63, step[1]
        if square < 36 and later < 36:
            border: int = square + later
            if border in crossed:
                return border
            crossed.append(border)
        later = square
    return 0


class Routes:
    """The squares, empty or not, on which a lifted piece can end a run, each with a short route.

    `cells` is the board without the piece. Exhaust `find`, and then read `ends`.
    """

    def __init__(self, cells: "Sequence[int]", origin: int, rings: int, goal: int) -> None:
        self.ends: dict[int, Step] = {}
        self.steps_taken = 0
        self._cells = cells
        self._goal = goal
        self._first = (rings << 6 | origin, _NO_STEP)

    def find(self, until: int = -1) -> "Iterator[None]":
        """Yields now and then, so that a device stays alive. Stops on reaching `until`."""
        origin = self._first[0] & 63
        watched: dict[int, int] = {}  # each border's bit in a state
        while True:
            doubtful = yield from self._walk(watched, until)
            known = len(watched)
            for end in doubtful:
                wanted = end != origin and (until < 0 or end == until)
                if wanted and end not in self.ends and doubtful[end] not in watched:
                    watched[doubtful[end]] = 256 << len(watched)
            if len(watched) == known:
                break
            yield None
        self.ends.pop(origin, None)

    def to(self, end: int) -> "list[int]":
        """Every square on the way to `end`, from the origin on."""
        route = []
        step = self.ends[end]
        while step[1]:
            route.append(step[0] & 63)
            step = step[1]
        route.reverse()
        return route

    def only_borders_bar(self, end: int) -> bool:
        """Whether the piece could reach `end` if it might cross a border twice."""
        queue = [(self._first[0] & 63, self._first[0] >> 6)]
        for square, left in queue:
            for other in NEIGHBOURS[square]:
                if left == 1 and other == end:
                    return True
                if other < 36 and bool(self._cells[other]) == (left == 1):
                    onward = (other, left - 1 or self._cells[other])
                    if onward not in queue:
                        queue.append(onward)
        return False

    def _walk(
        self, watched: "dict[int, int]", until: int
    ) -> "Generator[None, None, dict[int, int]]":
        """Adds to `ends`. Returns the ends of routes that repeat a border, with that border."""
        cells, goal, ends = self._cells, self._goal, self.ends
        doubtful = {}
        entered: dict[int, int] = {}  # from where each state was first entered
        queue: list[Step] = [self._first]
        row = _ROWS[self._first[0] & 63]
        length = done = longer = 0  # from `longer` on, the queue's routes have one step more
        for step in queue:
            if done == longer:
                length, longer = length + 1, len(queue)
            done += 1
            if not done & 63:
                yield
            state, previous = step
            square, back = state & 63, previous[0] & 63
            if state not in entered:
                entered[state] = back
                ways: Sequence[int] = NEIGHBOURS[square]
            elif entered[state] < 36 and entered[state] != back:
                ways = (entered[state],)  # the one way not yet taken
                entered[state] = _BOTH_WAYS
            else:
                continue
            last = state & 192 == 64
            state -= 64 + square
            for other in ways:
                if other == back:
                    continue
                onward = state | other
                if other >= 36:
                    if not last or other != goal:
                        continue
                    rings = 0
                else:
                    rings = cells[other]
                    if rings and not last:
                        continue
                    if watched and square + other in watched and square < 36:
                        if state & watched[square + other]:
                            continue
                        onward |= watched[square + other]
                if rings or not last:
                    queue.append((onward | rings << 6, step))
                if last and other not in ends:
                    arrival = (onward, step)
                    # Coming back to a border takes a loop, and so four steps to spare.
                    ahead = _ROWS[other] - row
                    loops = length - ahead > 3 and length + ahead > 3
                    border = loops and _repeated_border(arrival)
                    if border:
                        doubtful[other] = border
                    else:
                        ends[other] = arrival
                        if other == until:
                            self.steps_taken += len(queue)
                            return {}
        self.steps_taken += len(queue)
        return doubtful
