"""The coach for a program with no screen: a whole hint at once, and its reason in English."""

from __future__ import annotations

from .choice import choose
from .reasons import explain

if False:  # for the type checker
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .choice import Occurrences
    from .facts import Verdict


def advise(position: Position, occurrences: Occurrences = None) -> Job[Verdict]:
    """A win within two if there is one, or else the most promising move that has no punishment.

    Given a game's `occurrences`, it keeps a side that looks better from repeating a position.
    """
    kind, moves = yield from choose(position, occurrences)
    return (yield from explain(position, kind, moves))


def sentence(verdict: Verdict) -> str:
    """tools/words/build.py writes reasons.txt from the handheld's own English.

    A line has a reason, and then its sentence for each `detail`, of which the last serves for more.
    """
    with open(__file__[: __file__.rfind("advice.")] + "reasons.txt") as file:
        lines = [line for line in file if line.startswith(verdict.reason + "|")]
    sentences = lines[0].strip().split("|")[1:]
    return str(sentences[min(verdict.detail, len(sentences) - 1)].format(n=verdict.detail))
