"""Breeds the boards that cost each routine most, by moving one piece at a time and keeping gains.

    python -m tools.bench.breed walk --seconds 60 [--memory]

It prints each cost and board (the mover's row first). tools/bench/routines.py runs the boards of
tests/data/tangles.txt on the emulated Pico, so add any worse one there.
"""

import argparse
import contextlib
import random
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from gyges_core.board import BEGINNER, FULL, SOUTH, GygesError, Move
from gyges_core.coach.proofs import CoachProver
from gyges_core.jobs import finish
from gyges_core.position import Position, square_name
from gyges_core.reading import parse_move
from gyges_core.rules.trail import Trail
from gyges_core.ugi import Engine

TANGLES = Path(__file__).parents[2] / "tests" / "data" / "tangles.txt"
PATIENCE = 1500  # changes without a gain before a line is given up


def pieces(position: Position) -> list[int]:
    return [square for square in range(36) if position.cells[square]]


def walk(position: Position) -> int:
    return max((position.routes(start).steps_taken for start in position.starts()), default=0)


def starts(position: Position) -> None:
    Position(position.cells, SOUTH, BEGINNER).starts()


def refusal(position: Position) -> None:
    for start in position.starts()[:1]:
        with contextlib.suppress(GygesError):
            position.check(Move(start, 35, 35))


def reading(position: Position) -> None:
    """A move that lists two bounces and leaves the others out."""
    for start in position.starts()[:1]:
        with contextlib.suppress(GygesError):
            squares = [start, *pieces(position)[-2:], 37]
            parse_move(position, "-".join(map(square_name, squares)))


def trail(position: Position) -> None:
    """Lands on pieces for as long as it can."""
    for start in position.starts()[:1]:
        under_way = Trail(position, start)
        while any(under_way.land(square) for square in pieces(position)):
            pass


def prover(position: Position) -> int:
    """The yields, each a few milliseconds on the board, in looking for a move that holds."""
    return (
        0 if finish(CoachProver().goal(position)) else sum(1 for _ in CoachProver().hold(position))
    )


def moves(position: Position) -> int:
    """The length of UGI's answer to `moves`."""
    lines: list[str] = []
    engine = Engine(lines.append)
    engine.handle("setpos data " + "".join(map(str, position.cells)))
    engine.handle("moves")
    return len(lines[0])


# Each returns its own count of work, or else is timed, in microseconds.
ROUTINES: dict[str, Callable[[Position], int | None]] = {
    routine.__name__: routine for routine in (walk, starts, refusal, reading, trail, prover, moves)
}


def cost_of(routine: Callable[[Position], int | None], cells: list[int], memory: bool) -> int:
    position = Position(cells, SOUTH, FULL)
    if memory:
        tracemalloc.start()
    began = time.thread_time_ns()
    counted = routine(position)
    spent = (time.thread_time_ns() - began) // 1000
    if memory:
        counted = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return spent if counted is None else counted


def tangles() -> list[list[int]]:
    return [[int(rings) for rings in line if rings != "/"] for line in TANGLES.read_text().split()]


def climb(cost: Callable[[list[int]], int], cells: list[int], rng: random.Random) -> list[int]:
    best, idle = cost(cells), 0
    while idle < PATIENCE:
        child = cells[:]
        for _ in range(rng.choice((1, 1, 2, 3))):
            one = rng.choice([square for square in range(36) if child[square]])
            other = rng.randrange(36)
            child[one], child[other] = child[other], child[one]
        idle += 1
        if (
            child != cells and cost(child) > best and (again := cost(child)) > best
        ):  # timing is noisy
            cells, best, idle = child, again, 0
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("routine", choices=ROUTINES)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--memory", action="store_true", help="breed for peak bytes, not for time")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    def cost(cells: list[int]) -> int:
        return cost_of(ROUTINES[args.routine], cells, args.memory)

    rng = random.Random(args.seed)
    while time.process_time() < args.seconds:
        fresh = rng.sample([1, 2, 3] * 4 + [0] * 24, 36)
        cells = climb(cost, rng.choice([fresh, rng.choice(tangles())]), rng)
        digits = "".join(map(str, cells))
        print(cost(cells), "/".join(digits[i : i + 6] for i in range(0, 36, 6)), flush=True)


if __name__ == "__main__":
    main()
