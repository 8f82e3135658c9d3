"""Points out threats in a newcomer's first games, and steps back as they stop missing them.

The setting CARE counts the threats that the player has stopped, less two for each one missed.
"""

from micropython import const

from gyges_core.board import PASS
from gyges_pocket.storage.match import OPPONENT_GAME
from gyges_pocket.storage.saves import CARE

if False:  # for the type checker
    from gyges_core.jobs import Job
    from gyges_core.position import Position
    from gyges_core.prover import Prover
    from gyges_pocket.storage.match import Match
    from gyges_pocket.storage.saves import Saves
    from gyges_pocket.ui.scene import Scene

RETIRED = const(6)

_DRAWS_UNTIL = const(3)  # after that it only says that there is a threat
_HIGHEST_LEVEL = const(30)


def would_help(saves: "Saves", level: int, even: bool) -> bool:
    return 0 < level <= _HIGHEST_LEVEL and not even and saves.get(CARE) < RETIRED


def is_coaching(saves: "Saves", match: "Match") -> bool:
    unrated = match.kind == OPPONENT_GAME and match.helped
    return unrated and would_help(saves, match.level, match.even)


def point_out(saves: "Saves", prover: "Prover", scene: "Scene") -> "Job[str]":
    """What to say of a threat, which may also be drawn in the scene; nothing if there is none."""
    position = scene.position
    threat = yield from prover.threat(position)
    if not threat or (yield from prover.goal(position)):
        return ""
    if saves.get(CARE) >= _DRAWS_UNTIL:
        return "Careful: they threaten to score. Find how."
    scene.marks = {}
    scene.follow((yield from position.after(PASS).find_route(threat)))
    return "A threat! Stop them from scoring along this line."


def take_note(saves: "Saves", prover: "Prover", after: "Position") -> "Job[None]":
    """Of the player's answer to a threat."""
    missed = yield from prover.goal(after)
    saves.set(CARE, max(0, saves.get(CARE) + (-2 if missed else 1)))
