"""Finds what there is to say of a position or a good move, and what shows it on the board.

Every reason is a fact of that position, but for "looks best", which has nothing to show.
"""

from gyges_core.board import PASS, SQUARES, Move, scores, shore_of
from gyges_core.groups import groups_of
from gyges_core.position import Position
from gyges_core.prover import Prover

from .change import closed, opened, reach
from .facts import CALM, CHANCE, LOST, THREAT, Verdict
from .wins import is_last_goal, threats, winning

if False:  # for the type checker
    from gyges_core.jobs import Job

    from .facts import Show


def glance(position: Position) -> "Job[Verdict]":
    """Looks one move ahead, and gives no move away."""
    prover = Prover()
    if (yield from prover.goal(position)):
        return Verdict(CHANCE, None, "can score", 0, [])
    yield
    shows = yield from threats(prover, position, "old threat")
    return Verdict(THREAT if shows else CALM, None, "threatened" if shows else "no goal", 0, shows)


def explain(position: Position, kind: int, moves: "list[Move]") -> "Job[Verdict]":
    """The hint, given the answer of choice.choose."""
    if position.winner is not None:
        return Verdict(CALM, None, "over", 0, [])
    if not position.starts():
        return Verdict(CALM, PASS, "must pass", 0, [])
    if kind == LOST:
        return (yield from _losing(Prover(), position, moves))
    return (yield from (winning if kind == CHANCE else holding)(Prover(), position, moves[0]))


def holding(prover: Prover, position: Position, move: Move) -> "Job[Verdict]":
    """Explains a move that has no punishment, by what it stops, threatens, prepares or changes."""
    idle, after = position.after(PASS), position.after(move)
    found = yield from threats(prover, after, "threatens")
    threat = yield from prover.win_in_two(idle)
    if threat:
        shows = yield from shown_win(prover, idle, threat, "old threat", "old danger")
        reason = _how_it_stops(move, shows[0][1]) if scores(threat) else "forestalls"
        shows += [(position, move, "stops it")] + found
        return Verdict(THREAT, move, reason, is_last_goal(idle), shows)
    if found:
        return Verdict(CALM, move, "threatens", 0, found)
    idle = after.after(PASS)
    win = (yield from prover.win_in_two(idle)) if idle.starts() else None
    if win:
        shows = yield from shown_win(prover, idle, win, "threatens", "if they wait")
        return Verdict(CALM, move, "prepares", is_last_goal(position), shows)
    return (yield from _quiet(position, move))


def shown_win(
    prover: Prover, position: Position, move: Move, first: str, second: str
) -> "Job[list[Show]]":
    """A goal's route with the `first` caption; with the `second`, a win in two and its threat."""
    if scores(move):
        return [(position, (yield from position.find_route(move)), first)]
    shows: list[Show] = [(position, move, second)]
    return shows + (yield from threats(prover, position.after(move), "would score"))


def _quiet(position: Position, move: Move) -> "Job[Verdict]":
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
    shows = yield from punished(prover, position, move)
    return Verdict(LOST, move, reason, is_last_goal(position.after(PASS)), shows)


def punished(prover: Prover, position: Position, move: Move) -> "Job[list[Show]]":
    """What follows a move that has a punishment."""
    after, reply = position.after(move), (yield from prover.punishment(position, move))
    assert reply
    if scores(reply):
        return [(after, reply, "they score")]
    return (yield from shown_win(prover, after, reply, "", "they force"))


def _how_it_stops(move: Move, threat: "list[int]") -> str:
    """How a move spoils the route of a threat."""
    if move.start < SQUARES and move.start in threat:
        return "lifts"
    if move.drop in threat:
        return "drop blocks"
    if move.end in threat:
        return "blocks" if move.drop is None else "replaces"
    return "new shore"
