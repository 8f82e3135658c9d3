"""Adds the search's opinions to a review: who stood better, and the move that lost the game.

These jobs keep all that they find in the review. So one may be dropped, and the next carries on.
"""

from gyges_core.board import NORTH, SOUTH, const
from gyges_core.engine.analysis import estimate
from gyges_core.prover import Prover

from .choice import choose
from .facts import CHANCE, LOST, TURNING_POINT

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .review import Review

__all__ = ("survey", "better_move")

# Estimates are in hundredths of a log-odds.
_HALFWAY = const(150)  # the estimate that the graph shows as 50
_OPTIMISM = const(35)  # the best of many guesses flatters the mover, and the graph would zigzag
_A_GOAL = const(200)  # in three goals
_UNPROVED = const(90)  # the graph's limit without a proof
_RECENT = const(24)  # plies that are searched for a swing at a time
_MOST_ANSWERS = const(5)
_TURNING_SHARE = const(40)  # percent of a survey


def survey(review: "Review") -> "Job[None]":
    """Fills in the turning point, and then the worths and the marks."""
    yield from _find_turning_point(review)
    count = len(review.worths)
    for ply in range(count):  # the whole graph first, since the proofs take longer
        if review.worths[ply] is None:
            yield from _worth(review, ply, True)
    for ply in range(count):
        for each in range(ply, min(ply + 2, review.length)):
            yield from review.fact(each)
        yield from _worth(review, ply, True)
        done = _TURNING_SHARE + (100 - _TURNING_SHARE) * (ply + 1) // count
        review.progress = max(review.progress, done)


def better_move(review: "Review", ply: int) -> "Job[Move]":
    """The coach's move, if the one at `ply` has earned a mark. Otherwise it is that one."""
    position = yield from review.position(ply)
    yield from review.fact(ply)
    if position.turn == review.loser:
        yield from _find_turning_point(review)  # it may yet fall on this move
    if ply not in review.marks:
        return review.game.move_at(ply)
    if review.marks[ply] == TURNING_POINT:
        return review.answers[0]
    return (yield from _choose(review, ply, position))[0]


def _find_turning_point(review: "Review") -> "Job[None]":
    """docs/coach.md explains the order in which the loser's moves are tried."""
    if not review.seeking:
        return
    last = review.length - 1
    last -= (last + (review.game.start.turn != review.loser)) % 2  # the loser's last move
    while last >= 0 and (yield from review.fact(last)) == LOST:
        last -= 2
        review.progress += max(0, _TURNING_SHARE - review.progress) // 3
    endorsed: list[int] = []  # the plies at which the coach plays the same move
    if last >= 0 and review.proved(last):
        yield from _blame(review, last, endorsed)
    for newest in range(last, -1, -_RECENT):
        for ply in (yield from _swings(review, newest, last)) if review.seeking else ():
            untried = review.seeking and ply not in endorsed
            if untried and (yield from review.fact(ply)) not in (LOST, CHANCE):
                yield from _blame(review, ply, endorsed)
    for ply in endorsed:  # the coach would have played this game: offer its second choice
        if review.seeking:
            yield from _blame(review, ply, [], review.game.move_at(ply))
    review.seeking = False


def _swings(review: "Review", newest: int, last: int) -> "Job[list[int]]":
    """The loser's recent plies up to `newest`, the largest swing first. After `last`, all lost."""
    swings = []
    for ply in range(newest, max(-1, newest - _RECENT), -2):
        # Earlier proofs exist only where a verdict was asked, which must not sway this.
        swing = yield from _worth(review, ply, False)
        swing -= yield from _worth(review, ply + 1, ply == last)
        swings.append((-swing if review.loser == NORTH else swing, ply))
    return [ply for _, ply in sorted(swings, reverse=True)]


def _blame(
    review: "Review", ply: int, endorsed: "list[int]", barred: "Move | None" = None
) -> "Job[None]":
    """Makes `ply` the turning point, unless the coach would have played the same."""
    position = yield from review.position(ply)
    moves = yield from _choose(review, ply, position, barred)
    result = position.after(review.game.move_at(ply))  # which another move may have too
    if moves and position.after(moves[0]) == result:
        endorsed.append(ply)
    elif moves:
        answers = moves[:1]
        for move in () if review.proved(ply) else moves[1 : 2 * _MOST_ANSWERS]:
            wanted = len(answers) < _MOST_ANSWERS and position.after(move) != result
            if wanted and not (yield from review.prover.punishment(position, move)):
                answers.append(move)
        review.turning_point, review.answers = (ply, answers[0]), answers
        review.marks[ply], review.seeking = TURNING_POINT, False


def _choose(
    review: "Review", ply: int, position: "Position", barred: "Move | None" = None
) -> "Job[list[Move]]":
    wins = yield from review.has_win(ply, position)
    review.prover = Prover()  # what the old one remembers is of little use after this
    kind, moves = yield from choose(position, None, barred, wins)
    return [] if kind == LOST else moves


def _worth(review: "Review", ply: int, use_proofs: bool) -> "Job[int]":
    """Fills in South's standing at `ply`, and returns it."""
    position = yield from review.position(ply)
    side, goals = position.turn, position.goals
    scorer = review.next_scorer(ply, position) if use_proofs else None
    worth, lead = review.worths[ply], (goals[SOUTH] - goals[NORTH]) * _A_GOAL
    if scorer is not None:
        sign = -1 if scorer == NORTH else 1
        wins = goals[scorer] + 1 >= position.goals_to_win
        worth = sign * 100 if wins else _on_graph(lead + sign * _A_GOAL)
    elif ply == review.length and review.repeated:
        worth = 0
    elif worth is None:
        review.prover = Prover()  # the search needs the room that the old one's lines take
        odds = (yield from estimate(position)) - _OPTIMISM
        if position.goals_to_win > 1:
            odds = max(-_A_GOAL, min(odds, _A_GOAL))
        worth = _on_graph(lead + (-odds if side == NORTH else odds))
    review.worths[ply] = worth
    return worth


def _on_graph(odds: int) -> int:
    size = min(_UNPROVED, 100 * abs(odds) // (abs(odds) + _HALFWAY))
    return -size if odds < 0 else size
