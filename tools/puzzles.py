"""Finds puzzles in games between the opponent's levels, proves them, and writes a puzzle file.

Saved progress goes by a puzzle's number, so the shipped puzzles.bin may only grow: write new ones
elsewhere, with another seed, and add them to its end.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from gyges_core.board import Move
from gyges_core.chance import Chance
from gyges_core.engine.views import view_of
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.setups import opening, random_row
from gyges_core.tactics import Prover, finish, scoring_moves, threat

WIN_NOW, STOP_THE_WIN, WIN_IN_TWO = range(3)
EACH = 48
POOL = 4  # candidates found for each puzzle kept

Puzzle = tuple[float, int, bytes]  # difficulty within its kind, kind, cells


def played_positions(rng: random.Random) -> Iterator[list[Position]]:
    """Each game's positions, turned so that South is to move."""
    while True:
        chance = Chance(rng.getrandbits(24))
        position = opening(random_row(chance), random_row(chance))
        levels = rng.choice(((2, 2), (2, 3), (3, 3), (3, 4), (4, 4)))
        game: list[Position] = []
        while position.winner is None and len(game) < 60:
            game.append(Position(view_of(position)[:36]))
            move = Thought(position, levels[position.turn], rng.getrandbits(24)).finish()
            position = position.after(move)
        yield game


def bounces(position: Position, move: Move) -> int:
    return len(position.bounces(position.route(move)))


def as_puzzle(position: Position) -> Puzzle | None:
    """Difficulty grows with the bounces to be seen, and with the rarity of a right answer."""
    moves = list(position.legal_moves())
    if len(moves) < 12:
        return None
    if wins := list(scoring_moves(position)):
        length = min(bounces(position, move) for move in wins)
        return length + len(moves) / 1000, WIN_NOW, position.cells
    prover = Prover()
    safe = [move for move in moves if not finish(prover.goal(position.after(move)))]
    thought = Thought(position, 5)
    thought.finish()
    if thought.is_won:  # only a quick filter: the proof follows
        forcing = [move for move in safe if not finish(prover.defence(position.after(move)))]
        if forcing and len(forcing) * 8 <= len(moves):
            quiet = not any(threat(position.after(move)) for move in forcing)
            return len(moves) / len(forcing) * (2 if quiet else 1), WIN_IN_TWO, position.cells
    elif threat(position) and safe and len(safe) * 4 <= len(moves):
        return len(moves) / len(safe), STOP_THE_WIN, position.cells
    return None


def find(seed: int) -> list[list[Puzzle]]:
    """At most one puzzle from a game, so that no two are alike."""
    pools: list[list[Puzzle]] = [[], [], []]
    rng = random.Random(seed)
    for game in played_positions(rng):
        wanted = min(range(3), key=lambda kind: len(pools[kind]))
        if len(pools[wanted]) == EACH * POOL:
            break
        for position in rng.sample(game[-6:], min(6, len(game))):
            puzzle = as_puzzle(position)
            if puzzle and puzzle[1] == wanted:
                pools[wanted].append(puzzle)
                break
    return pools


def arrange(pools: list[list[Puzzle]]) -> list[Puzzle]:
    """An even spread of each kind, easiest first. The kinds overlap, so that they are mixed."""
    placed = [
        (rank + kind * EACH * 0.6, puzzle)
        for kind, pool in enumerate(pools)
        for rank, puzzle in enumerate(sorted(pool)[::POOL])
    ]
    return [puzzle for _, puzzle in sorted(placed)]


def encode(puzzle: Puzzle) -> bytes:
    _, kind, cells = puzzle
    return bytes([kind]) + int("".join(map(str, cells)), 4).to_bytes(9, "big")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    puzzles = arrange(find(args.seed))
    args.out.write_bytes(b"".join(map(encode, puzzles)))
    print(f"{len(puzzles)} puzzles in {args.out}")


if __name__ == "__main__":
    main()
