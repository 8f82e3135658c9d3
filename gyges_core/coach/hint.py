"""The hint: a move, and the reason for it. verdict.glance is its first step."""

from .choice import choose
from .verdict import explain

if False:  # for the type checker
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .choice import Occurrences
    from .facts import Verdict


def advise(position: "Position", occurrences: "Occurrences" = None) -> "Job[Verdict]":
    """A win within two if there is one, or else the most promising move that has no punishment.

    Given a game's `occurrences`, it keeps a side that looks better from repeating a position.
    """
    kind, moves = yield from choose(position, occurrences)
    return (yield from explain(position, kind, moves))
