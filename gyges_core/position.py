"""A position and its legal moves.

Whatever needs a rule asks a `Position`. That has the steps and bounces from rules/routes.py, and
the shores from board.py. Only the draw by repetition is elsewhere, in game.py.
"""

from __future__ import annotations

from .board import (
    BEGINNER,
    FULL,
    NEIGHBOURS,
    NORTH,
    PASS,
    RULE_SETS,
    SOUTH,
    SQUARES,
    THREE_GOALS,
    WAITING,
    IllegalError,
    Move,
    drop_squares,
    goal_of,
    home_of,
    ranks,
)
from .rules.routes import ANY_STOP, Routes

if False:  # for the type checker
    from collections.abc import Iterable, Iterator, Sequence

    from .jobs import Job


def refusal(fault: str) -> str:
    """A fault in English. The handheld has words of its own, so these are not kept in memory."""
    with open(__file__[: __file__.rfind("position.")] + "faults.txt") as file:
        return [line.strip().split(": ", 1)[1] for line in file if line.startswith(fault + ":")][0]


def _added(counts: bytes, index: int, change: int) -> bytes:
    return counts[:index] + bytes((counts[index] + change,)) + counts[index + 1 :]


class Position:
    """The pieces, the side to move and the rules. A position never changes once made.

    `cells` holds the rings on each of the squares. `homes` counts the pieces of one, two and
    three rings that wait at South's home, then at North's. `goals` is South's score and North's.
    """

    def __init__(
        self,
        cells: Iterable[int],
        turn: int = SOUTH,
        rules: int = FULL,
        homes: Iterable[int] = bytes(6),
        goals: Iterable[int] = bytes(2),
    ) -> None:
        self.cells = bytes(cells)
        self.turn = turn
        self.rules = rules
        self.homes = bytes(homes)
        self.goals = bytes(goals)
        self._starts: list[int] | None = None

    def key(self) -> bytes:
        """Equal for equal positions."""
        return self.cells + self.homes + self.goals + bytes((self.turn, self.rules))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash(self.key())

    def validate(self) -> None:
        """Raises IllegalError unless the game's own pieces could stand like this."""
        cells, homes, goals = self.cells, self.homes, self.goals
        if len(cells) != SQUARES or max(cells) > 3:
            raise IllegalError(f"a board has {SQUARES} squares, each with up to three rings")
        if self.turn not in (SOUTH, NORTH) or self.rules not in RULE_SETS:
            raise IllegalError("unknown side or rules")
        if len(homes) != 6 or len(goals) != 2 or max(goals) > self.goals_to_win:
            raise IllegalError("impossible homes or score")
        for rings in (1, 2, 3):
            count = cells.count(bytes((rings,))) + homes[rings - 1] + homes[rings + 2]
            if count > 4:
                raise IllegalError(f"{count} pieces are {rings}s, but the game has four of a kind")

    @property
    def goals_to_win(self) -> int:
        return 3 if self.rules & THREE_GOALS else 1

    @property
    def may_replace(self) -> bool:
        return not self.rules & BEGINNER

    @property
    def winner(self) -> int | None:
        for side in (SOUTH, NORTH):
            if self.goals[side] >= self.goals_to_win:
                return side
        return None

    def waiting(self, side: int) -> bytes:
        """How many pieces of one, two and three rings wait at the home of `side`."""
        return self.homes[side * 3 : side * 3 + 3]

    def rings(self, start: int) -> int:
        """The rings of the piece that a move from `start` would take; 0 if there is none."""
        if WAITING < start <= WAITING + 3:
            return start - WAITING if self.waiting(self.turn)[start - WAITING - 1] else 0
        return self.cells[start] if 0 <= start < SQUARES else 0

    def lifted(self, start: int) -> bytearray:
        cells = bytearray(self.cells)
        if start < SQUARES:
            cells[start] = 0
        return cells

    def origin(self, start: int) -> int:
        """The square or home from which a move sets out."""
        return start if start < SQUARES else home_of(self.turn)

    def routes_to_find(self, start: int) -> Routes:
        return Routes(self.lifted(start), self.origin(start), self.rings(start), goal_of(self.turn))

    def routes(self, start: int, until: int = -1) -> Routes:
        routes = self.routes_to_find(start)
        for _ in routes.find(until):
            pass
        return routes

    def starts(self) -> list[int]:
        """The pieces that may move: those that can, in the nearest rank where any can."""
        if self._starts is None:
            self._starts = []
            if self.winner is None:
                waiting = self.waiting(self.turn) if self.rules & THREE_GOALS else b""
                for rank in ranks(self.cells, self.turn, waiting):
                    self._starts = [start for start in rank if self.can_move(start)]
                    if self._starts:
                        break
        return self._starts

    def can_move(self, start: int) -> bool:
        """Whether a piece would have a move if it stood on the shore."""
        # Most pieces can walk straight ahead, and asking only that is far quicker.
        if start < SQUARES:
            ahead = 6 if self.turn == SOUTH else -6
            end = start + ahead * self.cells[start]
            if 0 <= end < SQUARES:
                way = range(start + ahead, end + ahead, ahead)
                if not any(self.cells[square] for square in way):
                    return True
        return bool(self.ends(start, self.routes(start, ANY_STOP)))

    def ends(self, start: int, routes: Routes) -> list[int]:
        """Where a move along `routes` may end: an empty square, the goal, a piece to replace."""
        ends = [end for end in routes.ends if end >= SQUARES or not self.cells[end]]
        landings = [end for end in routes.ends if end < SQUARES and self.cells[end]]
        if landings and self.may_replace:
            if len(self.drops(start, landings[0])) < 2:  # so full that a drop may be impossible
                landings = [end for end in landings if self.drops(start, end)]
            ends += landings
        return sorted(ends)

    def drop_rows(self, start: int) -> range:
        """Where a drop may go, if the square is empty, once the piece on `start` is lifted."""
        return drop_squares(bytes(self.lifted(start)), self.turn, self.waiting(1 - self.turn))

    def drops(self, start: int, end: int) -> list[int]:
        """Where the piece on `end` may be dropped when the piece from `start` replaces it."""
        cells = self.lifted(start)
        unchanged = start if cells[end] == self.rings(start) else -1
        return [each for each in self.drop_rows(start) if not cells[each] and each != unchanged]

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move once, one at a time. With none, the mover plays PASS."""
        for start in self.starts():
            for end in self.ends(start, self.routes(start)):
                if end < SQUARES and self.cells[end]:
                    for drop in self.drops(start, end):
                        yield Move(start, end, drop)
                else:
                    yield Move(start, end, None)

    def route(self, move: Move) -> list[int]:
        """Every square that a legal move visits, from its start (or home) to its end."""
        return [] if move == PASS else self.routes(move.start, move.end).to(move.end)

    def find_route(self, move: Move) -> Job[list[int]]:
        """Like `route`, as a job. It returns no squares if the piece cannot get there."""
        if move == PASS:
            return []
        routes = self.routes_to_find(move.start)
        yield from routes.find(move.end)
        return routes.to(move.end) if move.end in routes.ends else []

    def bounces(self, route: Sequence[int]) -> list[int]:
        """The squares on which a route bounces, in order."""
        return [square for square in route[1:-1] if self.cells[square] and square != route[0]]

    def check(self, move: Move) -> None:
        """Raises IllegalError, naming the rule, unless `move` is legal."""
        fault = self.fault(move)
        if fault:
            raise IllegalError(refusal(fault))

    def fault(self, move: Move, routes: Routes | None = None) -> str:
        """A name in faults.txt, or nothing if `move` is legal. Its `routes` save a walk."""
        start, end, drop = move
        if move == PASS and self.winner is None:
            return "must move" if self.starts() else ""
        if start not in self.starts():
            return self.fault_of_start(start)
        if end == start:
            return "stays"
        if end == home_of(self.turn):
            return "wrong goal"
        if end not in (routes or self.routes(start, end)).ends:
            return "border" if self._only_borders_bar(start, end) else "no route"
        if end >= SQUARES or not self.cells[end]:
            return "" if drop is None else "nothing to replace"
        if not self.may_replace:
            return "must bounce"
        if drop is None:
            return "no drop"
        if not 0 <= drop < SQUARES or self.lifted(start)[drop]:
            return "occupied"
        if drop == start and self.rings(start) == self.cells[end]:
            return "unchanged"
        return "" if drop in self.drop_rows(start) else "behind"

    def fault_of_start(self, start: int) -> str:
        """Why `start` is not one of the `starts`."""
        if self.winner is not None:
            return "over"
        if not self.rings(start):
            return "no piece"
        if not self.can_move(start):
            return "blocked"
        return "must enter" if self.starts()[0] > WAITING else "off shore"

    def _only_borders_bar(self, start: int, end: int) -> bool:
        """Whether the piece could reach `end` if it might cross a border twice."""
        cells = self.lifted(start)
        queue = [(self.origin(start), self.rings(start))]  # squares, with the steps left there
        for square, left in queue:
            for other in NEIGHBOURS[square]:
                if left == 1 and other == end:
                    return True
                if other < SQUARES and bool(cells[other]) == (left == 1):
                    onward = (other, left - 1 or cells[other])
                    if onward not in queue:
                        queue.append(onward)
        return False

    def after(self, move: Move) -> Position:
        """The position that a legal move leads to. It does not check the move."""
        start, end, drop = move
        turn, homes, goals = self.turn, self.homes, self.goals
        cells = self.lifted(start)
        if move != PASS:
            rings = self.rings(start)
            if start > WAITING:
                homes = _added(homes, turn * 3 + rings - 1, -1)
            if end >= SQUARES:
                homes = _added(homes, (1 - turn) * 3 + rings - 1, 1)
                goals = _added(goals, turn, 1)
            else:
                if drop is not None:
                    cells[drop] = cells[end]
                cells[end] = rings
        return Position(cells, 1 - turn, self.rules, homes, goals)

    def before(self, move: Move, rings: int) -> Position:
        """The position from which `move`, by a piece of `rings`, led here."""
        start, end, drop = move
        turn, homes, goals = 1 - self.turn, self.homes, self.goals
        cells = bytearray(self.cells)
        if move != PASS:
            if end >= SQUARES:
                homes = _added(homes, self.turn * 3 + rings - 1, -1)
                goals = _added(goals, turn, -1)
            elif drop is None:
                cells[end] = 0
            else:
                cells[end], cells[drop] = cells[drop], 0
            if start > WAITING:
                homes = _added(homes, turn * 3 + rings - 1, 1)
            else:
                cells[start] = rings
        return Position(cells, turn, self.rules, homes, goals)
