"""A route given landing by landing. Which borders each run crosses is left to be worked out."""

from __future__ import annotations

from gyges_core.board import SQUARES, goal_of

from .routes import runs_from

if False:  # for the type checker
    from gyges_core.position import Position

    from .routes import Run


class Trail:
    """The piece on `start`, part of the way through a move."""

    def __init__(self, position: Position, start: int) -> None:
        self.landings: list[int] = []
        self._cells = position.lifted(start)
        self._rings = position.rings(start)
        self._goal = goal_of(position.turn)
        self._origin = position.origin(start)
        self._ways: list[list[Run]] = []  # to each landing from the one before
        self._route = b""  # after the origin

    @property
    def steps(self) -> int:
        """The length of the next run; 0 once the piece has stopped."""
        if not self.landings:
            return self._rings
        return self._cells[self.landings[-1]] if self.landings[-1] < SQUARES else 0

    def route(self) -> list[int]:
        """Every square so far. A later landing may choose other ways to the earlier ones."""
        return [self._origin] + list(self._route)

    def land(self, square: int) -> bool:
        """Ends the next run on `square` if it can, which is never where the piece began."""
        if not self.steps or square == self._origin or square >= SQUARES and square != self._goal:
            return False
        ways = self._ways + [runs_from(self._cells, self.route()[-1], self.steps, (square,))]
        route = _thread(ways) if ways[-1] else None
        if route:
            self.landings.append(square)
            self._ways, self._route = ways, route
        return bool(route)

    def back(self) -> None:
        """Takes back the last landing, if there is one."""
        if self.landings:
            self.landings.pop()
            self._route = self._route[: -len(self._ways.pop()[0][1])]


def _thread(ways: list[list[Run]]) -> bytes | None:
    """The squares of one run from each list, chosen so that no border is crossed twice.

    Two routes are alike if they have crossed the same of the borders that later runs may want, and
    only one of them is kept. A run has few ways, all close together, so few routes are unlike.
    """
    later = [0]
    for runs in reversed(ways):
        later.append(later[-1])
        for borders, _ in runs:
            later[-1] |= borders
    later.pop()
    routes = {0: b""}
    for runs in ways:
        wanted = later.pop()
        short, routes = routes, {}
        for crossed in sorted(short):  # the board's dicts have no order
            for borders, squares in runs:
                if not borders & crossed:
                    routes[(crossed | borders) & wanted] = short[crossed] + squares
    return routes.get(0)
