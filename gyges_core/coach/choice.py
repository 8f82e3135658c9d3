"""The coach's move, which the hint and the review share: the search proposes, the judge decides."""

from gyges_core.board import Move, const, goal_of, scores

from .judge import Judge
from .kinds import CALM, CHANCE, LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from gyges_core.position import Position

    Stage = Callable[[bool], Generator[None, None, None]]

_RANKING_WORK = const(30_000)  # about four seconds on the board
_AS_GOOD = const(40)  # hundredths of a log-odds


def roomy(searching: bool) -> "Generator[None, None, None]":
    """A *stage* is told before the coach turns to the search, and before it turns to the judge.

    The handheld's has room for only one of them. This one has nothing to do.
    """
    yield


def sure_win(judge: Judge, position: "Position") -> "Generator[None, None, Move | None]":
    """A win within two. In three goals, not a goal that hands over the piece for the last one."""
    win = yield from judge.win_in_two(position)
    if not (win and scores(win) and (yield from judge.punishment(position, win))):
        return win
    goal = goal_of(position.turn)
    for start in position.starts():
        routes = position.routes_to_find(start)
        yield from routes.find(goal)
        win = Move(start, goal, None)
        if goal in routes.ends and not (yield from judge.punishment(position, win)):
            return win
    return None


def choose(
    position: "Position",
    occurrences: "Callable[[Position], int] | None" = None,
    barred: "Move | None" = None,
    stage: "Stage" = roomy,
) -> "Generator[None, None, tuple[int, list[Move]]]":
    """CHANCE and a win within two; CALM and the best move that holds; or LOST and some tries.

    After a move that holds come those, unproved, that look nearly as good. No judge outlives its
    question here, so the answer is always the same and the search has the memory to itself.
    """
    win = yield from sure_win(Judge(), position)
    if win:
        return CHANCE, [win]
    ranked = yield from _ranked(position, stage)
    yield from stage(False)
    moves: list[Move] = []
    repeating: list[Move] = []
    for move, worth in ranked:
        repeats = worth > 0 and occurrences and occurrences(position.after(move))
        (repeating if repeats else moves).append(move)
        yield
    best = yield from Judge().hold(position, moves + repeating, barred)
    if not best:
        return LOST, moves
    least = [worth - _AS_GOOD for move, worth in ranked if move == best]
    return CALM, [best] + [
        move for move, worth in ranked if least and worth >= least[0] and move != best
    ]


def _ranked(
    position: "Position", stage: "Stage"
) -> "Generator[None, None, list[tuple[Move, int]]]":
    defence = yield from Judge().defence(position)
    if not defence or scores(defence) or not position.starts():
        return []  # the search has nothing to say
    yield from stage(True)
    from gyges_core.engine.analysis import ranked_moves

    return (yield from ranked_moves(position, _RANKING_WORK))
