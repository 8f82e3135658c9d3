"""Adds the search's opinions to a review: who stood better, and the move that lost the game.

These jobs keep all that they find in the review. So one may be dropped, and the next carries on.
"""

from __future__ import annotations

from gyges_core.board import NORTH, SOUTH, const
from gyges_core.engine.prover import Prover

from .choice import choose, estimate
from .facts import CHANCE, LOST, TURNING_POINT, UNKNOWN
from .review import fact, has_win, next_scorer, position_at

if False:  # for the type checker
    from collections.abc import Generator

    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .facts import Review


# Estimates are in hundredths of a log-odds.
_HALFWAY = const(150)  # the estimate that the graph shows as 50
_OPTIMISM = const(35)  # the best of many guesses flatters the mover, and the graph would zigzag
_A_GOAL = const(200)  # in three goals
_UNPROVED = const(90)  # the graph's limit without a proof
_RECENT = const(24)  # plies that are searched for a swing at a time
_MOST_ANSWERS = const(5)
_STRETCH = const(12)  # plies of the graph in one stage

# Percent of a survey, for the turning point and for the graph.
_TURNED = const(40)
_GRAPHED = const(20)


def survey(review: Review) -> Job[None]:
    """Fills in the turning point, and then the worths and the marks."""
    while review.progress < 100:
        for _ in next_stage(review):
            yield


def next_stage(review: Review) -> Generator[int, None, None]:
    """The turning point, or else a stretch of the graph, or else the other marks.

    After each there is more to show. It yields the survey's percent.
    """
    if review.seeking:
        stage = _find_turning_point
    elif max(review.worths) == UNKNOWN:
        stage = _estimate_some
    else:
        stage = _prove_all
    for _ in stage(review, Prover()):
        yield review.progress


def better_move(review: Review, ply: int) -> Job[Move]:
    """The coach's move, if the one at `ply` has earned a mark. Otherwise it is that one."""
    position, prover = (yield from position_at(review, ply)), Prover()
    yield from fact(review, prover, ply)
    if position.turn == review.loser and review.seeking:
        yield from _find_turning_point(review, prover)  # it may yet fall on this move
    if ply not in review.marks:
        return review.game.move_at(ply)
    if ply not in review.better:
        review.better[ply] = (yield from _choose(review, prover, ply, position))[0]
    return review.better[ply]


def _estimate_some(review: Review, prover: Prover) -> Job[None]:
    left = _STRETCH
    for ply, worth in enumerate(review.worths):
        if worth == UNKNOWN and left:
            left -= 1
            yield from _worth(review, prover, ply, use_proofs=True)
            review.progress = max(review.progress, _TURNED + _GRAPHED * ply // len(review.worths))


def _prove_all(review: Review, prover: Prover) -> Job[None]:
    count, left = len(review.worths), 100 - _TURNED - _GRAPHED
    for ply in range(count):
        for each in range(ply, min(ply + 2, review.length)):
            yield from fact(review, prover, each)
        yield from _worth(review, prover, ply, use_proofs=True)
        review.progress = max(review.progress, 100 - left + left * (ply + 1) // count)


def _find_turning_point(review: Review, prover: Prover) -> Job[None]:
    """docs/coach.md explains the order in which the loser's moves are tried."""
    last = review.length - 1
    last -= (last + (review.game.start.turn != review.loser)) % 2  # the loser's last move
    while last >= 0 and (yield from fact(review, prover, last)) == LOST:
        last -= 2
        review.progress += max(0, _TURNED - review.progress) // 3
    endorsed: list[int] = []  # the plies at which the coach plays the same move
    if last >= 0 and review.proved(last) and (yield from _blame(review, prover, last, endorsed)):
        return
    for newest in range(last, -1, -_RECENT):
        for ply in (yield from _swings(review, prover, newest, last)):
            if ply in endorsed or (yield from fact(review, prover, ply)) in (LOST, CHANCE):
                continue
            if (yield from _blame(review, prover, ply, endorsed)):
                return
    for ply in endorsed:  # the coach would have played this game: offer its second choice
        if (yield from _blame(review, prover, ply, [], barred=review.game.move_at(ply))):
            return
    review.seeking = False


def _swings(review: Review, prover: Prover, newest: int, last: int) -> Job[list[int]]:
    """The loser's recent plies up to `newest`, the largest swing first. After `last`, all lost."""
    swings = []
    for ply in range(newest, max(-1, newest - _RECENT), -2):
        # Earlier proofs exist only where a verdict was asked, which must not sway this.
        swing = yield from _worth(review, prover, ply, use_proofs=False)
        swing -= yield from _worth(review, prover, ply + 1, use_proofs=ply == last)
        swings.append((-swing if review.loser == NORTH else swing, ply))
    return [ply for _, ply in sorted(swings, reverse=True)]


def _blame(
    review: Review, prover: Prover, ply: int, endorsed: list[int], barred: Move | None = None
) -> Job[bool]:
    """Makes `ply` the turning point, unless the coach would have played the same."""
    position = yield from position_at(review, ply)
    moves = yield from _choose(review, prover, ply, position, barred)
    result = position.after(review.game.move_at(ply))  # which another move may have too
    if not moves:
        return False
    if position.after(moves[0]) == result:
        endorsed.append(ply)
        return False
    answers = moves[:1]
    if not review.proved(ply):
        for move in moves[1 : 2 * _MOST_ANSWERS]:
            wanted = len(answers) < _MOST_ANSWERS and position.after(move) != result
            if wanted and not (yield from prover.punishment(position, move)):
                answers.append(move)
    review.turning_point, review.answers = (ply, answers[0]), answers
    review.marks[ply], review.better[ply], review.seeking = TURNING_POINT, answers[0], False
    return True


def _choose(
    review: Review, prover: Prover, ply: int, position: Position, barred: Move | None = None
) -> Job[list[Move]]:
    wins = yield from has_win(review, prover, ply, position)
    prover.forget()  # what it remembers is of little use after this
    kind, moves = yield from choose(position, barred=barred, wins=wins)
    return [] if kind == LOST else moves


def _worth(review: Review, prover: Prover, ply: int, *, use_proofs: bool) -> Job[int]:
    """Fills in South's standing at `ply`, and returns it."""
    position = yield from position_at(review, ply)
    side, goals = position.turn, position.goals
    scorer = next_scorer(review, ply, position) if use_proofs else None
    worth, lead = review.worths[ply], (goals[SOUTH] - goals[NORTH]) * _A_GOAL
    if scorer is not None:
        sign = -1 if scorer == NORTH else 1
        wins = goals[scorer] + 1 >= position.goals_to_win
        worth = sign * 100 if wins else _on_graph(lead + sign * _A_GOAL)
    elif ply == review.length and review.repeated:
        worth = 0
    elif worth == UNKNOWN:
        prover.forget()  # the search needs the room
        odds = (yield from estimate(position)) - _OPTIMISM
        if position.goals_to_win > 1:
            odds = max(-_A_GOAL, min(odds, _A_GOAL))
        worth = _on_graph(lead + (-odds if side == NORTH else odds))
    review.worths[ply] = worth
    return worth


def _on_graph(odds: int) -> int:
    size = min(_UNPROVED, 100 * abs(odds) // (abs(odds) + _HALFWAY))
    return -size if odds < 0 else size
