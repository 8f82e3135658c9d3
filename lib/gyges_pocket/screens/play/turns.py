"""A game between two of the opponent's searches: its move is shown, and the players make theirs."""

from micropython import const

from gyges_core.board import PASS, SIDE_NAMES, SQUARES, scores
from gyges_core.levels import HIGHEST
from gyges_core.notation import format_move
from gyges_pocket.device import sound
from gyges_pocket.screens.entry import UNTIL_A_PRESS, Entry
from gyges_pocket.screens.motion import animate
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.storage.saves import WARNINGS
from gyges_pocket.text.words import name_of
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import DROP, LANDING, Scene, scene_after, tile_of

from . import tutor

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.app import Task
    from gyges_pocket.screens.board_screen import Steps

    from .playing import Play

# In milliseconds.
_QUIET = const(1500)  # after a press, before the Master thinks on: that would slow the cursor
_TICK = const(200)  # between readings of the clock


def until_the_search(play: "Play", found: "Move | None") -> "Steps[bool]":
    """Plays the move that the last search `found`, and goes on. False once the game is over."""
    match, game = play.match, play.match.game
    if match.minutes:
        play.clock = play.need("screens.play.clock.Clock")(match, play.app.device.now)
    yield from _opponents_move(play, found) if found else _recalling(play)
    while game.outcome() is None:
        side = game.position.turn
        play.head = name_of(match, side)
        play.notes = play.clock.readings(side) if play.clock else []
        if not game.position.starts():
            play.say("No piece can move, so the turn passes.", "OK", "Menu")
            yield 1500
            _record(play, PASS, [])
            play.scene = Scene(game.position, play.flipped)
        elif match.is_opponent(side):
            return True
        else:
            yield from _players_turn(play)
        play.app.guard()
    play.clock = None
    return False


def _record(play: "Play", move: "Move", route: "list[int]") -> None:
    position = play.match.game.position
    play.match.game.push_trusted(move)
    play.save()
    print(f"{SIDE_NAMES[position.turn]}: {format_move(position, move, route)}")


def _recalling(play: "Play") -> "Task":
    """Marks the last move, or plays it again. The cursor stays where it was."""
    game, replay, cursor = play.match.game, play.replay, play.scene.cursor
    play.replay = False
    play.say("", "Skip" if replay else "", "Menu")
    if game.ply:
        position, move = game.previous(), game.move_at(game.ply - 1)
        route = yield from play.working(position.find_route(move))
        if replay:
            play.head = name_of(play.match, position.turn)
            yield from animate(play, position, move, route)
        play.scene = scene_after(position, move, route, play.flipped)
    else:
        play.scene = Scene(game.position, play.flipped)
    play.scene.cursor = cursor
    if cursor < 0:
        play.app.guard()


def _opponents_move(play: "Play", move: "Move") -> "Task":
    position = play.match.game.position
    route = yield from play.working(position.find_route(move))
    _record(play, move, route)
    play.say("", "Skip", "Menu")
    yield from animate(play, position, move, route)
    if scores(move) and play.match.game.outcome() is None:
        play.say("Goal!", "", "Menu")
        yield 900
    play.app.guard()


def _players_turn(play: "Play") -> "Task":
    app, match, position = play.app, play.match, play.match.game.position
    prover = (
        play.need("gyges_core.prover.Prover")() if tutor.is_coaching(app.saves, match) else None
    )
    prompt = (
        (yield from play.working(tutor.point_out(app.saves, prover, play.scene))) if prover else ""
    )
    move, play.risked = play.risked, None
    if move:
        route = yield from play.working(position.find_route(move))
    else:
        move, route = yield from _choosing(play, prompt)
        yield from _warning(play, move)
    if play.clock:
        play.clock.stop()
        play.clock.add_increment(position.turn)
    _record(play, move, route)
    app.device.sound.play(sound.PUT)
    play.scene, play.hinted = scene_after(position, move, route, play.scene.flipped), ()
    play.say("", "", "Menu")
    if prover and prompt:
        yield from play.working(tutor.take_note(app.saves, prover, match.game.position))
    if match.game.outcome() is None:
        if scores(move):
            play.say("Goal!", "", "Menu")
        yield 700 if scores(move) or not match.level else 40
        if not match.level:
            app.open("play.handover.Handover", match)
            yield UNTIL_A_PRESS


def _choosing(play: "Play", prompt: str) -> "Steps[tuple[Move, list[int]]]":
    scene, hinted = play.scene, play.hinted
    if hinted and scene.cursor < 0:
        scene.cursor = scene.tile_of_start(hinted[0])
    marks = zip(hinted[1:], (LANDING, DROP))
    picker = Picker(scene, {tile_of(at): mark for at, mark in marks if at in range(SQUARES)})
    quiet = _QUIET if play.match.level == HIGHEST else 0
    play.picker, play.entry = picker, Entry(play, picker, prompt, "Menu", quiet)
    move = yield from play.entry.waiting(lambda: _meanwhile(play))
    play.picker = play.entry = None
    play.app.guard()
    return move, picker.route(move)


def _meanwhile(play: "Play") -> "int | None":
    """While the player chooses, the clock runs or the Master thinks."""
    clock, game = play.clock, play.match.game
    if not clock:
        return None if play.thinker and play.thinker.ponder() else UNTIL_A_PRESS
    side = game.position.turn
    clock.run(side)
    play.notes = clock.readings(side)
    if not play.match.left[side]:
        game.lose_on_time(side)
        play.scene = Scene(game.position)
        play.vanish()  # and so the task starts again, to find the game over
        play.appear()
        return 0
    if clock.wants_saving():
        play.save()
    return _TICK


def _warning(play: "Play", move: "Move") -> "Task":
    """If the player is to be warned, the task goes no further."""
    match, position = play.match, play.match.game.position
    friends = match.kind == FRIENDS_GAME
    warned = match.warned >> position.turn & 1 if friends else play.app.saves.get(WARNINGS)
    if warned and not scores(move):
        play.accept_help()
        play.can_pause = False
        prover = play.need("gyges_core.prover.Prover")()
        goal = yield from play.working(prover.goal(position.after(move)))
        play.can_pause = True
        if goal:
            play.scene = Scene(position, play.flipped)
            play.scene.cursor = play.scene.tile_of_start(move.start)
            play.app.open("play.danger.Careful", play, move, goal)
            yield UNTIL_A_PRESS
