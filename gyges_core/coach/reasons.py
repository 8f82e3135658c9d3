"""Finds what there is to say of a position or a good move, and what shows it on the board.

Every reason is a fact of that position, but for "looks best", which has nothing to show.
"""

from __future__ import annotations

from gyges_core.board import PASS, SOUTH, SQUARES, Move, const, scores, shore_of
from gyges_core.engine.lanes import Group, groups_of, line_for
from gyges_core.position import Position

from .facts import CALM, CHANCE, LOST, THREAT, Verdict
from .proofs import CoachProver

if False:  # for the type checker
    from gyges_core.engine.prover import Prover
    from gyges_core.jobs import Job

    from .facts import Show


def explain(position: Position, kind: int, moves: list[Move]) -> Job[Verdict]:
    """The hint, given the answer of choice.choose."""
    if position.winner is not None:
        return Verdict(CALM, None, "over", 0, [])
    if not position.starts():
        return Verdict(CALM, PASS, "must pass", 0, [])
    if kind == LOST:
        return (yield from _losing(CoachProver(), position, moves))
    return (yield from (winning if kind == CHANCE else holding)(CoachProver(), position, moves[0]))


def holding(prover: Prover, position: Position, move: Move) -> Job[Verdict]:
    """Explains a move that has no punishment, by what it stops, threatens, prepares or changes."""
    idle, after = position.after(PASS), position.after(move)
    found = yield from threats(prover, after, "threatens")
    threat = yield from prover.win_in_two(idle)
    if threat:
        shows = yield from shown_win(prover, idle, threat, "old threat", "old danger")
        reason = _how_it_stops(move, shows[0][1]) if scores(threat) else "forestalls"
        shows += [(position, move, "stops it")] + found
        return Verdict(THREAT, move, reason, idle.next_goal_wins(idle.turn), shows)
    if found:
        return Verdict(CALM, move, "threatens", 0, found)
    idle = after.after(PASS)
    win = (yield from prover.win_in_two(idle)) if idle.starts() else None
    if win:
        shows = yield from shown_win(prover, idle, win, "threatens", "if they wait")
        return Verdict(CALM, move, "prepares", position.next_goal_wins(position.turn), shows)
    return (yield from _quiet(position, move))


def shown_win(
    prover: Prover, position: Position, move: Move, first: str, second: str
) -> Job[list[Show]]:
    """A goal's route with the `first` caption; with the `second`, a win in two and its threat."""
    if scores(move):
        return [(position, (yield from position.find_route(move)), first)]
    shows: list[Show] = [(position, move, second)]
    return shows + (yield from threats(prover, position.after(move), "would score"))


def _quiet(position: Position, move: Move) -> Job[Verdict]:
    side, after = position.turn, position.after(move)
    mine = yield from opened(side, position, move)
    theirs = yield from closed(1 - side, position, move)
    shows: list[Show]
    if theirs and (not mine or position.cells[theirs[0][-1]] and not after.cells[mine[0][-1]]):
        end = theirs[0][-1]
        rings = position.cells[end]
        shows = [(position, theirs[0], "they reached"), (position, move, "no longer")]
        return Verdict(CALM, move, "removes" if rings and end in move else "closes", rings, shows)
    if mine:
        return Verdict(
            CALM, move, "opens", after.cells[mine[0][-1]], [(after, mine[0], "you reach")]
        )
    routes, others = (yield from reach(side, after)), (yield from reach(1 - side, after))
    for end in (move.drop, move.end):
        if end in routes and end not in others and end // 6 != shore_of(after.cells, side) // 6:
            shows = [(after, routes[end], "you reach")]
            return Verdict(CALM, move, "stepping stone", after.cells[end], shows)
    return Verdict(CALM, move, "looks best", 0, [])


def _losing(prover: CoachProver, position: Position, tries: list[Move]) -> Job[Verdict]:
    """Explains that every move loses. It names one that lasts longest."""
    move = yield from prover.defence(position)
    reason = "hopeless" if move else "no defence"
    if tries and not (yield from prover.goal(position.after(tries[0]))):
        move = tries[0]
    move = move or (yield from _any_move(position))
    win = yield from prover.punishment(position, move)
    assert win
    shows = yield from punished(prover, position.after(move), win)
    return Verdict(LOST, move, reason, position.next_goal_wins(1 - position.turn), shows)


def _any_move(position: Position) -> Job[Move]:
    for group in groups_of(position):
        yield
        if group and group.live:
            return group.move(group.live)
    return PASS


def punished(prover: Prover, position: Position, win: Move) -> Job[list[Show]]:
    """Shows the other side's win within two."""
    if scores(win):
        return [(position, win, "they score")]
    return (yield from shown_win(prover, position, win, "", "they force"))


def _how_it_stops(move: Move, threat: list[int]) -> str:
    """How a move spoils the route of a threat."""
    if move.start < SQUARES and move.start in threat:
        return "lifts"
    if move.drop in threat:
        return "drop blocks"
    if move.end in threat:
        return "blocks" if move.drop is None else "replaces"
    return "new shore"


_TRIES = const(4)  # replies in which to look for a second threat


def threats(prover: Prover, position: Position, caption: str) -> Job[list[Show]]:
    """The route by which the side that is not to move would score, if there is one."""
    idle = position.after(PASS)
    goal = yield from prover.goal(idle)
    return [(idle, (yield from idle.find_route(goal)), caption)] if goal else []


def winning(prover: Prover, position: Position, move: Move) -> Job[Verdict]:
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
    return Verdict(CHANCE, move, reason, position.next_goal_wins(position.turn), shows)


# Every long move in Gygès is a chain of landings. So a quiet move is explained by the pieces that
# each side can land on before it and after it, and by how far up the board each can go.


def reach(side: int, position: Position) -> Job[dict[int, list[int]]]:
    """A short route to each square, empty or not, on which `side` could end a run."""
    position = position if position.turn == side else position.after(PASS)
    found: dict[int, list[int]] = {}
    for start in position.starts():
        routes = position.routes_to_find(start)
        yield from routes.find()
        for end in routes.ends:
            route = routes.to(end)
            if end < SQUARES and (end not in found or len(route) < len(found[end])):
                found[end] = route
        yield
    return found


def gains(
    side: int, earlier: Position, later: Position, moved: dict[int, int]
) -> Job[list[list[int]]]:
    """Routes that `side` has only in the `later` position, the furthest first.

    They lead to pieces beyond its shore that it could not land on, either there or where they were
    `moved` from. Failing those, they lead to a row that it could not get to.
    """
    before, after = (yield from reach(side, earlier)), (yield from reach(side, later))
    landings = [square for square in before if earlier.cells[square]]
    ends = [
        square
        for square in after
        if later.cells[square]
        and square // 6 != shore_of(later.cells, side) // 6
        and square not in landings
        and moved.get(square) not in landings
    ]
    sign = 1 if side == SOUTH else -1
    most = max([square // 6 * sign for square in before] + [-6])
    ends = ends or [
        square for square in after if not later.cells[square] and square // 6 * sign > most
    ]
    return [after[square] for square in sorted(ends, reverse=side == SOUTH)]


def opened(side: int, position: Position, move: Move) -> Job[list[list[int]]]:
    return gains(side, position, position.after(move), {move.end: move.start, move.drop: move.end})


def closed(side: int, position: Position, move: Move) -> Job[list[list[int]]]:
    return gains(side, position.after(move), position, {move.start: move.end, move.end: move.drop})
