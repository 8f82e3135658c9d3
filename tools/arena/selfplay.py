"""Games between the built-in levels, in this process and under any rule set."""

import random
from collections.abc import Callable, Sequence

from gyges_core.board import DRAW, SOUTH, THREE_GOALS, Move
from gyges_core.engine.chance import Chance
from gyges_core.game import Game
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.setups import opening, random_row, three_goals_opening

from .referee import MAX_PLIES, Tally

Player = Callable[[Game, int], Move]  # given the game and a seed


def level(tenths: int) -> Player:
    return lambda game, seed: Thought(game.position, tenths / 10, seed, game.occurrences).finish()


def random_start(rules: int, rng: random.Random) -> Position:
    if rules & THREE_GOALS:
        return three_goals_opening(SOUTH, rules)
    chance = Chance(rng.getrandbits(24))
    return opening(random_row(chance), random_row(chance), SOUTH, rules)


def played(start: Position, players: Sequence[Player], rng: random.Random) -> Game:
    """`players` are South and North."""
    game = Game(start)
    while game.outcome() is None and game.ply < MAX_PLIES:
        game.push(players[game.position.turn](game, rng.getrandbits(24)))
    return game


def play(start: Position, players: Sequence[Player], rng: random.Random) -> float:
    """South's score."""
    outcome = played(start, players, rng).outcome()
    return 0.5 if outcome in (None, DRAW) else float(outcome == SOUTH)


def match(first: Player, second: Player, rules: int, games: int, seed: int = 1) -> Tally:
    """Plays random starts, each from both sides."""
    rng, scores = random.Random(seed), []
    for _ in range(games // 2):
        start = random_start(rules, rng)
        scores += [play(start, (first, second), rng), 1 - play(start, (second, first), rng)]
    return Tally.of(scores)
