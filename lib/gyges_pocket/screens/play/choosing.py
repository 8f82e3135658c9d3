"""A player's turn, until they have chosen a move, with the clock and the coach."""

from micropython import const

from gyges_core.board import SQUARES
from gyges_pocket.app import UNTIL_A_PRESS
from gyges_pocket.screens.entry import Entry
from gyges_pocket.storage.coaching import ALWAYS, coach_for
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import DROP, LANDING, tile_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.screens.worker import Steps

    from .playing import Play

# In milliseconds.
_QUIET = const(1500)  # after a press, before the opponent thinks on: that would slow the cursor
_TICK = const(200)  # between readings of the clock


def choose(play: "Play") -> "Steps[tuple[Move, list[int]]]":
    """The move, and the route that the player saw it take."""
    match, scene, prompt = play.match, play.scene, ""
    coach, side = coach_for(play.app.saves, match, scene.position.turn), scene.position.turn
    if match.minutes:
        play.clock = play.need("screens.play.clock.Clock")(play.app, match)
        play.notes = play.clock.readings()
    if play.threat:
        scene.dotted, scene.path, scene.marks = list(play.threat), [], {}
    if play.hinted and scene.cursor < 0:
        scene.cursor = scene.tile_of_start(play.hinted[0])
    if coach:
        prompt = yield from play.subtask("screens.play.tutor.point_out", play)
    marks = zip(play.hinted[1:], (LANDING, DROP))
    guide = {tile_of(at): mark for at, mark in marks if at in range(SQUARES)}
    move = None
    while True:
        picker, warned = Picker(scene, guide), move
        entry = Entry(play, picker, prompt, _QUIET if play.thinker else 0)
        move = yield from entry.waiting(lambda: _meanwhile(play))
        play.way_out = "on_press.menu"
        if move == warned or coach != ALWAYS:
            break
        if not (yield from play.subtask("screens.play.tutor.warn", play, move)):
            break
        prompt = words("coach.try_another")
    if prompt and coach != ALWAYS:
        yield from play.subtask("screens.play.tutor.take_note", play, move)
    if play.clock:
        play.clock.end_turn(side)
    play.clock, play.hinted, play.threat = None, (), ()
    return move, picker.route(move)


def _meanwhile(play: "Play") -> "int | None":
    """While the player chooses, the Master thinks; or after the first move, the clock runs."""
    clock, game = play.clock, play.match.game
    if not (clock and game.length):
        return None if play.thinker and play.thinker.ponder() else UNTIL_A_PRESS
    side = game.position.turn
    clock.run(side)
    play.notes = clock.readings()
    if not play.match.left[side]:
        game.lose_on_time(side)
        play.scene.cursor = -1
        play.vanish()  # and so the task starts again, to find the game over
        play.appear()
        return 0
    return _TICK
