"""The hint: first what is going on, and then a move. Only the move needs the opponent."""

from gyges_core.board import PASS

from .choice import choose, roomy
from .judge import Judge
from .kinds import CALM, CHANCE, THREAT, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gyges_core.position import Position

    from .choice import Stage
    from .verdict import Judging


def glance(position: "Position") -> "Judging":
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


def advise(
    position: "Position",
    occurrences: "Callable[[Position], int] | None" = None,
    stage: "Stage" = roomy,
) -> "Judging":
    """A win within two if there is one, or else the most promising move that has no punishment.

    Given a game's `occurrences`, it keeps a side that looks better from repeating a position.
    """
    if position.winner is not None:
        return Verdict(CALM, None, "The game is over", [])
    if not position.starts():
        return Verdict(CALM, PASS, "No piece can move, so you pass", [])
    kind, moves = yield from choose(position, occurrences, None, stage)
    from .verdict import holding, losing, winning  # into the memory that the search gave back

    if kind == CHANCE:
        return (yield from winning(Judge(), position, moves[0]))
    if kind == CALM:
        return (
            yield from holding(Judge(), position, moves[0], "Looks best, and is safe for two moves")
        )
    return (yield from losing(Judge(), position, moves))
