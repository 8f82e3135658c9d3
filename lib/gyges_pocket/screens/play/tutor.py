"""The coach within a game: it points out goals and threats, and may stop a move that loses."""

from micropython import const

from gyges_core.board import PASS, scores
from gyges_core.prover import Prover
from gyges_pocket.device import sound
from gyges_pocket.storage import library
from gyges_pocket.storage.coaching import RETIRED
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.storage.saves import CARE
from gyges_pocket.ui.scene import tiles_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.app import Task
    from gyges_pocket.screens.worker import Steps

    from .playing import Play

_SHOWS_UNTIL = const(3)  # the CARE from which it only says that there is something to find


def point_out(play: "Play") -> "Steps[str]":
    """What to say as a turn begins, if anything. It may draw in the scene too."""
    saves, match, scene, prover = play.app.saves, play.match, play.scene, Prover()
    library.note_help(saves, match)
    position, care = scene.position, 0 if match.kind == FRIENDS_GAME else saves.get(CARE)
    if care >= RETIRED:
        return ""
    goal = yield from play.working(prover.goal(position))
    if goal and (yield from play.working(prover.punishment(position, goal))):
        return ""  # in three goals, it would hand them their last
    if goal and care >= _SHOWS_UNTIL:
        return words("coach.find_goal")
    if goal:
        scene.cursor = scene.tile_of_start(goal.start)
        return words("coach.take_goal")
    threat = yield from play.working(prover.threat(position))
    if not threat:
        return ""
    defence = yield from play.working(prover.defence(position))
    if defence and care >= _SHOWS_UNTIL:
        return words("coach.find_threat")
    route = yield from play.working(position.after(PASS).find_route(threat))
    scene.dotted, scene.path, scene.marks = tiles_of(route), [], {}
    if defence:
        return words("coach.stop_threat")
    if match.game.ply < 2 or not match.level:
        return words("coach.no_defence")
    play.way_out = "on_press.undo"
    return words("coach.take_back")


def warn(play: "Play", move: "Move") -> "Steps[bool]":
    """Shows the goal that a move allows, if another move allows none."""
    position, prover = play.match.game.position, Prover()
    after = position.after(move)
    goal = not scores(move) and (yield from play.working(prover.goal(after)))
    if not (goal and (yield from play.working(prover.defence(position)))):
        return False
    play.scene = play.scene.showing(after)
    play.app.device.sound.play(sound.WRONG)
    play.scene.dotted = tiles_of((yield from play.working(after.find_route(goal))))
    yield from play.reading(words("coach.hold_on"), "on_press.back")
    return True


def take_note(play: "Play", move: "Move") -> "Task":
    """Of the player's answer to a threat that could be stopped."""
    saves, position, prover = play.app.saves, play.match.game.position, Prover()
    defence = yield from play.working(prover.defence(position))
    if defence and not scores(defence):
        missed = yield from play.working(prover.goal(position.after(move)))
        saves.set(CARE, max(0, saves.get(CARE) + (-2 if missed else 1)))
