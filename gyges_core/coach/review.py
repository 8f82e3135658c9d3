"""What can be proved of a game's moves. survey.py adds the estimates."""

from __future__ import annotations

from gyges_core.board import const, scores

from .facts import CALM, CHANCE, LOST, MISSED_WIN, MISTAKE

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.engine.prover import Prover
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .facts import Review

# In a review's `wins`.
_NO_WIN = const(1)
_WIN = const(2)


def position_at(review: Review, ply: int) -> Job[Position]:
    """Steps there from the last one asked for."""
    at, position = review.cursor
    while at != ply:
        if at < ply:
            position, at = position.after(review.game.move_at(at)), at + 1
        else:
            position, at = review.game.before(position, at - 1), at - 1
        yield
    review.cursor = at, position
    return position


def fact(review: Review, prover: Prover, ply: int) -> Job[int]:
    """What can be proved of the move at `ply`. It marks the move accordingly."""
    if not review.facts[ply]:
        position, played = (yield from position_at(review, ply)), review.game.move_at(ply)
        if scores(played):
            loses = bool((yield from prover.punishment(position, played)))
        else:
            loses = yield from has_win(review, prover, ply + 1, position.after(played))
        if not loses and (yield from _forces(prover, position, played)):
            kind, review.wins[ply] = CHANCE, _WIN
        elif (yield from has_win(review, prover, ply, position)):
            kind = MISSED_WIN
        elif loses:
            kind = MISTAKE if (yield from prover.hold(position)) else LOST
        else:
            kind = CALM
        review.facts[ply] = kind
        if kind in (MISTAKE, MISSED_WIN) and ply not in review.marks:
            review.marks[ply] = kind
    return review.facts[ply]


def accepts(review: Review, prover: Prover, ply: int, move: Move) -> Job[bool]:
    """Whether a legal move would have done: it wins within two if any does, or else holds.

    Where the mark is an estimate, it must do the same as one of the review's `answers`.
    """
    position = yield from position_at(review, ply)
    if ply in review.marks and not review.proved(ply):
        return position.after(move) in [position.after(answer) for answer in review.answers]
    if (yield from has_win(review, prover, ply, position)):
        return (yield from _forces(prover, position, move))
    return not (yield from prover.punishment(position, move))


def has_win(review: Review, prover: Prover, ply: int, position: Position) -> Job[bool]:
    if not review.wins[ply]:
        review.wins[ply] = _WIN if (yield from prover.sure_win(position)) else _NO_WIN
    return review.wins[ply] == _WIN


def next_scorer(review: Review, ply: int, position: Position) -> int | None:
    """The side that has won, or that the facts so far prove to score next."""
    facts = list(review.facts[ply : ply + 2]) + [0, 0]
    if position.winner is not None:
        return position.winner
    if review.wins[ply] == _WIN or facts[0] != LOST and facts[1] == LOST:
        return position.turn
    return 1 - position.turn if facts[0] == LOST else None


def _forces(prover: Prover, position: Position, move: Move) -> Job[bool]:
    if scores(move):
        return not (yield from prover.punishment(position, move))
    return not (yield from prover.defence(position.after(move)))
