"""What the players are called, and who has won."""

from gyges_core.board import DRAW, NORTH, SIDE_NAMES

if False:  # for the type checker
    from gyges_pocket.storage.match import Match

# The saves know each by its place. The rival plays at the player's own strength.
OPPONENTS = ("Child", "Novice", "Casual", "Keen", "Club", "Master", "A friend", "Rival")
FRIEND, RIVAL = 6, 7
RULE_NAMES = ("Full", "Beginner", "Full, 3 goals", "Beginner, 3 goals")
EMBLEM_NAMES = ("", "Cat", "Fox", "Owl", "Bee", "Moon", "Key")  # a clock shows only the initial


def friend_name(side: int, emblem: int) -> str:
    return EMBLEM_NAMES[emblem % len(EMBLEM_NAMES)] or SIDE_NAMES[side]


def opponent_of(match: "Match") -> int:
    return RIVAL if match.even else match.level // 10 - 1


def name_of(match: "Match", side: int) -> str:
    if not match.level:
        return friend_name(side, match.emblems[side])
    return OPPONENTS[opponent_of(match)] if side == NORTH else "You"


def headline(match: "Match") -> str:
    """Of a game that has ended."""
    outcome = match.game.outcome()
    if outcome is None or outcome == DRAW:
        return "A draw"
    if match.is_opponent(outcome):
        return "You lost"
    return "You win!" if match.level else name_of(match, outcome) + " wins!"
