"""How a game ended."""

from gyges_core.game import AGREEMENT, GOAL, REPETITION, RESIGNATION, TIME
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.storage.match import Match

_REASONS = {
    AGREEMENT: "ending.agreement",
    REPETITION: "ending.repetition",
    RESIGNATION: "ending.resignation",
    TIME: "ending.time",
}


def how_it_ended(match: "Match") -> str:
    game = match.game
    moves = (game.earlier + game.ply + 1) // 2
    return words(_REASONS.get(game.reason() or GOAL, "ending.goal"), n=moves)
