"""The hint: first what is going on, and then a move. Only the move needs the opponent."""

from gyges_core.board import PASS, Move, const, goal_of, scores
from gyges_core.position import Position

from .groups import groups_of
from .judge import Judge
from .verdict import CALM, CHANCE, LOST, THREAT, Verdict, holding, hopeless, punished, winning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from .verdict import Judging

_RANKING_WORK = const(30_000)  # about three seconds on the board
_AS_GOOD = const(40)  # hundredths of a log-odds


def glance(position: Position) -> "Judging":
    """Looks one move ahead, and gives no move away."""
    judge = Judge()
    if (yield from judge.goal(position)):
        return Verdict(CHANCE, None, "You can reach the goal now", [])
    yield
    threat = yield from judge.threat(position)
    if threat:
        shows = [(position.after(PASS), threat, "This is the threat")]
        return Verdict(THREAT, None, "They threaten to reach their goal", shows)
    return Verdict(CALM, None, "No goal is one move away", [])


def advise(position: Position, occurrences: "Callable[[Position], int] | None" = None) -> "Judging":
    """A win within two if there is one, or else the most promising move that has no punishment.

    Given a game's `occurrences`, it keeps a side that looks better from repeating a position.
    """
    if position.winner is not None:
        return Verdict(CALM, None, "The game is over", [])
    if not position.starts():
        return Verdict(CALM, PASS, "No piece can move, so you pass", [])
    judge = Judge()
    win = yield from sure_win(judge, position)
    if win:
        return (yield from winning(judge, position, win))
    ranked = []
    if (yield from judge.defence(position)):
        ranked = yield from promising(position, occurrences)
    move = yield from judge.hold(position, ranked)
    if move:
        return (yield from holding(judge, position, move, "Looks best, and is safe for two moves"))
    return (yield from _losing(judge, position, ranked))


def sure_win(judge: Judge, position: Position) -> "Generator[None, None, Move | None]":
    """A win within two. In three goals, not a goal that hands over the piece for the last one."""
    win = yield from judge.win_in_two(position)
    if not (win and scores(win) and (yield from judge.punishment(position, win))):
        return win
    goal = goal_of(position.turn)
    for start in position.starts():
        routes = position.routes_to_find(start)
        yield from routes.find(goal)
        win = Move(start, goal, None)
        if goal in routes.ends and not (yield from judge.punishment(position, win)):
            return win
    return None


def looks_as_good(position: Position, move: Move, better: Move) -> "Generator[None, None, bool]":
    """Whether the search thinks nearly as much of `move` as of `better`. It proves nothing."""
    if move == better:
        return True
    worths = dict((yield from _ranked(position)))
    return move in worths and (better not in worths or worths[move] >= worths[better] - _AS_GOOD)


def _ranked(position: Position) -> "Generator[None, None, list[tuple[Move, int]]]":
    from gyges_core.engine.analysis import ranked_moves

    if (yield from Judge().goal(position)):
        return []  # the search is not asked about a position in which the mover can score
    return (yield from ranked_moves(position, _RANKING_WORK))


def promising(
    position: Position, occurrences: "Callable[[Position], int] | None" = None
) -> "Generator[None, None, list[Move]]":
    """The search's choices, best first, but repetitions last for a side that looks better."""
    fresh: list[Move] = []
    stale: list[Move] = []
    for move, worth in (yield from _ranked(position)):
        repeats = worth > 0 and occurrences and occurrences(position.after(move))
        (stale if repeats else fresh).append(move)
        yield
    return fresh + stale


def _losing(judge: Judge, position: Position, ranked: "list[Move]") -> "Judging":
    """Every move loses. It still names one, which lasts two moves if any does."""
    move = yield from judge.defence(position)
    words = hopeless(position) if move else "No move keeps them from their goal"
    if ranked and not (yield from judge.goal(position.after(ranked[0]))):
        move = ranked[0]
    for group in () if move else groups_of(position):
        yield
        if group and group.lanes:
            move = group.move(group.lanes)
            break
    assert move
    reply = yield from judge.punishment(position, move)
    assert reply
    return Verdict(LOST, move, words, punished(position, move, reply, "If you play this..."))
