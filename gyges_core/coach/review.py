"""Judges a game's moves, from the last to the first. docs/coach.md has the method.

These jobs keep all that they find in the review. So one may be dropped, and the next carries on.
"""

from __future__ import annotations

from gyges_core.board import NORTH, PASS, const
from gyges_core.engine.views import HUNDREDTHS
from gyges_core.engine.weights import load_weights

from .analysis import Analyst, answered, merit, standing_of
from .facts import DOUBTFUL, MISSED_WIN, MISTAKE, Option
from .first_look import first_sight

if False:  # for the type checker
    from collections.abc import Generator

    from gyges_core.game import Game
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .facts import Review

LARGE_FALL = const(50)  # of a standing

_SKETCHED = const(40)  # the plies of the first graph
_STRETCH = const(4)  # the plies of a stage


def survey(review: Review) -> Generator[int, None, None]:
    """All of it. It yields the percent that is done."""
    while review.progress < 100:
        yield from next_stage(review)


def next_stage(review: Review) -> Generator[int, None, None]:
    """A sketch of the graph, or else the turning point, or else a few more moves.

    After each there is more to show. It yields the review's percent.
    """
    for _ in (_judge_some if review.progress else _sketch)(review):
        yield review.progress


def best_moves(game: Game, count: int, review: Review | None) -> Job[list[Option]]:
    """In a game that is being studied. It may have begun as that of a `review`.

    With hindsight, the review can prove what a look at the position alone would miss.
    """
    position, ply, analyst = game.position, game.ply, Analyst(game.start.rules, hasty=True)
    ranked = yield from analyst.outlook(position)
    review = review if review and review.left <= ply < review.length else None
    if review and position == (yield from position_at(review, ply)):
        played = _played(review, ply, position)
        proofs = [position.after(option.move) for option in ranked if option.turns]
        if played.turns and position.after(played.move) not in proofs:
            return (yield from analyst.options(position, count, ranked + [played], played.move))
    return (yield from analyst.options(position, count, ranked))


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


def _sketch(review: Review) -> Job[None]:
    """A first graph, with no look at any move. Judging draws over it."""
    weights = load_weights(review.game.start.rules)
    for ply in range(review.length, max(-1, review.length - _SKETCHED), -1):
        position = yield from position_at(review, ply)
        standing = standing_of(position, first_sight(position, weights) * HUNDREDTHS)
        review.standings[ply] = _turned(position, standing if position.winner is None else -100)
    review.progress = 1


def _judge_some(review: Review) -> Job[None]:
    until = review.left - _STRETCH
    while review.left:
        was_seeking = review.seeking
        yield from _judge(review, review.left - 1)
        review.left -= 1
        review.progress = 99 - 98 * review.left // (review.length + 1)
        if not review.seeking and (was_seeking or review.left <= until):
            return
    if review.turning_point is None and review.loser is not None:
        yield from _estimate_turning_point(review)
    review.progress = 100


def _judge(review: Review, ply: int) -> Job[None]:
    """Compares the move that was played, as it turned out, with the best other one.

    Each ply has a new analyst, so that no answer depends on where a job was dropped.
    """
    position = yield from position_at(review, ply)
    analyst = Analyst(position.rules, exact=review.exact)
    if ply < review.length:
        played = _played(review, ply, position)
        best = yield from _best(analyst, position, played)
    elif position.winner is not None or review.repeated:
        played = best = Option(PASS, 0, 0 if review.repeated else -100)
    else:
        played = best = yield from analyst.best(position)
        review.better[ply] = best.move

    standing, mark = max(best.standing, played.standing), 0
    if best.turns > 0 and (played.turns <= 0 or best.turns == 1 < played.turns):
        mark = MISSED_WIN
    elif played.turns < 0 <= best.turns:
        mark = MISTAKE
    elif standing - played.standing >= LARGE_FALL:
        mark = DOUBTFUL
    if mark:
        review.marks[ply] = mark
    if mark or best.turns != played.turns:
        review.better[ply] = best.move
    review.standings[ply], review.turns[ply] = _turned(position, standing), best.turns

    if review.seeking and position.winner is None:
        is_loser = position.turn == review.loser
        review.seeking = best.turns < 0 if is_loser else best.turns > 0
        if is_loser and played.turns < 0 <= best.turns:
            review.turning_point = ply


def _played(review: Review, ply: int, position: Position) -> Option:
    """The move of the game, by what came of it."""
    standing = -_turned(position, review.standings[ply + 1])
    return answered(position, review.game.move_at(ply), review.turns[ply + 1], standing)


def _best(analyst: Analyst, position: Position, played: Option) -> Job[Option]:
    """Only a move that is to be called better must be proved to hold."""
    if played.turns == 1:
        return played
    within = 3 if played.turns <= 0 else played.turns - 1 if analyst.exact else 1
    ranked = yield from analyst.outlook(position, within)
    if ranked and ranked[0].turns:
        return ranked[0]
    if played.turns > 0:
        return played
    result = position.after(played.move)
    others = [other for other in ranked[:2] if position.after(other.move) != result]
    if played.turns < 0 or others and others[0].standing - played.standing >= LARGE_FALL:
        others = yield from analyst.options(position, 1, ranked, played.move)
    return others[0] if others and merit(others[0]) > merit(played) else played


def _estimate_turning_point(review: Review) -> Job[None]:
    """For a loser who gave up with no loss proved: the largest fall that was never made good."""
    falls, ever_after = [], -100
    sign = -1 if review.loser == NORTH else 1
    for ply in range(review.length - 1, -1, -1):
        ever_after = max(ever_after, sign * review.standings[ply + 1])
        if (review.game.start.turn + ply) % 2 == review.loser and review.turns[ply] >= 0:
            falls.append((sign * review.standings[ply] - ever_after, ply))
    for _, ply in sorted(falls, reverse=True):
        if ply not in review.marks:
            position = yield from position_at(review, ply)
            analyst = Analyst(position.rules, exact=review.exact)
            ranked = yield from analyst.estimates(position, analyst.work)
            others = yield from analyst.options(position, 1, ranked, review.game.move_at(ply))
            if not others or others[0].turns < 0:
                continue
            review.marks[ply], review.better[ply] = DOUBTFUL, others[0].move
        review.turning_point = ply
        return


def _turned(position: Position, standing: int) -> int:
    """The mover's standing as South's, or the other way round."""
    return -standing if position.turn == NORTH else standing
