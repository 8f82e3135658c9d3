"""Fits the evaluation's weights by self-play, and writes gyges_core/engine/weights.bin.

Each round plays games with the current weights and a two-ply search. A position's label is a blend
of what later searches in its game thought and how the game ended (TD(lambda)). Logistic regression
on the last few rounds then gives the next weights.
"""

import argparse
import math
import random
import struct
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gyges_core.board import BEGINNER, FULL
from gyges_core.engine import evaluation as ev
from gyges_core.engine.search import DECIDED, WIN, Search
from gyges_core.engine.views import view_after
from gyges_core.engine.weights import FILE, LAYOUT, load_weights
from gyges_core.tactics import finish

Sample = tuple[bytes, float]  # how often each weight counts; the chance that the mover wins

EXPLORE = 0.12  # share of moves chosen at random among the safe ones
LAMBDA = 0.7
CANDIDATES = 10
ROUNDS_KEPT = 4
MAX_PLIES = 80

# With these as weights, a score spells out its own terms, one to a byte.
COUNTERS = [1 << 8 * index for index in range(ev.WEIGHT_COUNT)]


def terms(view: list[int], move: int) -> bytes:
    start, end, drop = move >> 12 & 63, move >> 6 & 63, move & 63
    base = view[:]
    guest, base[start] = base[start], 0
    if drop < 36:
        guest, base[end], end = base[end], guest, drop
    scorer = ev.Scorer(base, COUNTERS)
    (scored,) = scorer.score(guest, scorer.bit[end], 63, wary=False)
    return (scored >> ev.SCORE_SHIFT).to_bytes(ev.WEIGHT_COUNT, "little")


def chance_of(score: int) -> float:
    return 1 / (1 + math.exp(-score / 100))


def play(job: tuple[int, int, list[int]]) -> list[Sample]:
    rules, seed, weights = job
    load_weights(rules)[:] = weights
    rng = random.Random(seed)
    view = rng.sample([1, 2, 3] * 2, 6) + [0] * 24 + rng.sample([1, 2, 3] * 2, 6) + [0] * 8
    search = Search(rules)
    turns: list[tuple[float, bool, bytes]] = []  # the mover's chance; explored?; the move's terms
    result = 0.5
    for ply in range(MAX_PLIES):
        moves = finish(search.ranked(view, 2000, ply))
        if not moves:
            result = float(moves is None)
            break
        best, choice = -WIN, moves[0]
        threats = [move for move in moves[CANDIDATES:] if move & ev.THREATENS]
        for move in moves[:CANDIDATES] + threats[:CANDIDATES]:
            worth = finish(search.worth(view, move, 1, best, WIN, ply % 2 + 1, 0))
            if worth > best:
                best, choice = worth, move
        explored = best < DECIDED and rng.random() < EXPLORE
        if explored:
            choice = moves[int(rng.random() ** 2 * len(moves))]
        turns.append((chance_of(best), explored, terms(view, choice)))
        view = view_after(view, choice)
    samples = []
    for searched, explored, counts in reversed(turns):
        result = 1 - result
        samples.append((counts, result))
        result = searched if explored else LAMBDA * result + (1 - LAMBDA) * searched
    return samples


def sharing() -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Weights as sums of shared parameters, and how hard each parameter is pulled to zero.

    A square's weight is one for its rings, plus one for its row, plus one for it and its mirror.
    """
    columns: dict[tuple[int, ...], list[int]] = {}
    for index in range(ev.WEIGHT_COUNT):
        kind, square = divmod(index, 36)
        row, column = divmod(square, 6)
        keys = [(kind,), (kind, row), (kind, row, min(column, 5 - column))]
        for key in keys if index < ev.PER_SQUARE else [(index,)]:
            columns.setdefault(key, []).append(index)
    matrix = np.zeros((ev.WEIGHT_COUNT, len(columns)))
    for number, indexes in enumerate(columns.values()):
        matrix[indexes, number] = 1
    return matrix, np.array([(1.0, 10.0, 40.0)[len(key) - 1] for key in columns])


def regress(samples: list[Sample]) -> list[int]:
    matrix, pull = sharing()
    counts = np.frombuffer(b"".join(counts for counts, _ in samples), np.uint8)
    x = counts.reshape(len(samples), -1).astype(np.float32) @ matrix.astype(np.float32)
    y = np.array([label for _, label in samples], np.float32)
    parameters = np.zeros(len(pull))
    for _ in range(6):  # Newton's method
        p = 1 / (1 + np.exp(-x @ parameters.astype(np.float32)))
        hessian = (x.T * (p * (1 - p))) @ x + np.diag(pull)
        parameters -= np.linalg.solve(hessian, x.T @ (p - y) + pull * parameters)
    print(f"{len(y)} positions, {1 - np.var(p - y) / np.var(y):.1%} of variance", flush=True)
    return [round(100 * weight) for weight in matrix @ parameters]


def store(rules: int, weights: list[int]) -> None:
    with Path(FILE).open("r+b") as file:
        file.seek(rules * struct.calcsize(LAYOUT))
        file.write(struct.pack(LAYOUT, *weights))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=("full", "beginner"), default="full")
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    args = parser.parse_args()
    rules = BEGINNER if args.rules == "beginner" else FULL
    weights = load_weights(rules)[:]
    rng = random.Random(args.seed)
    rounds: list[list[Sample]] = []
    with Pool(args.jobs) as pool:
        for _ in range(args.rounds):
            games = pool.map(
                play, [(rules, rng.getrandbits(32), weights) for _ in range(args.games)]
            )
            rounds.append([sample for game in games for sample in game])
            weights = regress([sample for kept in rounds[-ROUNDS_KEPT:] for sample in kept])
            store(rules, weights)


if __name__ == "__main__":
    main()
