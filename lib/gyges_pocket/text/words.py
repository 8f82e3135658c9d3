"""Names for the players, and short sentences for what the rules report."""

from gyges_core.board import DRAW, NORTH, SIDE_NAMES
from gyges_core.position import FAULTS

if False:  # for the type checker
    from gyges_pocket.storage.match import Match

LEVEL_NAMES = ("Child", "Novice", "Casual", "Keen", "Club", "Master")

# In place of those of the rules' own words that do not fit under the board.
_BRIEF = {
    "off shore": "that piece is not on your shore",
    "no route": "a piece takes exactly one step a ring",
    "must bounce": "the piece must bounce",
}


def name_of(match: "Match", side: int) -> str:
    if not match.level:
        return SIDE_NAMES[side]
    if side != NORTH:
        return "You"
    return "Even" if match.even else LEVEL_NAMES[match.level // 10 - 1]


def headline(match: "Match") -> str:
    """Of a game that has ended."""
    outcome = match.game.outcome()
    if outcome is None or outcome == DRAW:
        return "A draw"
    return "You win!" if match.is_opponent(1 - outcome) else name_of(match, outcome) + " wins"


def refusal(fault: str) -> str:
    """Why a move cannot be made."""
    words = _BRIEF.get(fault, FAULTS[fault])
    return words[0].upper() + words[1:] + "."
