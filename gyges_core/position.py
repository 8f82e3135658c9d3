"""A position, its legal moves, and how each is written.

Whatever needs a rule asks a `Position`. That has the steps and bounces from rules/routes.py, and
the shores from board.py. Only the draw by repetition is elsewhere, in game.py.
"""

from __future__ import annotations

from .board import (
    BEGINNER,
    FULL,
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

    def next_goal_wins(self, side: int) -> bool:
        """In three goals, only a side's third does."""
        return self.goals[side] + 1 >= self.goals_to_win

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

    def ranks(self) -> Iterable[list[int]]:
        """As board.ranks. There are none once the game is won."""
        waiting = self.waiting(self.turn) if self.rules & THREE_GOALS else b""
        return ranks(self.cells, self.turn, waiting) if self.winner is None else ()

    def starts(self) -> list[int]:
        """The pieces that may move: those that can, in the nearest rank where any can."""
        if self._starts is None:
            self._starts = []
            for rank in self.ranks():
                self._starts = [start for start in rank if self.can_move(start)]
                if self._starts:
                    break
        return self._starts

    def can_move(self, start: int) -> bool:
        """Whether a piece would have a move if it stood on the shore."""
        # Most pieces can walk ahead, or else towards the middle, and asking that is far quicker.
        if start < SQUARES:
            cells, square, ahead = self.cells, start, 6 if self.turn == SOUTH else -6
            inwards = 1 if start % 6 < 3 else -1
            for _ in range(cells[start]):
                is_open = 0 <= square + ahead < SQUARES and not cells[square + ahead]
                square += ahead if is_open else inwards
                if cells[square]:
                    break
            else:
                return True
        return bool(self.ends(start, self.routes(start, ANY_STOP)))

    def ends(self, start: int, routes: Routes) -> list[int]:
        """Where a move along `routes` may end: an empty square, the goal, a piece to replace."""
        cells, may_replace, ends = self.cells, self.may_replace, []
        if may_replace and len(self.drop_rows(start)) > 12:  # so some drop is possible
            return routes.ends
        for end in routes.ends:
            if end >= SQUARES or not cells[end] or may_replace and self.drops(start, end):
                ends.append(end)
        return ends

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
            for end in sorted(self.ends(start, self.routes(start))):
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

    def find_goal(self) -> Job[tuple[int, list[int]] | None]:
        """The start and the route of a move that scores, if there is one."""
        for start in self.starts():
            route = yield from self.find_route(Move(start, goal_of(self.turn), None))
            if route:
                return start, route
            yield
        return None

    def bounces(self, route: Sequence[int]) -> list[int]:
        """The squares on which a route bounces, in order."""
        return [square for square in route[1:-1] if self.cells[square] and square != route[0]]

    def is_legal(self, move: Move) -> bool:
        """Whether it is one of `legal_moves`, or the PASS of a side that has none."""
        start, end, drop = move
        if start not in self.starts():
            return move == PASS and self.winner is None and not self.starts()
        if end not in self.ends(start, self.routes(start, end)):
            return False
        return drop in self.drops(start, end) if end < SQUARES and self.cells[end] else drop is None

    def check(self, move: Move) -> None:
        """Raises IllegalError, naming the rule, unless `move` is legal."""
        if not self.is_legal(move):
            from .rules.faults import fault_of, refusal

            raise IllegalError(refusal(fault_of(self, move)))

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


def square_name(square: int) -> str:
    return "SN"[square - SQUARES] if square >= SQUARES else f"{square // 6 + 1}{square % 6 + 1}"


def format_move(position: Position, move: Move, route: Sequence[int] = ()) -> str:
    """A legal move with all its bounces, along `route` or else a shortest one."""
    if move == PASS:
        return "pass"
    start, end, drop = move
    text = square_name(start) if start < SQUARES else "SN"[position.turn] + str(start - WAITING)
    for square in position.bounces(route or position.route(move)):
        text += "-" + square_name(square)
    if drop is None:
        return f"{text}-{square_name(end)}"
    return f"{text}x{square_name(end)}={square_name(drop)}"
