"""The coach's move, which the hint and the review share. The search proposes; the prover rules."""

from gyges_core.board import Move, const, scores
from gyges_core.engine.analysis import ranked_moves
from gyges_core.prover import Prover

from .facts import CALM, CHANCE, LOST

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_core.jobs import Job
    from gyges_core.position import Position

    Occurrences = Callable[[Position], int] | None

_RANKING_WORK = const(6000)  # about a second on the board
_AS_GOOD = const(40)  # hundredths of a log-odds


def choose(
    position: "Position",
    occurrences: "Occurrences" = None,
    barred: "Move | None" = None,
    wins: bool = True,
) -> "Job[tuple[int, list[Move]]]":
    """CHANCE and a win within two; CALM and the best move that holds; or LOST and some tries.

    After a move that holds come those, unproved, that look nearly as good. Each question has a
    new prover, so that the answer never depends on what was asked before. If the caller knows that
    there is no win, `wins` saves that question.
    """
    win = (yield from Prover().sure_win(position)) if wins else None
    if win:
        return CHANCE, [win]
    defence = yield from Prover().defence(position)
    searchable = defence and not scores(defence) and position.starts()
    ranked = (yield from ranked_moves(position, _RANKING_WORK)) if searchable else []
    moves: list[Move] = []
    repeating: list[Move] = []
    for move, worth in ranked:
        repeats = worth > 0 and occurrences and occurrences(position.after(move))
        (repeating if repeats else moves).append(move)
        yield
    best = yield from Prover().hold(position, moves + repeating, barred)
    if not best:
        return LOST, moves
    least = [worth - _AS_GOOD for move, worth in ranked if move == best]
    return CALM, [best] + [
        move for move, worth in ranked if least and worth >= least[0] and move != best
    ]
