"""Where one piece can go, exactly: steps, bounces and the border rule.

Trying every route takes too long on a crowded board, so the border rule is enforced only where it
turns out to matter. A breadth-first walk never turns straight back, and otherwise remembers only
the borders that it has been told to watch. That finds every true end, and perhaps some false ones.
If an end was reached only by crossing some border twice, that border is watched too and the walk
is repeated. One walk is usually enough.

A set of borders is two small ints: `across` for those between rows, `along` for those in a row.
"""

from .board import NEIGHBOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Step = tuple[Any, ...]  # square, previous Step, steps left, across, along, first repeat


class Routes:
    """The squares, empty or not, on which a lifted piece can end a run, each with a short route.

    `cells` is the board without the piece. With `until`, the walk stops on reaching that square.
    """

    def __init__(
        self, cells: "Sequence[int]", origin: int, rings: int, goal: int, until: int = -1
    ) -> None:
        self.ends: dict[int, Step] = {}
        self.steps_taken = 0
        self._cells = cells
        self._goal = goal
        self._first = (origin, (-1, None), rings, 0, 0, None)
        across = along = 0
        while True:
            doubtful = self._walk(across, along, until)
            if until >= 0:
                doubtful = {until: doubtful[until]} if until in doubtful else {}
            unproved = [end for end in doubtful if end not in self.ends and end != origin]
            if not unproved:
                break
            for end in unproved:
                across |= doubtful[end][0]
                along |= doubtful[end][1]
        self.ends.pop(origin, None)

    def to(self, end: int) -> "list[int]":
        """Every square on the way to `end`, from the origin on."""
        route = []
        step = self.ends[end]
        while step[1]:
            route.append(step[0])
            step = step[1]
        route.reverse()
        return route

    def only_borders_bar(self, end: int) -> bool:
        """Whether the piece could reach `end` if it might cross a border twice."""
        queue = [(self._first[0], self._first[2])]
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
        self, watch_across: int, watch_along: int, until: int
    ) -> "dict[int, tuple[int, int]]":
        """Adds to `ends`. Returns the ends of routes that repeat a border, with that border."""
        cells, goal, ends = self._cells, self._goal, self.ends
        doubtful = {}
        watching = watch_across or watch_along
        taken = bytearray(38 * 18)  # steps already made with no watched border behind them
        taken_watched = set()
        queue: list[Step] = [self._first]
        for step in queue:
            square, previous, left, crossed_across, crossed_along, repeat = step
            back = previous[0]
            left -= 1
            number = square * 18 + left - 3  # names a step: its square, its way, the steps left
            for other in NEIGHBOURS[square]:
                number += 3
                if other == back or taken[number]:
                    continue
                if other >= 36:
                    if left or other != goal:
                        continue
                    rings = 0
                else:
                    rings = cells[other]
                    if rings and left:
                        continue
                low = other if other < square else square
                if other >= 36 or square >= 36:
                    across = along = 0
                elif other + square - 2 * low == 6:
                    across, along = 1 << low, 0
                else:
                    across, along = 0, 1 << low - low // 6
                again = repeat
                if across & crossed_across or along & crossed_along:
                    if across & watch_across or along & watch_along:
                        continue
                    again = (across, along)
                across |= crossed_across
                along |= crossed_along
                if watching and (across & watch_across or along & watch_along):
                    key = (number, across & watch_across, along & watch_along)
                    if key in taken_watched:
                        continue
                    taken_watched.add(key)
                else:
                    taken[number] = 1
                onward = (other, step, left or rings, across, along, again)
                if left or rings:
                    queue.append(onward)
                if not left and other not in ends:
                    if again:
                        doubtful[other] = again
                    else:
                        ends[other] = onward
                        if other == until:
                            self.steps_taken += len(queue)
                            return {}
        self.steps_taken += len(queue)
        return doubtful
