"""The searches of a challenge: whether a try is right, and what would be."""

from __future__ import annotations

from gyges_core.board import PASS, scores
from gyges_core.coach.facts import CHANCE, Verdict
from gyges_core.engine.prover import Prover
from gyges_pocket.screen import Ruling

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.coach.facts import Review
    from gyges_core.jobs import Job
    from gyges_core.position import Position


def forcing(position: Position, move: Move) -> Job[Ruling]:
    """On a move that does not score, and should leave no defence."""
    prover = Prover()
    reply = yield from prover.defence(position.after(move))
    if reply:
        key = "attempt.they_score" if scores(reply) else "attempt.they_are_safe"
        return Ruling(key, reply)
    from gyges_core.coach.reasons import winning

    shows = (yield from winning(prover, position, move)).shows
    replies = [shown for _, shown, caption in shows if caption == "if reply"] + [PASS]
    threats = [shown for _, shown, _ in shows if isinstance(shown, list)]
    return Ruling("", replies[0], turns=1, threats=threats)


def refuting(position: Position, move: Move, turns: int, otherwise: str = "") -> Job[Ruling]:
    """Finds a reply that scores within `turns`, 1 or 2. With none, the fault is `otherwise`."""
    prover = Prover()
    job = prover.goal(position.after(move)) if turns == 1 else prover.punishment(position, move)
    reply = yield from job
    if not reply:
        return Ruling(otherwise)
    return Ruling("attempt.they_score" if scores(reply) else "attempt.no_defence", reply)


def second_try(review: Review, ply: int, position: Position, move: Move) -> Job[Ruling]:
    """On a move in place of the one that was played at `ply`."""
    from gyges_core.coach.review import accepts

    if (yield from accepts(review, Prover(), ply, move)):
        return Ruling()
    key = "retry.misses_too" if review.missed_a_win(ply) else "attempt.another_move"
    return (yield from refuting(position, move, 2, key))


def winning_move(position: Position) -> Job[Move]:
    """In a position that is known to have a win within two."""
    move = yield from Prover().sure_win(position)
    assert move
    return move


def solution(
    position: Position, move: Move | None, *, holds: bool, reply: Move | None = None
) -> Job[Verdict]:
    """Explains a move that `holds`, or else wins. A win in three comes with its best `reply`."""
    from gyges_core.coach.reasons import holding, winning

    prover = Prover()
    move = move or (yield from winning_move(position))
    if not reply:
        return (yield from (holding if holds else winning)(prover, position, move))
    after = position.after(move)
    then = after.after(reply)
    win = yield from winning_move(then)
    shows = [(after, reply, "if reply"), (then, win, "then forces")]
    shows += (yield from winning(prover, then, win)).shows
    return Verdict(CHANCE, move, "in three", 0, shows)
