"""The coach's verdicts with their words, for a board screen to run as subtasks."""

from gyges_core.coach.english import sentence
from gyges_core.coach.verdict import explain, glance, remark

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.coach.facts import Verdict
    from gyges_core.coach.review import Review
    from gyges_core.jobs import Job
    from gyges_core.position import Position

    from .board_screen import BoardScreen, Steps

    Told = Steps[tuple[Verdict, str]]


def first_look(screen: "BoardScreen", position: "Position") -> "Told":
    return _told(screen, glance(position))


def advice(screen: "BoardScreen", position: "Position", kind: int, moves: "list[Move]") -> "Told":
    return _told(screen, explain(position, kind, moves))


def judgement(screen: "BoardScreen", review: "Review", ply: int, better: "Move") -> "Told":
    return _told(screen, remark(review, ply, better))


def _told(screen: "BoardScreen", job: "Job[Verdict]") -> "Told":
    verdict = yield from screen.working(job)
    return verdict, sentence(verdict)
