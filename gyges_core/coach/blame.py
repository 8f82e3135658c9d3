"""Finds what was wrong with a move that a review has marked, and how it could be punished."""

from __future__ import annotations

from gyges_core.board import PASS, const
from gyges_core.engine.prover import Prover

from .analysis import Analyst
from .facts import DOUBTFUL, MISSED_WIN, Verdict
from .reasons import closed, gains, opened, punished, threats
from .review import position_at

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .facts import Review, Show

_MISSED = const(("missed one", "missed two", "missed three"))
_ALLOWED = const(("allowed one", "allowed two", "allowed three", "allowed more"))


def remark(review: Review, ply: int) -> Job[Verdict]:
    """On the move played at `ply`. It gives no better move away."""
    position, played = (yield from position_at(review, ply)), review.game.move_at(ply)
    mark, after = review.marks[ply], position.after(played)
    if mark != DOUBTFUL:
        turns, line = yield from forced_line(review, ply + 1)
        shows = yield from _shown(after, line)
        if mark == MISSED_WIN:
            reason = _MISSED[review.turns[ply] - 1]
            return Verdict(mark, played, reason, position.next_goal_wins(position.turn), shows)
        reason = _ALLOWED[min(turns, len(_ALLOWED)) - 1]
        return Verdict(mark, played, reason, after.next_goal_wins(after.turn), shows)
    reply = review.game.move_at(ply + 1) if ply + 1 < review.length else PASS
    found = yield from threats(Prover(), after.after(reply), "they threatened")
    later: list[Show] = [] if reply == PASS else [(after, reply, "they played")] + found
    reason, rings, shows = yield from _of_the_move(position, played, reply, review.better[ply])
    if shows:
        shows += later
    elif later[1:]:
        reason, shows = "allows threat", later
    elif later:
        reason, rings, shows = yield from _of_the_reply(after, reply)
    return Verdict(mark, played, reason, rings, shows)


def forced_line(review: Review, ply: int) -> Job[tuple[int, list[Move]]]:
    """The turns of any win that the mover has at `ply`, and its moves against the best defence.

    The line ends in a goal, or in the move that leaves no defence. While the win is longer than
    three, it follows the game, as the review's proof did.
    """
    position = yield from position_at(review, ply)
    analyst = Analyst(position.rules, exact=review.exact)
    line: list[Move] = []
    longest, in_the_game = 0, True
    while longest or review.turns[ply] > 0:
        move, turns = (_best_at(review, ply), review.turns[ply]) if in_the_game else (PASS, 4)
        quicker = (yield from analyst.outlook(position, turns - 1)) if turns > 1 else []
        if quicker and quicker[0].turns:
            move, turns, _ = quicker[0]
        elif not in_the_game:  # only an exact analyst is sure to find it again
            break
        line.append(move)
        longest, position = longest or turns, position.after(move)
        if turns <= 2:
            break
        if turns > 3:
            line.append(_best_at(review, ply + 1))
        else:
            line.append((yield from _defence(analyst, position)))
        in_the_game = turns > 3 and ply + 1 not in review.better
        position, ply = position.after(line[-1]), ply + 2
    return longest, line


def _best_at(review: Review, ply: int) -> Move:
    return review.better.get(ply) or review.game.move_at(ply)


def _defence(analyst: Analyst, position: Position) -> Job[Move]:
    """Where every move loses within two: the most promising that allows no goal at once."""
    likely = [option.move for option in (yield from analyst.estimates(position, analyst.work))]
    for move in analyst.safe_moves(position, likely):
        yield
        if move and not (yield from analyst.prover.goal(position.after(move))):
            return move
    return PASS


def _shown(position: Position, line: list[Move]) -> Job[list[Show]]:
    """A forced line, as it is shown to the side that loses."""
    shows: list[Show] = []
    for index, move in enumerate(line):
        if index % 2:
            shows.append((position, move, "you defend"))
        elif index + 1 < len(line):
            shows.append((position, move, "they go on" if index else "they begin"))
        else:
            shows += yield from punished(Prover(), position, move)
        position = position.after(move)
    return shows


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
    return "doubtful", 0, []
