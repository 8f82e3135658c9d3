"""Compares move lists, sets tactics and plays matches, by the rules of plain.py and sparring.c."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import plain
from .cases import solved
from .players import Engine, in_rows, player
from .solver import RULES, board_of, move_in

MAX_PLIES = 200


class Tally(NamedTuple):
    """One side's results in a match."""

    wins: int
    draws: int
    losses: int

    @classmethod
    def of(cls, scores: Sequence[float]) -> "Tally":
        return cls(scores.count(1), scores.count(0.5), scores.count(0))

    @property
    def score(self) -> float:
        return (self.wins + self.draws / 2) / sum(self)

    def __str__(self) -> str:
        variance = (self.wins + self.draws / 4) / sum(self) - self.score**2
        margin = 1.96 * math.sqrt(variance / sum(self))
        return f"+{self.wins} ={self.draws} -{self.losses}, score {self.score:.0%} ± {margin:.0%}"


def opening(rng: random.Random) -> str:
    return "".join(rng.sample("112233", 6)) + "0" * 24 + "".join(rng.sample("112233", 6))


def play(board: str, players: Sequence[Engine], prover: Engine) -> float:
    """The first player's score. The third occurrence of a position, or MAX_PLIES, is a draw."""
    seen: Counter[tuple[str, int]] = Counter()
    for engine in players:
        engine.send("newgame")
    for ply in range(MAX_PLIES):
        seen[board, ply % 2] += 1
        if seen[board, ply % 2] == 3:
            break
        legal = prover.listed(board, "moves")
        if not legal:
            board = board[::-1]
            continue
        move = players[ply % 2].choose(board)
        if move is None or move not in legal:
            raise RuntimeError(f"illegal move {move} in {in_rows(board)}")
        if move[1] == plain.GOAL:
            return 1 - ply % 2
        board = plain.after(board, move)
    return 0.5


def match(first: Engine, second: Engine, rules: str, games: int, seed: int = 1) -> Tally:
    """Plays random openings, each from both sides."""
    rng, scores = random.Random(seed), []
    with player("ply1", rules) as prover:
        for _ in range(games // 2):
            board = opening(rng)
            scores += [
                play(board, (first, second), prover),
                1 - play(board, (second, first), prover),
            ]
    return Tally.of(scores)


def wrong_boards(engine: Engine, rules: str, count: int, seed: int = 1) -> list[str]:
    """Those of `count` sample boards on which the engine lists other moves than sparring.c."""
    with player("ply1", rules) as prover:
        return [
            in_rows(board)
            for board in _sample_boards(random.Random(seed), count, prover)
            if sorted(engine.listed(board, "moves")) != sorted(prover.listed(board, "moves"))
        ]


def tactics(engine: Engine, rules: str, name: str = "tactics") -> str:
    """How many of the solved positions of each kind the engine gets right."""
    right: Counter[str] = Counter()
    asked: Counter[str] = Counter()
    for position, kind, answers in solved(name):
        if position.rules == RULES[rules]:
            engine.send("newgame")
            move = engine.choose(board_of(position))
            asked[kind] += 1
            right[kind] += move is not None and move_in(position, move) in answers
    return ", ".join(f"{kind} {right[kind]}/{asked[kind]}" for kind in asked)


def _sample_boards(rng: random.Random, count: int, prover: Engine) -> Iterator[str]:
    """Boards from random play, and boards crowded into a few rows, where shores get blocked."""
    board = opening(rng)
    for _ in range(count // 2):
        moves = [move for move in prover.listed(board, "moves") if move[1] != plain.GOAL]
        goes_on = moves and rng.random() > 0.03
        board = plain.after(board, rng.choice(moves)) if goes_on else opening(rng)
        yield board
        width = rng.choice((12, 18, 18, 24))
        crowd = "".join(rng.sample("123" * 4 + "0" * (width - 12), width))
        yield ("0" * 6 * rng.randint(0, 6 - width // 6) + crowd).ljust(36, "0")
