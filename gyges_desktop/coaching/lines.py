"""How play would go on from a move, if both sides played their best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gyges_core.board import Move, scores
from gyges_core.coach.analysis import Analyst
from gyges_core.coach.reasons import winning
from gyges_core.position import Position

if TYPE_CHECKING:
    from gyges_core.jobs import Job

_UNFORCED = 3  # the moves of a line that is only an estimate


def continued(position: Position, moves: list[Move], *, exact: bool) -> Job[list[Move]]:
    """These moves and more: as far as the goal, if one is forced."""
    line, analyst = list(moves), Analyst(exact=exact)
    for move in line[:-1]:
        position = position.after(move)
    while not scores(line[-1]):
        after = position.after(line[-1])
        if not (yield from analyst.prover.defence(after)):
            shows = (yield from winning(analyst.prover, position, line[-1])).shows
            return line + [shown for _, shown, _ in shows if isinstance(shown, Move)]
        (best,) = yield from analyst.options(after, 1, (yield from analyst.outlook(after)))
        if len(line) >= _UNFORCED and not best.turns:
            break
        line.append(best.move)
        position = after
    return line


def with_positions(position: Position, moves: list[Move]) -> list[tuple[Position, Move]]:
    """Each move, after the position in which it is played."""
    pairs = []
    for move in moves:
        pairs.append((position, move))
        position = position.after(move)
    return pairs
