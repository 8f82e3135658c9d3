"""What happens as a game ends, while its last board is on show."""

from gyges_core.board import DRAW, SIDE_NAMES
from gyges_core.game import AGREEMENT, GOAL, REPETITION, RESIGNATION, TIME
from gyges_pocket.device import sound
from gyges_pocket.screens.printout import printing
from gyges_pocket.storage import library
from gyges_pocket.storage.progress import Progress
from gyges_pocket.text.names import headline, name_of

if False:  # for the type checker
    from gyges_pocket.app import Task
    from gyges_pocket.storage.match import Match

    from .playing import Play

_REASONS = {
    AGREEMENT: "By agreement",
    REPETITION: "By repetition",
    RESIGNATION: "By resignation",
    TIME: "On time",
}
_SEEN_AFTER = 700  # milliseconds. A press before that was meant for the game.


def _reason(match: "Match") -> str:
    game = match.game
    moves = (game.earlier + game.ply + 1) // 2
    return _REASONS.get(game.reason() or GOAL, "In one move" if moves == 1 else f"In {moves} moves")


def conclude(play: "Play") -> "Task":
    match, outcome = play.match, play.match.game.outcome()
    assert outcome is not None
    library.shelve(play.app.saves, match, Progress(play.app.saves).count(match))
    sad = outcome == DRAW or match.is_opponent(outcome)
    play.app.device.sound.play(sound.LOSING if sad else sound.WINNING)
    play.head = "Draw" if outcome == DRAW else name_of(match, outcome)
    play.say(headline(match) + "|" + _reason(match))
    yield _SEEN_AFTER
    print("Result:", "draw" if outcome == DRAW else SIDE_NAMES[outcome])
    yield from printing(match.game)
