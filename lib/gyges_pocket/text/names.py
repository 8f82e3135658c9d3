"""What the players are called, and who has won."""

from gyges_core.board import DRAW, NORTH, SIDE_NAMES

if False:  # for the type checker
    from gyges_pocket.storage.match import Match

LEVEL_NAMES = ("Child", "Novice", "Casual", "Keen", "Club", "Master")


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
