"""How a game ended."""

from __future__ import annotations

from gyges_core.board import DRAW
from gyges_core.game import AGREEMENT, GOAL, REPETITION, RESIGNATION, TIME
from gyges_pocket.words import words

from .names import name_of

if False:  # for the type checker
    from gyges_pocket.storage.match import Match

_REASONS = {
    AGREEMENT: "ending.agreement",
    REPETITION: "ending.repetition",
    RESIGNATION: "ending.resignation",
    TIME: "ending.time",
}


def headline(match: Match) -> str:
    """Of a game that has ended."""
    outcome = match.game.outcome()
    if outcome is None or outcome == DRAW:
        return words("headline.draw")
    if match.is_opponent(outcome):
        return words("headline.lost")
    return words("headline.won" if match.level else "headline.wins", name=name_of(match, outcome))


def how_it_ended(match: Match) -> str:
    game = match.game
    moves = (game.earlier + game.ply + 1) // 2
    return words(_REASONS.get(game.reason() or GOAL, "ending.goal"), n=moves)
