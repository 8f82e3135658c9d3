"""Plays a game's moves: saves each, prints it on the console, and shows it."""

from gyges_core.board import PASS, SIDE_NAMES, scores
from gyges_pocket.device import sound
from gyges_pocket.storage import library
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.app import Task
    from gyges_pocket.screens.worker import Steps

    from .playing import Play


_ANIMATE = "screens.motion.animate"


def carry_on(play: "Play", reply: "Move | None") -> "Steps[bool]":
    """From the opponent's reply, if it has one, until it must think. False if the game ends."""
    match, game = play.match, play.match.game
    yield from _make(play, reply, None) if reply else _recall(play)
    while game.outcome() is None:
        side, move, route = game.position.turn, PASS, None
        play.head = name_of(match, side)
        if game.position.starts():
            if match.is_opponent(side):
                return True
            move, route = yield from play.subtask("screens.play.choosing.choose", play)
        yield from _make(play, move, route)
    return False


def _make(play: "Play", move: "Move", route: "list[int] | None") -> "Task":
    match, position = play.match, play.match.game.position
    theirs = match.is_opponent(position.turn)
    if move == PASS:
        play.say(words("play.passes"), "on_press.ok")
        yield 1500
    route = route or (yield from play.working(position.find_route(move)))
    match.game.push_trusted(move)
    library.save(play.app.saves, match)
    text = play.need("gyges_core.spelling.format_move")(position, move, route)
    print(f"{SIDE_NAMES[position.turn]}: {text}")
    shown = theirs or move == PASS or scores(move)
    play.way_out = "on_press.menu" if match.game.outcome() is None else ""
    play.say("", "on_press.skip" if shown else "")
    if shown:
        play.scene.dotted = []
        yield from play.subtask(_ANIMATE, play, position, move, route)
    else:
        play.app.device.sound.play(sound.PUT)
        play.scene = play.scene.after(position, move, route)
    if match.game.outcome() is None and move != PASS:
        if scores(move):
            play.say(words("play.scored"), "")
        yield 800 if scores(move) or not match.level else 0
        if not match.level:
            play.app.open("play.handover.Handover", match)
            yield 0  # and there the task ends
    elif move == PASS:
        play.face(match, match.game.position, match.game.position.turn)


def _recall(play: "Play") -> "Task":
    """Marks the last move, or plays it again. The cursor stays where it was."""
    game, replay, cursor = play.match.game, play.replay, play.scene.cursor
    play.replay = False
    play.say("", "on_press.skip" if replay else "")
    if game.ply:
        position, move = game.previous(), game.move_at(game.ply - 1)
        route = yield from play.working(position.find_route(move))
        if replay:
            play.head = name_of(play.match, position.turn)
            yield from play.subtask(_ANIMATE, play, position, move, route)
        play.scene = play.scene.after(position, move, route)
    play.scene.cursor = cursor
