"""A position and its legal moves. Every rule but the repetition draw has its home here."""

from .board import (
    BEGINNER,
    FULL,
    NORTH,
    PASS,
    SOUTH,
    THREE_GOALS,
    WAITING,
    IllegalError,
    Move,
    goal_of,
    home_of,
    rows_from,
    shore_of,
)
from .routes import ANY_STOP, Routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator


def _added(counts: bytes, index: int, change: int) -> bytes:
    return counts[:index] + bytes((counts[index] + change,)) + counts[index + 1 :]


class Position:
    """The pieces, the side to move and the rules. A position never changes once made.

    `cells` holds the rings on each of the 36 squares. `homes` counts the pieces of one, two and
    three rings that wait at South's home, then at North's. `goals` is South's score and North's.
    """

    def __init__(
        self,
        cells: "Iterable[int]",
        turn: int = SOUTH,
        rules: int = FULL,
        homes: "Iterable[int]" = bytes(6),
        goals: "Iterable[int]" = bytes(2),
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
        faults = [
            len(cells) != 36 or max(cells) > 3,
            self.turn not in (SOUTH, NORTH) or not 0 <= self.rules <= BEGINNER | THREE_GOALS,
            len(homes) != 6 or len(goals) != 2 or max(goals) > self.goals_to_win,
        ]
        counts = [
            cells.count(bytes((kind + 1,)))
            + sum(homes[kind : kind + 1] + homes[kind + 3 : kind + 4])
            for kind in range(3)
        ]
        if any(faults) or max(counts) > 4:
            from .faults import fault_of_position

            raise IllegalError(fault_of_position(faults, counts))

    @property
    def goals_to_win(self) -> int:
        return 3 if self.rules & THREE_GOALS else 1

    @property
    def winner(self) -> "int | None":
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
        return self.cells[start] if 0 <= start < 36 else 0

    def lifted(self, start: int) -> bytearray:
        cells = bytearray(self.cells)
        if start < 36:
            cells[start] = 0
        return cells

    def routes_to_find(self, start: int) -> Routes:
        origin = start if start < 36 else home_of(self.turn)
        return Routes(self.lifted(start), origin, self.rings(start), goal_of(self.turn))

    def routes(self, start: int, until: int = -1) -> Routes:
        routes = self.routes_to_find(start)
        for _ in routes.find(until):
            pass
        return routes

    def ranks(self) -> "Iterator[list[int]]":
        """The mover's home and then each row, nearest first, as the starts of the pieces there."""
        if self.rules & THREE_GOALS and any(self.waiting(self.turn)):
            yield [start for start in range(WAITING + 1, WAITING + 4) if self.rings(start)]
        cells = self.cells
        for first in rows_from(self.turn):
            row = [square for square in range(first, first + 6) if cells[square]]
            if row:
                yield row

    def starts(self) -> "list[int]":
        """The pieces that may move: those that can, in the nearest rank where any can."""
        if self._starts is None:
            self._starts = []
            if self.winner is None:
                for rank in self.ranks():
                    self._starts = [start for start in rank if self.can_move(start)]
                    if self._starts:
                        break
        return self._starts

    def can_move(self, start: int) -> bool:
        """Whether a piece would have a move if it stood on the shore."""
        # Most pieces can walk straight ahead, and asking only that is far quicker.
        if start < 36:
            ahead = 6 if self.turn == SOUTH else -6
            end = start + ahead * self.cells[start]
            if 0 <= end < 36:
                way = range(start + ahead, end + ahead, ahead)
                if not any(self.cells[square] for square in way):
                    return True
        return bool(self.ends(start, self.routes(start, ANY_STOP)))

    def ends(self, start: int, routes: Routes) -> "list[int]":
        """Where a move along `routes` may end: an empty square, the goal, a piece to replace."""
        ends = [end for end in routes.ends if end >= 36 or not self.cells[end]]
        landings = [end for end in routes.ends if end < 36 and self.cells[end]]
        if landings and not self.rules & BEGINNER:
            if len(self.drops(start, landings[0])) < 2:  # so full that a drop may be impossible
                landings = [end for end in landings if self.drops(start, end)]
            ends += landings
        return sorted(ends)

    def drop_rows(self, start: int) -> range:
        """The squares, empty or not, that are not behind the other shore once `start` is lifted."""
        if any(self.waiting(1 - self.turn)):
            return range(36)
        shore = shore_of(bytes(self.lifted(start)), 1 - self.turn)
        return range(shore + 6) if self.turn == SOUTH else range(shore, 36)

    def drops(self, start: int, end: int) -> "list[int]":
        """Where the piece on `end` may be dropped when the piece from `start` replaces it."""
        cells = self.lifted(start)
        unchanged = start if cells[end] == self.rings(start) else -1
        return [each for each in self.drop_rows(start) if not cells[each] and each != unchanged]

    def legal_moves(self) -> "Iterator[Move]":
        """Every legal move once, one at a time. With none, the mover plays PASS."""
        for start in self.starts():
            for end in self.ends(start, self.routes(start)):
                if end < 36 and self.cells[end]:
                    for drop in self.drops(start, end):
                        yield Move(start, end, drop)
                else:
                    yield Move(start, end, None)

    def route(self, move: Move) -> "list[int]":
        """Every square that a legal move visits, from its start (or home) to its end."""
        return [] if move == PASS else self.routes(move.start, move.end).to(move.end)

    def bounces(self, route: "list[int]") -> "list[int]":
        """The squares on which a route bounces, in order."""
        return [square for square in route[1:-1] if self.cells[square] and square != route[0]]

    def check(self, move: Move) -> None:
        """Raises IllegalError, naming the rule, unless `move` is legal."""
        from .faults import fault_of_move

        fault = fault_of_move(self, move)
        if fault:
            raise IllegalError(fault)

    def allows(self, move: Move) -> bool:
        from .faults import fault_of_move

        return not fault_of_move(self, move)

    def after(self, move: Move) -> "Position":
        """The position that a legal move leads to. It does not check the move."""
        start, end, drop = move
        turn, homes, goals = self.turn, self.homes, self.goals
        cells = self.lifted(start)
        if move != PASS:
            rings = self.rings(start)
            if start > WAITING:
                homes = _added(homes, turn * 3 + rings - 1, -1)
            if end >= 36:
                homes = _added(homes, (1 - turn) * 3 + rings - 1, 1)
                goals = _added(goals, turn, 1)
            else:
                if drop is not None:
                    cells[drop] = cells[end]
                cells[end] = rings
        return Position(cells, 1 - turn, self.rules, homes, goals)

    def before(self, move: Move, rings: int) -> "Position":
        """The position from which `move`, by a piece of `rings`, led here."""
        start, end, drop = move
        turn, homes, goals = 1 - self.turn, self.homes, self.goals
        cells = bytearray(self.cells)
        if move != PASS:
            if end >= 36:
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
