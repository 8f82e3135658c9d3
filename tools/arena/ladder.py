"""Prints the levels' strength: against each other, against the arena's players, and in tactics."""

import argparse
import math
import shlex
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from gyges_core.board import HIGHEST_LEVEL, LOWEST_LEVEL
from gyges_core.coach.rating import rating_of
from gyges_core.engine.weights import FILE_NAMES
from tools.arena import referee, selfplay
from tools.arena.players import player
from tools.arena.referee import Tally
from tools.arena.solver import RULES

HALF = 5  # of a level, in tenths
OUTSIDERS = ((1, "random"), (1, "careful"), (4, "careful"), (4, "ply1"), (5, "ply2"), (6, "ply3"))


def engine(level: int) -> str:
    program = shlex.quote(str(Path(sys.executable).with_name("gyges")))
    return f"{program} ugi; level {level}; seed {level}"


def step(job: tuple[int, int, int, int]) -> Tally:
    upper, lower, rules, games = job
    return selfplay.match(selfplay.level(upper), selfplay.level(lower), rules, games, upper + lower)


def fitted_ratings(results: dict[tuple[int, int], Tally]) -> list[int]:
    """Each half level's rating by weighted least squares, with the lowest kept where it is."""
    levels = sorted({level for pair in results for level in pair})
    equations, gaps = [], []
    for (upper, lower), tally in results.items():
        score = (tally.score * sum(tally) + 0.5) / (sum(tally) + 1)  # never quite 0 or 1
        weight = math.sqrt(sum(tally) * score * (1 - score))
        equations.append([weight * ((level == upper) - (level == lower)) for level in levels[1:]])
        gaps.append(weight * 400 * math.log10(score / (1 - score)))
    above = np.linalg.lstsq(np.array(equations), np.array(gaps), rcond=None)[0]
    return [rating_of(levels[0]) + round(gap) for gap in (0, *above)]


def steps(args: argparse.Namespace) -> None:
    """Each half level against the one below, and each named level against the one below."""
    pairs = [(upper, upper - HALF) for upper in range(LOWEST_LEVEL + HALF, args.up_to + 1, HALF)]
    pairs += [(upper, upper - 10) for upper in range(LOWEST_LEVEL + 10, args.up_to + 1, 10)]
    jobs = [(*pair, FILE_NAMES.index(args.rules), args.games) for pair in pairs]
    results = {}
    with ProcessPoolExecutor(args.jobs) as pool:
        for (upper, lower), tally in zip(pairs, pool.map(step, jobs)):
            print(f"{upper / 10} against {lower / 10}: {tally}", flush=True)
            results[upper, lower] = tally
    print("ratings:", *fitted_ratings(results))


def outsiders(args: argparse.Namespace) -> None:
    for level, name in OUTSIDERS:
        if level * 10 <= args.up_to:
            with player(engine(level), args.rules) as ours, player(name, args.rules) as theirs:
                tally = referee.match(ours, theirs, args.rules, args.games)
            print(f"{level} against {name}: {tally}", flush=True)


def tactics(args: argparse.Namespace) -> None:
    for level in range(1, args.up_to // 10 + 1):
        with player(engine(level), args.rules) as ours:
            print(f"{level}: {referee.tactics(ours, args.rules)}", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (steps, outsiders, tactics)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--rules", choices=FILE_NAMES, default="full")
    parser.add_argument("--games", type=int, default=200, help="in a match")
    parser.add_argument(
        "--up-to", type=int, default=HIGHEST_LEVEL, help="the highest level, in tenths"
    )
    parser.add_argument("--jobs", type=int, help="processes for the steps (default: one a core)")
    args = parser.parse_args()
    if args.part != "steps" and args.rules not in RULES:
        parser.error("the arena's players and positions know only one goal")
    if args.games < 2 or not LOWEST_LEVEL + HALF <= args.up_to <= HIGHEST_LEVEL:
        parser.error(
            f"it takes two games or more, and a level from {LOWEST_LEVEL + HALF} to {HIGHEST_LEVEL}"
        )
    parts[args.part](args)


if __name__ == "__main__":
    main()
