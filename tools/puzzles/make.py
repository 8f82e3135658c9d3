"""Proves every shipped puzzle, or adds new ones.

    python -m tools.puzzles.make prove
    python -m tools.puzzles.make grow 744 --seed 2

A player's ticks go by a puzzle's place, so the file only grows at its end. The puzzles from
`trainer.SPARSE` on are a beginner's, with few pieces.
"""

import argparse
from collections import Counter
from pathlib import Path

from gyges_core.board import PASS, pack, pack_cells
from gyges_pocket.screens.learn import trainer
from gyges_pocket.screens.learn.trainer import RATING_STEP, Problem
from tools.arena.solver import Solver
from tools.puzzles.finding import new_puzzles, sparse_puzzles
from tools.puzzles.proof import MOST_ANSWERS, flaw

MOST_PUZZLES = 768  # that a save has ticks for


def encode(puzzles: list[Problem]) -> dict[Path, bytes]:
    data, more = bytes(puzzle.rating // RATING_STEP for puzzle in puzzles), b""
    for index, (aim, position, _, answers, replies) in enumerate(puzzles):
        data += bytes([aim]) + pack_cells(position.cells) + pack(answers[0]).to_bytes(3)
        if replies:
            moves = [move for pair in zip(answers, replies) for move in pair] + [PASS, PASS]
            more += index.to_bytes(2)
            more += b"".join(pack(move).to_bytes(3) for move in moves[1 : 2 * MOST_ANSWERS])
    return {Path(trainer.PUZZLE_FILE): data, Path(trainer.REPLY_FILE): more}


def prove(solver: Solver, puzzles: list[Problem]) -> None:
    flaws = {index: found for index, each in enumerate(puzzles) if (found := flaw(solver, each))}
    for index, found in flaws.items():
        print(f"puzzle {index}: {found}")
    by_aim = sorted(Counter(puzzle.aim for puzzle in puzzles).items())
    print(f"{len(puzzles) - len(flaws)} of {len(puzzles)} are proved; by aim: {dict(by_aim)}")
    raise SystemExit(bool(flaws))


def grow(solver: Solver, puzzles: list[Problem], total: int, seed: int) -> None:
    known = {puzzle.position for puzzle in puzzles}
    crowded, sparse = new_puzzles(solver, seed, known), sparse_puzzles(solver, seed, known)
    while len(puzzles) < total:
        puzzles.append(next(crowded if len(puzzles) < trainer.SPARSE else sparse))
        for file, content in encode(puzzles).items():  # each time, so that it can be interrupted
            file.write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("prove")
    growing = commands.add_parser("grow")
    growing.add_argument("total", type=int)
    growing.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    puzzles = [trainer.read_puzzle(index) for index in range(trainer.puzzle_count())]
    with Solver() as solver:
        if args.command == "prove":
            prove(solver, puzzles)
        elif args.total > MOST_PUZZLES:
            parser.error(f"a save has ticks for {MOST_PUZZLES} puzzles")
        else:
            grow(solver, puzzles, args.total, args.seed)


if __name__ == "__main__":
    main()
