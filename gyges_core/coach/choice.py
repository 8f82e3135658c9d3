"""The search's opinions, and the coach's move, which the hint and the review share.

The search proposes, and the prover rules. Opinions are in hundredths of a log-odds.
"""

from __future__ import annotations

from gyges_core.board import Move, const, scores, unpack
from gyges_core.engine.lister import Lister
from gyges_core.engine.prover import Prover
from gyges_core.engine.search import Search
from gyges_core.engine.views import (
    DECIDED,
    HUNDREDTHS,
    WIN,
    WORTH_SHIFT,
    best_first,
    move_in,
    view_of,
    with_worth,
)

from .facts import CALM, CHANCE, LOST

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_core.jobs import Job
    from gyges_core.position import Position

    Occurrences = Callable[[Position], int] | None


_PLIES = const(8)
_ROOM = const(12)  # nodes: the coach needs memory of its own
_DULL = const(15)  # points


def _bias(scored: int, looked_at: bool) -> int:
    """A shuffle within the first row teaches little, so it must be clearly the best."""
    worth, move = scored >> WORTH_SHIFT, unpack(scored)
    dull = move.end < 6 and (move.drop or 0) < 6 and abs(worth) < DECIDED - _DULL
    return with_worth(scored, worth - _DULL) if dull else scored


def ranked_moves(position: Position, work: int) -> Job[list[tuple[Move, int]]]:
    """The most promising moves that do not score, best first, each with its worth to the mover.

    Of moves that lead to the same position, only one may be listed.
    """
    search = Search(position, _bias, _ROOM)
    yield from search.begin()
    while search.spent() < work and search.can_grow():
        for _ in search.grow(_PLIES):
            if search.spent() >= work:
                break
            yield
    ranked = best_first(search.ranked())
    del search  # a finished generator keeps its variables on the board
    return [(move_in(position, move), (move >> WORTH_SHIFT) * HUNDREDTHS) for move in ranked]


def estimate(position: Position) -> Job[int]:
    """The position's worth to the mover, at first sight."""
    best = -WIN
    for scored in Lister(position.rules, thrifty=True).groups(view_of(position), 1):
        if scored is None:
            return WIN * HUNDREDTHS
        if scored:
            best = max(best, max(scored) >> WORTH_SHIFT)
        yield
    return best * HUNDREDTHS


_RANKING_WORK = const(6000)  # about a second on the board
_AS_GOOD = const(40)  # hundredths of a log-odds


def choose(
    position: Position,
    occurrences: Occurrences = None,
    barred: Move | None = None,
    *,
    wins: bool = True,
) -> Job[tuple[int, list[Move]]]:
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
