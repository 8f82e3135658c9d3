"""Finds what was wrong with a move that a review has marked, and how it could be punished."""

from __future__ import annotations

from gyges_core.board import PASS, scores
from gyges_core.engine.prover import Prover

from .facts import MISSED_WIN, MISTAKE, Verdict
from .reasons import closed, gains, is_last_goal, opened, punished, threats
from .review import fact, position_at

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .facts import Review, Show


def remark(review: Review, ply: int) -> Job[Verdict]:
    """On the move played at `ply`. It gives no better move away."""
    position, played = (yield from position_at(review, ply)), review.game.move_at(ply)
    prover = Prover()
    kind, mark = (yield from fact(review, prover, ply)), review.marks[ply]
    if kind == MISSED_WIN:
        win = yield from prover.sure_win(position)
        reason = "missed one" if win and scores(win) else "missed two"
        return Verdict(mark, played, reason, is_last_goal(position), [])
    if kind == MISTAKE:
        shows = yield from punished(prover, position, played)
        reason = "allowed one" if scores(shows[0][1]) else "allowed two"
        return Verdict(mark, played, reason, is_last_goal(position.after(PASS)), shows)
    after = position.after(played)
    reply = review.game.move_at(ply + 1) if ply + 1 < review.length else PASS
    found = yield from threats(prover, after.after(reply), "they threatened")
    later: list[Show] = [] if reply == PASS else [(after, reply, "they played")] + found
    reason, rings, shows = yield from _of_the_move(position, played, reply, review.answers[0])
    if shows:
        shows += later
    elif later[1:]:
        reason, shows = "allows threat", later
    elif later:
        reason, rings, shows = yield from _of_the_reply(after, reply)
    return Verdict(mark, played, reason, rings, shows)


def _of_the_move(
    position: Position, played: Move, reply: Move, better: Move
) -> Job[tuple[str, int, list[Show]]]:
    """A reason, its detail and the evidence.

    It seeks a route of theirs that the better move denies them; best, one that their reply used.
    """
    side, after = position.turn, position.after(played)
    routes = yield from gains(1 - side, position.after(better), after, {})
    used = yield from after.find_route(reply)
    for route in [each for each in routes if each[-1] in used] or routes:
        reason = "gives" if route in (yield from opened(1 - side, position, played)) else "leaves"
        return reason, after.cells[route[-1]], [(after, route, "they reach")]
    return (yield from _closing(side, position, played, "gives up", "no longer"))


def _of_the_reply(after: Position, reply: Move) -> Job[tuple[str, int, list[Show]]]:
    then = after.after(reply)
    for route in (yield from opened(after.turn, after, reply)):
        shows: list[Show] = [(after, reply, "they played"), (then, route, "they reach")]
        return "allows route", then.cells[route[-1]], shows
    return (yield from _closing(then.turn, after, reply, "allows closing", "they played"))


def _closing(
    side: int, position: Position, move: Move, reason: str, caption: str
) -> Job[tuple[str, int, list[Show]]]:
    for route in (yield from closed(side, position, move)):
        shows: list[Show] = [(position, route, "you reached"), (position, move, caption)]
        return reason, position.cells[route[-1]], shows
    return "turned", 0, []
