"""Ranks the first rows by how they fare in self-play, for gyges_core/engine/openings.py."""

import argparse
import random
from collections import defaultdict
from multiprocessing import Pool

from gyges_core.engine.chance import Chance
from gyges_core.setups import opening, random_row
from tools.arena import selfplay

PLAYER = selfplay.level(40)


def play(seed: int) -> list[tuple[str, float]]:
    chance = Chance(seed)
    rows = random_row(chance), random_row(chance)
    south = selfplay.play(opening(*rows, seed % 2), [PLAYER] * 2, random.Random(seed))
    return [(rows[0], south), (rows[1], 1 - south)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=9000)
    args = parser.parse_args()
    results = defaultdict(list)
    with Pool() as pool:
        for game in pool.map(play, range(args.games)):
            for row, score in game:
                results[min(row, row[::-1])].append(score)  # a row is as good as its mirror
    ranked = sorted((-sum(scores) / len(scores), row) for row, scores in results.items())
    for score, row in ranked:
        print(f"{row} {-score:.0%} of {len(results[row])}")
    print("Best quarter:", *(row for _, row in ranked[: len(ranked) // 4]))


if __name__ == "__main__":
    main()
