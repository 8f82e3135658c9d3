"""The searches of a challenge: whether a try is right, and what would be."""

from __future__ import annotations

from micropython import const

from gyges_core.board import PASS, scores
from gyges_core.coach.facts import CHANCE, DOUBTFUL, MISSED_WIN, Verdict
from gyges_core.coach.proofs import CoachProver
from gyges_pocket.screen import Ruling

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position

_PUNISHMENTS = const(("attempt.they_score", "attempt.no_defence", "attempt.in_three"))
_WIDEST = const(20)  # defences. With only one move to judge, it looks harder than a review does
_AS_GOOD = const(15)  # of a standing


def forcing(position: Position, move: Move) -> Job[Ruling]:
    """On a move that does not score, and should leave no defence."""
    prover = CoachProver()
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
    prover = CoachProver()
    job = prover.goal(position.after(move)) if turns == 1 else prover.punishment(position, move)
    reply = yield from job
    if not reply:
        return Ruling(otherwise)
    return Ruling(_PUNISHMENTS[not scores(reply)], reply)


def second_try(position: Position, move: Move, better: Move, mark: int) -> Job[Ruling]:
    """On a move in place of one that a review has marked, and for which it found a `better`."""
    from gyges_core.coach.analysis import Analyst, answered

    analyst = Analyst(position.rules, widest=_WIDEST)
    if mark == MISSED_WIN and not scores(move):
        if not scores(better) and (yield from analyst.prover.forces(position, move)):
            return Ruling()
        return (yield from refuting(position, move, 2, "retry.misses_too"))
    reply, turns, standing = yield from analyst.reply(position, move)
    tried = answered(position, move, turns, standing)
    if tried.turns < 0:
        return Ruling(_PUNISHMENTS[turns - 1], reply)
    if mark == DOUBTFUL:
        best = yield from analyst.weigh(position, better)
        return Ruling("attempt.another_move" if best.standing > tried.standing + _AS_GOOD else "")
    return Ruling()


def winning_move(position: Position) -> Job[Move]:
    """In a position that is known to have a win within two."""
    move = yield from CoachProver().sure_win(position)
    assert move
    return move


def solution(
    position: Position, move: Move | None, *, holds: bool, reply: Move | None = None
) -> Job[Verdict]:
    """Explains a move that `holds`, or else wins. A win in three may come with its best `reply`."""
    from gyges_core.coach.reasons import holding, winning

    prover = CoachProver()
    move = move or (yield from winning_move(position))
    after = position.after(move)
    if not (holds or reply or scores(move)):
        reply = yield from prover.defence(after)
    if not reply:
        return (yield from (holding if holds else winning)(prover, position, move))
    then = after.after(reply)
    win = yield from winning_move(then)
    shows = [(after, reply, "if reply"), (then, win, "then forces")]
    shows += (yield from winning(prover, then, win)).shows
    return Verdict(CHANCE, move, "in three", position.next_goal_wins(position.turn), shows)
