"""Holds the review and the analysis to the exact solver, in fresh games between levels 3 to 6.

python -m tools.bench.verdicts review    the PC's turning point, against the solver's
python -m tools.bench.verdicts quick     the handheld's, against the PC's
python -m tools.bench.verdicts analyse   each win and loss of `gyges analyse`
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from gyges_core.board import FULL, NORTH, SOUTH
from gyges_core.coach.facts import Option, Review
from gyges_core.coach.review import next_stage
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.position import Position
from gyges_desktop.cli import ANALYSIS_SECONDS, ANALYSIS_TOP
from gyges_desktop.coaching.best_moves import Analysis
from gyges_desktop.coaching.commentary import reviewed
from tools.arena import selfplay
from tools.arena.solver import Solver

_SHARES = {2: 0.95, 3: 0.8}  # that the handheld must name, of the games lost to a win in so many
_MEAN_REVIEW, _LONGEST_ANALYSIS = 10, 20  # seconds
_LAST_PLIES = 10  # of a game, where its wins and losses are


def decided_games(seed: int) -> Iterator[Game]:
    rng = random.Random(seed)
    while True:
        players = [selfplay.level(10 * rng.randint(3, 6)) for _ in range(2)]
        game = selfplay.played(selfplay.random_start(FULL, rng), players, rng)
        if game.outcome() in (SOUTH, NORTH):
            yield game


def position_at(game: Game, ply: int) -> Position:
    game = game.copy()
    game.seek(ply)
    return game.position


def quickest_win(solver: Solver, position: Position) -> int:
    """The mover's turns, or 0 if they have no win within three."""
    return next((turns for turns in (1, 2, 3) if solver.wins(position, turns)), 0)


def losing_ply(solver: Solver, game: Game) -> int | None:
    """In a game that ends in a goal: the loser's last turn at which another move held for three."""
    for ply in range(game.ply - 2, -1, -2):
        position, played = position_at(game, ply), position_at(game, ply + 1)
        others = {position.after(move) for move in solver.safe(position, 2)} - {played}
        if any(after.winner is not None or not solver.wins(after, 3) for after in others):
            return ply
    return None


def is_true(solver: Solver, position: Position, options: list[Option]) -> bool:
    """Whether the first is the quickest win, if there is one; and each has just its `turns`."""
    wins = [solver.wins(position, turns) for turns in (1, 2, 3)]
    quickest = next((turns for turns, moves in enumerate(wins, 1) if moves), 0)
    for move, turns, _ in options:
        won = next((turns for turns, moves in enumerate(wins, 1) if move in moves), 0)
        if turns != (won or -quickest_win(solver, position.after(move))):
            return False
    return max(0, options[0].turns) == quickest


def review(games: Iterator[Game]) -> bool:
    times, right, held = [], 0, 0
    with Solver() as solver:
        for game in games:
            began = time.process_time()
            found, _ = reviewed(game, exact=True)
            times.append(time.process_time() - began)
            ply = found.turning_point
            right += ply == losing_ply(solver, game)
            held += ply is None or not solver.wins(
                position_at(game, ply).after(found.better[ply]), 3
            )
    print(f"{right} of {len(times)} turning points are the solver's, and {held} better moves hold")
    print(f"in a mean of {statistics.mean(times):.1f} s, and at most {max(times):.1f}")
    return right == held == len(times) and statistics.mean(times) <= _MEAN_REVIEW


def quick(games: Iterator[Game]) -> bool:
    counts, right = Counter[int](), Counter[int]()
    for game in games:
        exact, hasty = Review(game, exact=True), Review(game)
        for each in (exact, hasty):
            while each.seeking and each.progress < 100:
                for _ in next_stage(each):
                    pass
        if exact.turning_point is not None:
            turns = min(4, exact.turns[exact.turning_point + 1])
            counts[turns] += 1
            right[turns] += hasty.turning_point == exact.turning_point
    for turns, count in sorted(counts.items()):
        print(f"a win in {turns}{' or more' * (turns == 4)}: {right[turns]} of {count}")
    return all(right[turns] >= share * counts[turns] for turns, share in _SHARES.items())


def analyse(games: Iterator[Game]) -> bool:
    rng, times, right, kinds = random.Random(1), [], 0, Counter[int]()
    with Solver() as solver:
        for game in games:
            game.seek(max(0, game.ply - rng.randint(2, _LAST_PLIES)))
            began = time.monotonic()
            options = finish(
                Analysis(Game(game.position), ANALYSIS_TOP, ANALYSIS_SECONDS).best_moves()
            )
            times.append(time.monotonic() - began)
            right += is_true(solver, game.position, options)
            kinds[options[0].turns] += 1
    print(
        f"{right} of {len(times)} are as the solver says. By the best move's turns:",
        dict(sorted(kinds.items())),
    )
    print(f"in a mean of {statistics.mean(times):.1f} s, and at most {max(times):.1f}")
    return right == len(times) and max(times) <= _LONGEST_ANALYSIS


def main() -> int:
    checks = {check.__name__: check for check in (review, quick, analyse)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("check", choices=checks)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    return not checks[args.check](islice(decided_games(args.seed), args.games))


if __name__ == "__main__":
    sys.exit(main())
