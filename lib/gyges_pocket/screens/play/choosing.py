"""A player's turn, until they have chosen a move: the tutor, the clock, and the warning."""

from micropython import const

from gyges_core.board import SQUARES, scores
from gyges_pocket.screens.entry import UNTIL_A_PRESS, Entry
from gyges_pocket.storage import library
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.storage.saves import WARNINGS
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import DROP, LANDING, Scene, tile_of

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.app import Task
    from gyges_pocket.screens.board_screen import Steps

    from .playing import Play

# In milliseconds.
_QUIET = const(1500)  # after a press, before the opponent thinks on: that would slow the cursor
_TICK = const(200)  # between readings of the clock


def choose(play: "Play") -> "Steps[tuple[Move, list[int] | None]]":
    """The move, and the route that the player saw it take."""
    match, position, prompt = play.match, play.match.game.position, ""
    if match.minutes:
        play.clock = play.need("screens.play.clock.Clock")(play.app, match)
        play.notes = play.clock.readings(position.turn)
    if match.helped and match.level:
        prompt = yield from play.subtask("screens.play.tutor.point_out", play)
    move, route, play.risked = play.risked, None, None
    if not move:
        move, route = yield from _entering(play, prompt)
        yield from _warning(play, move)
    if prompt:
        yield from play.subtask("screens.play.tutor.take_note", play, position.after(move))
    if play.clock:
        play.clock.end_turn(position.turn)
    play.clock, play.hinted = None, ()
    return move, route


def _entering(play: "Play", prompt: str) -> "Steps[tuple[Move, list[int]]]":
    scene, hinted = play.scene, play.hinted
    if hinted and scene.cursor < 0:
        scene.cursor = scene.tile_of_start(hinted[0])
    marks = zip(hinted[1:], (LANDING, DROP))
    picker = Picker(scene, {tile_of(at): mark for at, mark in marks if at in range(SQUARES)})
    quiet = _QUIET if play.thinker else 0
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
    return _TICK


def _warning(play: "Play", move: "Move") -> "Task":
    """If the player is to be warned, the task goes no further."""
    match, position = play.match, play.match.game.position
    friends = match.kind == FRIENDS_GAME
    warned = match.warned >> position.turn & 1 if friends else play.app.saves.get(WARNINGS)
    if warned and not scores(move):
        library.note_help(play.app.saves, match)
        play.can_pause = False
        prover = play.need("gyges_core.prover.Prover")()
        goal = yield from play.working(prover.goal(position.after(move)))
        play.can_pause = True
        if goal:
            play.scene = Scene(position, play.flipped)
            play.scene.cursor = play.scene.tile_of_start(move.start)
            play.app.open("play.danger.Careful", play, move, goal)
            yield 0
