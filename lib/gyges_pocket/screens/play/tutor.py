"""The coach's search within a game, when a goal or a threat is on the board."""

from __future__ import annotations

from micropython import const

from gyges_core.board import PASS
from gyges_core.coach.proofs import CoachProver
from gyges_pocket.storage.library import RETIRED
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.storage.saves import CARE

if False:  # for the type checker
    from gyges_core.jobs import Job
    from gyges_pocket.storage.match import Match
    from gyges_pocket.storage.saves import Saves

_SHOWS_UNTIL = const(3)  # the CARE from which it only says that there is something to find


def point_out(saves: Saves, match: Match) -> Job[tuple[str, int | None, list[int]]]:
    """As a turn begins: the key of any sentence, a piece to point at, and a threat's route."""
    position, prover = match.game.position, CoachProver()
    care = 0 if match.kind == FRIENDS_GAME else saves.get(CARE)
    if care >= RETIRED:
        return "", None, []
    goal = yield from prover.goal(position)
    if goal and (yield from prover.punishment(position, goal)):
        return "", None, []  # in three goals, it would hand them their last
    if goal and care >= _SHOWS_UNTIL:
        return "coach.find_goal", None, []
    if goal:
        return "coach.take_goal", goal.start, []
    threat = yield from prover.threat(position)
    if not threat:
        return "", None, []
    defence = yield from prover.defence(position)
    if defence and care >= _SHOWS_UNTIL:
        return "coach.find_threat", None, []
    route = yield from position.after(PASS).find_route(threat)
    if defence:
        return "coach.stop_threat", None, route
    can_undo = match.game.ply >= 2 and match.level
    return "coach.take_back" if can_undo else "coach.no_defence", None, route
