"""Points out threats in a newcomer's first games, and steps back as they stop missing them.

The setting CARE counts the threats that the player has stopped, less two for each one missed.
"""

from micropython import const

from gyges_core.board import PASS
from gyges_pocket.storage.match import OPPONENT_GAME
from gyges_pocket.storage.saves import CARE

if False:  # for the type checker
    from gyges_core.position import Position
    from gyges_pocket.app import Task
    from gyges_pocket.screens.board_screen import Steps
    from gyges_pocket.storage.saves import Saves

    from .playing import Play

RETIRED = const(6)

_DRAWS_UNTIL = const(3)  # after that it only says that there is a threat
_HIGHEST_LEVEL = const(30)


def would_help(saves: "Saves", level: int, even: bool) -> bool:
    return 0 < level <= _HIGHEST_LEVEL and not even and saves.get(CARE) < RETIRED


def point_out(play: "Play") -> "Steps[str]":
    """What to say of a threat, which may also be drawn in the scene; nothing if there is none."""
    saves, match, scene = play.app.saves, play.match, play.scene
    if match.kind != OPPONENT_GAME or not would_help(saves, match.level, match.even):
        return ""
    prover, position = play.need("gyges_core.prover.Prover")(), scene.position
    threat = yield from play.working(prover.threat(position))
    if not threat or (yield from play.working(prover.goal(position))):
        return ""
    if saves.get(CARE) >= _DRAWS_UNTIL:
        return "Careful: they threaten to score. Find how."
    scene.marks = {}
    scene.follow((yield from play.working(position.after(PASS).find_route(threat))))
    return "A threat! Stop them from scoring along this line."


def take_note(play: "Play", after: "Position") -> "Task":
    """Of the player's answer to a threat."""
    saves, play.can_pause = play.app.saves, False
    missed = yield from play.working(play.need("gyges_core.prover.Prover")().goal(after))
    saves.set(CARE, max(0, saves.get(CARE) + (-2 if missed else 1)))
    play.can_pause = True
