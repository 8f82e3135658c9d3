"""The review's words on a move that was played."""

from gyges_core.board import scores

from .kinds import CALM, CHANCE, LOST, MISSED_WIN, Verdict
from .verdict import holding, hopeless, prize, punished, winning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.board import Move
    from gyges_core.position import Position

    from .judge import Judge
    from .verdict import Judging


def remark(
    judge: "Judge", position: "Position", played: "Move", fact: int, mark: int, better: "Move"
) -> "Judging":
    """`fact` is the kind that is proved of `played`. With no `mark`, `better` is that move."""
    if fact == CHANCE:
        return (yield from winning(judge, position, played))
    if fact == CALM and not mark:
        return (yield from holding(judge, position, played, "Safe for two moves"))
    if fact == CALM:
        shows = [(position, played, "Played"), (position, better, "This looks better")]
        return Verdict(mark, better, "The game seems to have turned here", shows)
    if fact == MISSED_WIN:
        shows = (yield from winning(judge, position, better)).shows
        return Verdict(mark, better, "Missed " + _how_soon(position, better), shows)
    reply = yield from judge.punishment(position, played)
    assert reply
    shows = punished(position, played, reply, "After the move played...")
    if fact == LOST:
        return Verdict(LOST, played, hopeless(position), shows)
    shows.append((position, better, "Better: safe for two moves"))
    return Verdict(mark, better, "Allowed " + _how_soon(position.after(played), reply), shows)


def _how_soon(position: "Position", win: "Move") -> str:
    return f"a {prize(position)} {'at once' if scores(win) else 'in two'}"
