"""How a game ended."""

from gyges_core.game import AGREEMENT, GOAL, REPETITION, RESIGNATION, TIME

if False:  # for the type checker
    from gyges_pocket.storage.match import Match

_REASONS = {
    AGREEMENT: "By agreement",
    REPETITION: "By repetition",
    RESIGNATION: "By resignation",
    TIME: "On time",
}


def how_it_ended(match: "Match") -> str:
    game = match.game
    moves = (game.earlier + game.ply + 1) // 2
    return _REASONS.get(game.reason() or GOAL, "In one move" if moves == 1 else f"In {moves} moves")
