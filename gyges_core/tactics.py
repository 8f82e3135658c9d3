"""Exact answers about goals one or two moves away. No shortcut here can be wrong."""

from .board import PASS, Move, const, goal_of, scores, shore_of
from .position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    T = TypeVar("T")

_REMEMBERED = const(12)
_RECALL_WORK = const(6)  # of making a position and trying the remembered routes on it
_WALK_WORK = const(8)  # of setting out on a walk; each step is one more


def finish(job: "Generator[None, None, T]") -> "T":
    """Runs a job that yields now and then to its end, and returns its answer."""
    while True:
        try:
            next(job)
        except StopIteration as done:
            answer: T = done.value
            return answer


def winning_move(position: Position) -> "Move | None":
    """A move that reaches the goal at once, if there is one. It does not yield."""
    return finish(Prover().goal(position)) if position.winner is None else None


def threat(position: Position) -> "Move | None":
    """How the opponent would reach the goal if it were their turn."""
    return winning_move(position.after(PASS))


class Prover:
    """Checks many similar positions for a goal at once.

    Most moves leave a threat's route untouched, so routes that scored before are tried first.
    Its generators yield often, so that a device stays alive, and return their answer.
    """

    def __init__(self) -> None:
        self.work = 0
        self._known: list[tuple[int, int, list[tuple[int, int]]]] = []

    def goal(self, position: Position) -> "Generator[None, None, Move | None]":
        """A move with which the mover scores at once, if there is one."""
        self.work += _RECALL_WORK
        move = self._recall(position)
        if move:
            return move
        goal = goal_of(position.turn)
        for rank in position.ranks():
            can_move = False
            for start in rank:
                yield
                routes = position.routes_to_find(start)
                yield from routes.find(goal)
                self.work += _WALK_WORK + routes.steps_taken
                if goal in routes.ends:
                    self._remember(position, start, routes.to(goal))
                    return Move(start, goal, None)
                can_move = can_move or bool(position.ends(start, routes))
            if can_move:
                break
        return None

    def defence(self, position: Position) -> "Generator[None, None, Move | None]":
        """A move that scores, or after which the opponent cannot. None if every move loses."""
        move = yield from self.goal(position)
        if move:
            return move
        for move in position.legal_moves() if position.starts() else (PASS,):
            yield
            if scores(move) or not (yield from self.goal(position.after(move))):
                return move
        return None

    def _remember(self, position: Position, start: int, route: "list[int]") -> None:
        if start < 36:
            needs = [(square, position.cells[square]) for square in route[:-1]]
            self._known.insert(0, (position.turn, start, needs))
            del self._known[_REMEMBERED:]

    def _recall(self, position: Position) -> "Move | None":
        cells, turn = position.cells, position.turn
        if not self._known or any(position.waiting(turn)):
            return None
        shore = shore_of(cells, turn)
        for side, start, needs in self._known:
            if side == turn and shore <= start < shore + 6:
                for square, rings in needs:
                    if cells[square] != rings:
                        break
                else:
                    return Move(start, goal_of(turn), None)
        return None
