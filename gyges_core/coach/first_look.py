"""Opinions that need no search, and so none of its memory."""

from __future__ import annotations

from gyges_core.board import PASS, SQUARES, Move, const, unpack
from gyges_core.engine.evaluation import Scorer
from gyges_core.engine.lanes import NOWHERE
from gyges_core.engine.lister import SHORTLIST, Lister
from gyges_core.engine.views import (
    DECIDED,
    HUNDREDTHS,
    WORTH_SHIFT,
    move_in,
    trim,
    view_of,
    with_worth,
)

if False:  # for the type checker
    from gyges_core.engine.weights import Weights
    from gyges_core.jobs import Job
    from gyges_core.position import Position

_DULL = const(15)  # points


def less_if_dull(scored: int, looked_at: bool = False) -> int:
    """A shuffle within the first row teaches little, so it must be clearly the best."""
    worth, move = scored >> WORTH_SHIFT, unpack(scored)
    dull = move.end < 6 and (move.drop or 0) < 6 and abs(worth) < DECIDED - _DULL
    return with_worth(scored, worth - _DULL) if dull else scored


def as_odds(position: Position, moves: list[int]) -> list[tuple[Move, int]]:
    """Best first, each with its worth in hundredths."""
    moves = sorted(moves, reverse=True)
    return [(move_in(position, move), (move >> WORTH_SHIFT) * HUNDREDTHS) for move in moves]


def tempting_moves(position: Position, weights: Weights) -> Job[list[tuple[Move, int]]]:
    """As choice.ranked_moves, with no look at any reply."""
    moves: list[int] = []
    for group in Lister(position.rules, weights, thrifty=True).groups(view_of(position), 0):
        if group:
            moves += [less_if_dull(move) for move in group]
            trim(moves, *SHORTLIST)
        yield
    return as_odds(position, moves)


def first_sight(position: Position, weights: Weights) -> int:
    """The evaluation of a position as it stands, in points to its mover.

    The scorer knows only moves, so the other side lifts any piece, and puts it down again.
    """
    view = view_of(position.after(PASS))
    for square in range(SQUARES):
        if view[square]:
            scorer = Scorer(view, weights)
            scorer.lift(square, view[square])
            scored = scorer.score(NOWHERE, scorer.lanes.bit[square], wary=False)
            return -(scored[0] >> WORTH_SHIFT)
    return 0
