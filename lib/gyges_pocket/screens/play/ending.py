"""What happens as a game ends, while its last board is on show."""

from gyges_core.board import DRAW, SIDE_NAMES
from gyges_core.game import GOAL
from gyges_pocket.app import UNTIL_A_PRESS
from gyges_pocket.device import sound
from gyges_pocket.screens.printout import printing
from gyges_pocket.storage import library
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.endings import headline, how_it_ended
from gyges_pocket.ui.names import name_of
from gyges_pocket.ui.scene import GLOW
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import Task

    from .playing import Play


def conclude(play: "Play") -> "Task":
    match, outcome = play.match, play.match.game.outcome()
    assert outcome is not None
    library.shelve(play.app.saves, match, Progress(play.app.saves).count(match))
    print("Result:", "draw" if outcome == DRAW else SIDE_NAMES[outcome])
    won = outcome != DRAW and not match.is_opponent(outcome)
    tune = sound.WINNING if won else sound.DRAWING if outcome == DRAW else sound.LOSING
    play.app.device.sound.play(tune)
    play.head = words("heading.draw") if outcome == DRAW else name_of(match, outcome)
    play.way_out, play.hurried = "", False
    if won and match.game.reason() == GOAL:
        yield from _glowing(play)
    play.say(headline(match) + "\n" + how_it_ended(match), "on_press.next")
    play.hurried = False
    yield 0
    yield from printing(match.game)
    if not play.hurried:
        yield UNTIL_A_PRESS


def _glowing(play: "Play") -> "Task":
    """Light spreads along the goal from the piece that has arrived, three times."""
    scene = play.scene
    arrival, marks = scene.path[-1], scene.marks
    goal = range(arrival - arrival % 6, arrival - arrival % 6 + 6)
    play.say("", "on_press.next")
    for beat in range(18):
        if not play.hurried:
            scene.marks = {tile: GLOW for tile in goal if 0 < abs(tile - arrival) <= beat % 6}
            scene.marks.update(marks)
            yield 60
    scene.marks = marks
