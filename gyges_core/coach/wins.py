"""Shows why a move wins: the goals that it threatens, a reply, and the goal that then follows."""

from gyges_core.board import PASS, const, scores
from gyges_core.groups import Group, groups_of, line_for

from .facts import CHANCE, Verdict

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position
    from gyges_core.prover import Prover

    from .facts import Show

_TRIES = const(4)  # replies in which to look for a second threat


def is_last_goal(position: "Position") -> bool:
    """Whether the mover's next goal wins the game. In three goals, only the third does."""
    return position.goals[position.turn] + 1 == position.goals_to_win


def threats(prover: "Prover", position: "Position", caption: str) -> "Job[list[Show]]":
    """The route by which the side that is not to move would score, if there is one."""
    idle = position.after(PASS)
    goal = yield from prover.goal(idle)
    return [(idle, (yield from idle.find_route(goal)), caption)] if goal else []


def winning(prover: "Prover", position: "Position", move: "Move") -> "Job[Verdict]":
    """Explains a move that scores, or that leaves no defence."""
    if scores(move):
        bounces = position.bounces((yield from position.find_route(move)))
        return Verdict(CHANCE, move, "scores", len(bounces), [])
    after = position.after(move)
    idle = after.after(PASS)
    shows = yield from threats(prover, after, "threatens")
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
                shows.append((idle, (yield from then.find_route(second)), "and threatens"))
                break
        tries -= bool(stopping)
        if not tries:
            break
    if reply:
        shows.append((after, reply, "if reply"))
    then = after.after(reply or PASS)
    second = yield from prover.goal(then)
    if second and (reply or not first):
        shows.append((then, second, "then scores"))
    return Verdict(CHANCE, move, reason, is_last_goal(position), shows)
