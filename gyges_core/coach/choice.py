"""The search's opinions, in hundredths of a log-odds; and the hint's move."""

from __future__ import annotations

from gyges_core.board import Move, const, scores
from gyges_core.engine.search import Search
from gyges_core.engine.weights import load_weights

from .facts import CALM, CHANCE, LOST
from .first_look import as_odds, less_if_dull
from .proofs import CoachProver

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_core.engine.weights import Weights
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    Occurrences = Callable[[Position], int] | None


_PLIES = const(8)
_ROOM = const(12)  # nodes: the coach needs memory too
_WORK_A_NODE = const(1000)  # a long search gets a larger tree
_MOST_ROOM = const(2000)
_RANKING_WORK = const(6000)  # about a second on the board


def ranked_moves(position: Position, weights: Weights, work: int) -> Job[list[tuple[Move, int]]]:
    """The most promising moves that do not score, best first, each with its worth to the mover.

    Of moves with the same result, only one may be listed.
    """
    search = Search(
        position, weights, less_if_dull, max(_ROOM, min(work // _WORK_A_NODE, _MOST_ROOM))
    )
    yield from search.begin()
    while search.spent() < work and search.can_grow():
        for _ in search.grow(_PLIES):
            if search.spent() >= work:
                break
            yield
    ranked = search.ranked()
    del search  # the board's finished generators keep variables
    return as_odds(position, ranked)


def choose(position: Position, occurrences: Occurrences = None) -> Job[tuple[int, list[Move]]]:
    """CHANCE and a win within two; CALM and the best move that holds; or LOST and some tries.

    Each question has a new prover, so that no answer depends on what was asked before.
    """
    win = yield from CoachProver().sure_win(position)
    if win:
        return CHANCE, [win]
    defence = yield from CoachProver().defence(position)
    ranked = []
    if defence and not scores(defence) and position.starts():
        ranked = yield from ranked_moves(position, load_weights(position.rules), _RANKING_WORK)
    moves: list[Move] = []
    repeating: list[Move] = []
    for move, worth in ranked:
        repeats = worth > 0 and occurrences and occurrences(position.after(move))
        (repeating if repeats else moves).append(move)
        yield
    best = yield from CoachProver().hold(position, moves + repeating)
    return (CALM, [best]) if best else (LOST, moves)
