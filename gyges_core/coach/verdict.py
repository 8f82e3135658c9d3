"""Finds what there is to say of a position or a move, and the moves that show it on the board.

Every reason has been proved, but for "looks best" and "turned", which are the search's opinion.
"""

from gyges_core.board import PASS, SQUARES, Move, const, scores
from gyges_core.groups import Group, groups_of, line_for
from gyges_core.position import Position
from gyges_core.prover import Prover

from .facts import CALM, CHANCE, LOST, MISSED_WIN, THREAT, Verdict

if False:  # for the type checker
    from gyges_core.jobs import Job

    from .facts import Show
    from .review import Review

_TRIES = const(4)  # replies in which to look for a second threat


def _is_last_goal(position: Position) -> bool:
    """Whether the mover's next goal wins the game. In three goals, only the third does."""
    return position.goals[position.turn] + 1 == position.goals_to_win


def glance(position: Position) -> "Job[Verdict]":
    """Looks one move ahead, and gives no move away."""
    prover = Prover()
    if (yield from prover.goal(position)):
        return Verdict(CHANCE, None, "can score", 0, [])
    yield
    threat = yield from prover.threat(position)
    if threat:
        return Verdict(THREAT, None, "threatened", 0, [(position.after(PASS), threat, "threat")])
    return Verdict(CALM, None, "no goal", 0, [])


def explain(position: Position, kind: int, moves: "list[Move]") -> "Job[Verdict]":
    """The hint, given the answer of choice.choose."""
    if position.winner is not None:
        return Verdict(CALM, None, "over", 0, [])
    if not position.starts():
        return Verdict(CALM, PASS, "must pass", 0, [])
    if kind == CHANCE:
        return (yield from winning(Prover(), position, moves[0]))
    if kind == CALM:
        return (yield from holding(Prover(), position, moves[0], "looks best"))
    return (yield from _losing(Prover(), position, moves))


def winning(prover: Prover, position: Position, move: Move) -> "Job[Verdict]":
    """Explains a move that scores, or that leaves no defence."""
    if scores(move):
        bounces = position.bounces((yield from position.find_route(move)))
        return Verdict(CHANCE, move, "scores", len(bounces), [(position, move, "goal")])
    after = position.after(move)
    idle = after.after(PASS)
    first = yield from prover.goal(idle)
    reason = "unstoppable" if first else "must open"
    line = first and (yield from line_for(idle, first))
    reply, tries = None, _TRIES
    for group in groups_of(after):
        yield
        if not (group and group.live):
            continue
        stopping = group.live & ~group.open_lanes(line, group.live) if line else group.live
        if stopping or not reply:
            reply = group.move(stopping or group.live)
        if stopping and first:
            then = after.after(reply)
            second = yield from prover.goal(then)
            assert second
            other = yield from line_for(then, second)
            if other != line and Group(idle).open_lanes(other, 1):
                reason = "two threats"
                break
        tries -= bool(stopping)
        if not tries:
            break
    shows = [(position, move, "forces")]
    if first:
        shows.append((idle, first, "threatens"))
    if reply:
        shows.append((after, reply, "if reply"))
    then = after.after(reply or PASS)
    second = yield from prover.goal(then)
    if second and (reply or not first):
        shows.append((then, second, "then scores"))
    return Verdict(CHANCE, move, reason, _is_last_goal(position), shows)


def holding(prover: Prover, position: Position, move: Move, quiet: str = "safe") -> "Job[Verdict]":
    """Explains a move that has no punishment. `quiet` is the reason if it does nothing more."""
    idle, after = position.after(PASS), position.after(move)
    danger = yield from prover.win_in_two(idle)
    threat = yield from prover.threat(after)
    kind, reason, shows = CALM, "threatens" if threat else quiet, []
    if danger and scores(danger):
        kind, reason = THREAT, _how_it_stops(move, (yield from idle.find_route(danger)))
        shows.append((idle, danger, "old threat"))
    elif danger:
        kind, reason = THREAT, "forestalls"
        shows.append((idle, danger, "old danger"))
    shows.append((position, move, "stops it" if danger else "safe"))
    if threat:
        shows.append((after.after(PASS), threat, "and threatens"))
    return Verdict(kind, move, reason, _is_last_goal(idle), shows)


def _losing(prover: Prover, position: Position, tries: "list[Move]") -> "Job[Verdict]":
    """Explains that every move loses. It still names one, which lasts two moves if any does."""
    move = yield from prover.defence(position)
    reason = "hopeless" if move else "no defence"
    if tries and not (yield from prover.goal(position.after(tries[0]))):
        move = tries[0]
    for group in () if move else groups_of(position):
        yield
        if group and group.live:
            move = group.move(group.live)
            break
    assert move
    shows = yield from _punished(prover, position, move, "if played")
    return Verdict(LOST, move, reason, _is_last_goal(position.after(PASS)), shows)


def remark(review: "Review", ply: int, better: Move) -> "Job[Verdict]":
    """On the move played at `ply`, given survey.better_move."""
    position, played = (yield from review.position(ply)), review.game.move_at(ply)
    prover, fact, mark = review.prover, (yield from review.fact(ply)), review.marks.get(ply)
    if fact == CHANCE:
        return (yield from winning(prover, position, played))
    if fact == CALM and not mark:
        return (yield from holding(prover, position, played))
    if fact == CALM:
        shows = [(position, played, "played"), (position, better, "looks better")]
        return Verdict(mark, better, "turned", 0, shows)
    if fact == MISSED_WIN:
        shows = (yield from winning(prover, position, better)).shows
        reason = "missed one" if scores(better) else "missed two"
        return Verdict(mark, better, reason, _is_last_goal(position), shows)
    shows = yield from _punished(prover, position, played, "after played")
    decisive = _is_last_goal(position.after(PASS))
    if fact == LOST:
        return Verdict(LOST, played, "hopeless", decisive, shows)
    reason = "allowed one" if scores(shows[1][1]) else "allowed two"
    return Verdict(mark, better, reason, decisive, shows + [(position, better, "better")])


def _punished(prover: Prover, position: Position, move: Move, caption: str) -> "Job[list[Show]]":
    """A move that has a punishment, and then that."""
    reply = yield from prover.punishment(position, move)
    assert reply
    result = "then scores" if scores(reply) else "then forces"
    return [(position, move, caption), (position.after(move), reply, result)]


def _how_it_stops(move: Move, threat: "list[int]") -> str:
    """How a move spoils the route of a threat."""
    if move.start < SQUARES and move.start in threat:
        return "lifts"
    if move.drop in threat:
        return "drop blocks"
    if move.end in threat:
        return "blocks" if move.drop is None else "replaces"
    return "new shore"
