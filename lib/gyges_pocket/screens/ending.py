"""What happens as a game ends, while its last board is on show."""

from gyges_core.board import DRAW, SIDE_NAMES
from gyges_core.game import AGREEMENT, GOAL, REPETITION, RESIGNATION, TIME
from gyges_pocket.device import sound
from gyges_pocket.storage.progress import Progress

from .record import printing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.screen import Task

    from .play import Play

_REASONS = {
    AGREEMENT: "By agreement",
    REPETITION: "By repetition",
    RESIGNATION: "By resignation",
    TIME: "On time",
}
_SEEN_AFTER = 700  # milliseconds. A press before that was meant for the game.


def headline(match: "Match") -> str:
    outcome = match.game.outcome()
    if outcome is None or outcome == DRAW:
        return "A draw"
    name = match.name_of(outcome)
    return "You win!" if name == "You" else name + " wins"


def reason(match: "Match") -> str:
    game = match.game
    at = f"In {(game.earlier + game.ply + 1) // 2} moves"
    return _REASONS.get(game.reason() or GOAL, at.replace("In 1 moves", "In one move"))


def conclude(play: "Play") -> "Task":
    match, outcome = play.match, play.match.game.outcome()
    assert outcome is not None
    Progress(play.app.saves).finish(match)
    sad = outcome == DRAW or match.is_opponent(outcome)
    play.app.device.sound.play(sound.LOSE if sad else sound.WIN)
    play.head = "Draw" if outcome == DRAW else match.name_of(outcome)
    play.say(headline(match) + "|" + reason(match))
    yield _SEEN_AFTER
    print("Result:", "draw" if outcome == DRAW else SIDE_NAMES[outcome])
    yield from printing(match.game)
