"""What the coach says of a position or a move, and how it shows that on the board.

Whatever the words state has been proved. What is only the search's opinion "looks" so.
"""

from gyges_core.board import PASS, Move, const, scores
from gyges_core.position import Position

from .groups import Group, groups_of, line_for
from .kinds import CALM, CHANCE, LOST, THREAT
from .kinds import Verdict as Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .judge import Judge

    Show = tuple[Position, Move, str]
    Judging = Generator[None, None, Verdict]

_TRIES = const(4)  # replies in which to look for a second threat


def prize(position: Position) -> str:
    """What the mover's next goal is: in three goals, only the last is a win."""
    return "win" if position.goals[position.turn] + 1 == position.goals_to_win else "goal"


def hopeless(position: Position) -> str:
    """The words for a position in which every move has a punishment."""
    loses = prize(position.after(PASS)) == "win"
    return "Every move " + ("loses" if loses else "allows a goal") + " within two"


def winning(judge: "Judge", position: Position, move: Move) -> "Judging":
    """Explains a move that scores, or that leaves no defence."""
    if scores(move):
        bounces = sum([bool(need & 3) for need in (yield from line_for(position, move))[3]])
        way = f"after {bounces} bounce{'s' if bounces > 1 else ''}" if bounces else "in one run"
        return Verdict(CHANCE, move, "It reaches the goal " + way, [(position, move, "Goal")])
    after = position.after(move)
    idle = after.after(PASS)
    first = yield from judge.goal(idle)
    why = "no reply stops its threat" if first else "any reply opens the goal"
    line = first and (yield from line_for(idle, first))
    reply, tries = None, _TRIES
    for group in groups_of(after):
        yield
        if not (group and group.lanes):
            continue
        stopping = group.lanes & ~group.open_lanes(line, group.lanes) if line else group.lanes
        if stopping or not reply:
            reply = group.move(stopping or group.lanes)
        if stopping and first:
            then = after.after(reply)
            second = yield from judge.goal(then)
            assert second
            other = yield from line_for(then, second)
            if other != line and Group(idle).open_lanes(other, 1):
                why = "it makes two threats"
                break
        tries -= bool(stopping)
        if not tries:
            break
    shows = [(position, move, "This leaves no defence")]
    if first:
        shows.append((idle, first, "It threatens this goal"))
    if reply:
        shows.append((after, reply, "If this is the reply..."))
    then = after.after(reply or PASS)
    second = yield from judge.goal(then)
    if second and (reply or not first):
        shows.append((then, second, "...then this scores"))
    return Verdict(CHANCE, move, f"A {prize(position)} in two: {why}", shows)


def holding(judge: "Judge", position: Position, move: Move, quiet: str) -> "Judging":
    """Explains a move that has no punishment. `quiet` is said if it stops and threatens nothing."""
    idle, after = position.after(PASS), position.after(move)
    danger = yield from judge.win_in_two(idle)
    threat = yield from judge.threat(after)
    kind, words, shows = CALM, quiet, []
    if danger and scores(danger):
        route = [danger.start] + [need >> 2 for need in (yield from line_for(idle, danger))[3]]
        kind, words = THREAT, "Stops the threat: " + _how(move, route)
        shows.append((idle, danger, "This was the threat"))
    elif danger:
        kind, words = THREAT, f"Stops a {prize(idle)} in two"
        shows.append((idle, danger, "This would have left no defence"))
    elif threat:
        words = "Makes a threat, and is safe for two moves"
    shows.append((position, move, "This stops it" if danger else "This is safe for two moves"))
    if threat:
        shows.append((after.after(PASS), threat, "And it threatens this goal"))
    return Verdict(kind, move, words, shows)


def losing(judge: "Judge", position: Position, tries: "list[Move]") -> "Judging":
    """Explains that every move loses. It still names one, which lasts two moves if any does."""
    move = yield from judge.defence(position)
    words = hopeless(position) if move else "No move keeps them from their goal"
    if tries and not (yield from judge.goal(position.after(tries[0]))):
        move = tries[0]
    for group in () if move else groups_of(position):
        yield
        if group and group.lanes:
            move = group.move(group.lanes)
            break
    assert move
    reply = yield from judge.punishment(position, move)
    assert reply
    return Verdict(LOST, move, words, punished(position, move, reply, "If you play this..."))


def punished(position: Position, move: Move, reply: Move, caption: str) -> "list[Show]":
    result = "...then this scores" if scores(reply) else "...then this leaves no defence"
    return [(position, move, caption), (position.after(move), reply, result)]


def _how(move: Move, route: "list[int]") -> str:
    """How a move that stops a threat spoils its route."""
    if move.start < 36 and move.start in route:
        return "takes a piece off its route"
    if move.drop in route:
        return "the drop is in its way"
    if move.end in route:
        return "stands in its way" if move.drop is None else "replaces a piece it needs"
    return "changes the other shore"
