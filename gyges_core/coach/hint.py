"""The hint: a move, and the reason for it. verdict.glance is its first step."""

from gyges_core.board import PASS
from gyges_core.prover import Prover

from .choice import choose
from .facts import CALM, CHANCE, Verdict
from .verdict import holding, losing, winning

if False:  # for the type checker
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .choice import Occurrences


def advise(position: "Position", occurrences: "Occurrences" = None) -> "Job[Verdict]":
    """A win within two if there is one, or else the most promising move that has no punishment.

    Given a game's `occurrences`, it keeps a side that looks better from repeating a position.
    """
    if position.winner is not None:
        return Verdict(CALM, None, "over", 0, [])
    if not position.starts():
        return Verdict(CALM, PASS, "must pass", 0, [])
    kind, moves = yield from choose(position, occurrences)
    if kind == CHANCE:
        return (yield from winning(Prover(), position, moves[0]))
    if kind == CALM:
        return (yield from holding(Prover(), position, moves[0], "looks best"))
    return (yield from losing(Prover(), position, moves))
