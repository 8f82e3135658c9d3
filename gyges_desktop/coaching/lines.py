"""How play would go on from a move, if both sides played their best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gyges_core.board import Move, scores
from gyges_core.coach.analysis import Analyst
from gyges_core.coach.facts import Verdict
from gyges_core.coach.reasons import winning
from gyges_core.position import Position

if TYPE_CHECKING:
    from gyges_core.jobs import Job

_FURTHER = 2  # the moves that an estimate adds
_WORK = 100_000  # for each of those


def moves_shown(verdict: Verdict) -> list[Move]:
    return [shown for _, shown, _ in verdict.shows if isinstance(shown, Move)]


def to_the_goal(position: Position, moves: list[Move]) -> Job[list[Move]]:
    """The first moves of a win or a loss that is forced, and the rest."""
    line, analyst = list(moves), Analyst(position.rules, exact=True)
    position = with_positions(position, line)[-1][0]
    while not scores(line[-1]):
        after = position.after(line[-1])
        if not (yield from analyst.prover.defence(after)):
            return line + moves_shown((yield from winning(analyst.prover, position, line[-1])))
        line.append((yield from analyst.best(after)).move)
        position = after
    return line


def further(position: Position, move: Move) -> Job[list[Move]]:
    """A move that forces nothing, and those that look best after it."""
    line, analyst = [move], Analyst(position.rules)
    analyst.work = _WORK
    while len(line) <= _FURTHER and not scores(line[-1]):
        position = position.after(line[-1])
        line.append((yield from analyst.best(position)).move)
    return line


def with_positions(position: Position, moves: list[Move]) -> list[tuple[Position, Move]]:
    """Each move, after the position in which it is played."""
    pairs = []
    for move in moves:
        pairs.append((position, move))
        position = position.after(move)
    return pairs
