"""Where one piece can go, exactly: steps, bounces and the border rule.

Trying every route takes too long on a crowded board, so the border rule is enforced only where it
turns out to matter. A breadth-first walk never turns straight back, and otherwise remembers only
the borders that it has been told to watch. That finds every true end, and perhaps some false ones.
If an end was reached only by crossing some border twice, that border is watched too and the walk
is repeated. One walk is usually enough.

Each watched border can double the walk, so a walk is given up at 256 steps, which the first never
reaches. The ends still in doubt are then settled depth first, a whole run at a time. A second
bounce on one piece reaches nothing new, so that stack is at most twelve deep. Memory is therefore
bounded whatever the board: docs/benchmarks.md has the worst bytes and seconds that were bred.

A border is named by the sum of its two squares, which no other border shares. A step is its state,
`watched borders crossed << 8 | steps left << 6 | square`, and the step before it. A pair is the
largest tuple that the board can allocate without searching its heap.
"""

from .board import NEIGHBOURS, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence
    from typing import Any

    Step = tuple[int, Any]
    # Its end; the borders that it crosses along rows, and along columns; its squares.
    Run = tuple[int, int, int, bytes]

ANY_STOP = const(40)  # as `until`: the first end that is not a piece

_SQUARE = const(63)
_ONE_LEFT = const(64)
_STEPS_LEFT = const(192)
_FIRST_WATCHED = const(256)
_BOTH_WAYS = const(62)  # in place of the square that a state was entered from
_LONGEST_WALK = const(256)
_MOST_STEPS = const(400)  # no further walk begins after this many
_STEPS_A_YIELD = const(64)

_ROWS = bytes(square // 6 + 1 for square in range(36)) + bytes((0, 7))
_NO_STEP: "Step" = (_SQUARE, None)


def runs_from(cells: "Sequence[int]", origin: int, rings: int, goal: int) -> "list[Run]":
    """Every way to take `rings` steps from `origin`, over empty squares."""
    runs = [(origin, 0, 0, b"")]
    for left in range(rings, 0, -1):
        shorter, runs = runs, []
        for square, across, along, squares in shorter:
            for other in NEIGHBOURS[square]:
                if left > 1 and (other >= 36 or cells[other]) or other >= 36 and other != goal:
                    continue
                row = column = 0
                if square < 36 and other < 36:  # 30 borders of each kind: a small int holds them
                    low = square if square < other else other
                    if (square + other) & 1:
                        row = 1 << low - low // 6
                    else:
                        column = 1 << low
                if not (across & row or along & column):
                    runs.append((other, across | row, along | column, squares + bytes((other,))))
    return runs


def _repeated_border(step: "Step") -> int:
    """A border that the route to `step` crosses twice, or 0."""
    crossed: list[int] = []
    later, step = step[0] & _SQUARE, step[1]
    while step is not _NO_STEP:
        square, step = step[0] & _SQUARE, step[1]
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
        origin = self._first[0] & _SQUARE
        watched: dict[int, int] = {}  # each border's bit in a state
        wanted: list[int] = []
        while True:
            doubtful = yield from self._walk(watched, until)
            if doubtful is None:
                break
            wanted = []
            for end in doubtful:
                if end != origin and end not in self.ends and until in (end, -1, ANY_STOP):
                    wanted.append(end)
            if not wanted or self.steps_taken > _MOST_STEPS:
                break
            for end in sorted(wanted):
                if doubtful[end] not in watched:
                    watched[doubtful[end]] = _FIRST_WATCHED << len(watched)
            yield None
        if wanted:
            yield from self._settle([end for end in wanted if end not in self.ends])
        self.ends.pop(origin, None)

    def to(self, end: int) -> "list[int]":
        """Every square on the way to `end`, from the origin on."""
        route = []
        step = self.ends[end]
        while step[1]:
            route.append(step[0] & _SQUARE)
            step = step[1]
        route.reverse()
        return route

    def _walk(
        self, watched: "dict[int, int]", until: int
    ) -> "Generator[None, None, dict[int, int] | None]":
        """Adds to `ends`. Returns the ends of routes that repeat a border, with that border.

        Returns None if it grew too long.
        """
        cells, goal, ends = self._cells, self._goal, self.ends
        doubtful = {}
        entered: dict[int, int] = {}  # from where each state was first entered
        queue: list[Step] = [self._first]
        origin = self._first[0] & _SQUARE
        row = _ROWS[origin]
        length = done = longer = 0  # from `longer` on, the queue's routes have one step more
        for step in queue:
            if done == longer:
                length, longer = length + 1, len(queue)
            done += 1
            if not done % _STEPS_A_YIELD:
                yield
            state, previous = step
            square, back = state & _SQUARE, previous[0] & _SQUARE
            if watched and len(queue) > _LONGEST_WALK - 4:
                self.steps_taken += done
                return None
            if state not in entered:
                entered[state] = back
                ways: Sequence[int] = NEIGHBOURS[square]
            elif entered[state] < 36 and entered[state] != back:
                ways = (entered[state],)  # the one way not yet taken
                entered[state] = _BOTH_WAYS
            else:
                continue
            last = state & _STEPS_LEFT == _ONE_LEFT
            state -= _ONE_LEFT + square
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
                        if other == until or until == ANY_STOP and not rings and other != origin:
                            self.steps_taken += len(queue)
                            return {}
        self.steps_taken += len(queue)
        return doubtful

    def _settle(self, wanted: "list[int]") -> "Iterator[None]":
        """Adds to `ends` those of `wanted` that some route reaches."""
        cells, first = self._cells, self._first[0]
        origin = first & _SQUARE
        useful: dict[int, list[Run]] = {}  # the runs from each piece to a piece or a wanted end
        for square in [origin] + [square for square in range(36) if cells[square]]:
            runs = runs_from(
                cells, square, first >> 6 if square == origin else cells[square], self._goal
            )
            useful[square] = [
                run for run in runs if run[0] in wanted or run[0] < 36 and cells[run[0]]
            ]
            self.steps_taken += len(runs)
            yield None
        free = [square in useful for square in range(38)]  # the pieces not yet bounced on
        stack = [(iter(useful[origin]), 0, 0, bytes((origin,)))]
        while stack and wanted:
            untried, across, along, route = stack[-1]
            for end, rows, columns, squares in untried:
                if rows & across or columns & along:
                    continue
                if end in wanted:
                    wanted.remove(end)
                    step = _NO_STEP
                    for square in route + squares:
                        step = (square, step)
                    self.ends[end] = step
                if free[end]:
                    free[end] = False
                    stack.append(
                        (iter(useful[end]), across | rows, along | columns, route + squares)
                    )
                    break
            else:
                free[stack.pop()[3][-1]] = True
                self.steps_taken += 1
                if not self.steps_taken % _STEPS_A_YIELD:
                    yield None
