"""Prints each level's strength, as the arena's referee measures it, and in three goals."""

import argparse
import random
import shlex
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from gyges_core.board import DRAW, PASS
from gyges_core.game import Game
from gyges_core.opponent import Thought
from gyges_core.setups import three_goals_opening

OUTSIDERS = (
    (1, "random"),
    (1, "careful"),
    (4, "careful"),
    (4, "ply1"),
    (5, "ply2"),
    (6, "ply2"),
    (6, "ply3"),
)


def engine(level: int) -> str:
    program = shlex.quote(str(Path(sys.executable).with_name("gyges")))
    return f"{program} ugi; level {level}; seed {level}"


def referee(arena: Path, title: str, *arguments: str) -> str:
    command = [sys.executable, str(arena / "referee.py"), *arguments]
    return f"{title}: " + subprocess.check_output(command, text=True).strip()


def three_goals(rival: int, games: int) -> str:
    """Level 4 against a level, or against random moves if `rival` is 0."""
    rng, score = random.Random(rival), 0.0
    for number in range(games):
        game, mine = Game(three_goals_opening()), number % 2
        while game.outcome() is None:
            here = game.position
            if level := 4 if here.turn == mine else rival:
                game.push(Thought(here, level, rng.getrandbits(24), game.occurrences).finish())
            else:
                game.push(rng.choice(list(here.legal_moves()) or [PASS]))
        score += 0.5 if game.outcome() == DRAW else game.outcome() == mine
    return f"three goals, 4 against {rival or 'random'}: {score / games:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arena", type=Path, required=True, help="the arena's folder")
    parser.add_argument("--games", type=int, default=200, help="a match; 3/10 of it against ply3")
    args = parser.parse_args()
    steps = [(level, str(level - 1)) for level in range(2, 7)]
    matches = [("full", *pair) for pair in (*steps, *OUTSIDERS)]
    matches += [("beginner", *pair) for pair in (*steps, (6, "ply3"))]
    for rules in ("full", "beginner"):
        print(referee(args.arena, f"{rules} rules", "rules", engine(1), "--rules", rules))
    with ProcessPoolExecutor() as pool:
        jobs = []
        for rules, level, rival in matches:
            games = args.games * 3 // 10 if (rules, rival) == ("full", "ply3") else args.games
            players = (engine(level), engine(int(rival)) if rival.isdigit() else rival)
            options = ("--rules", rules, "--games", str(games))
            title = f"{rules}, {level} against {rival}"
            jobs.append(pool.submit(referee, args.arena, title, "match", *players, *options))
        for rules in ("full", "beginner"):
            for level in range(1, 7):
                words = (f"{rules}, level {level}", "tactics", engine(level), "--rules", rules)
                jobs.append(pool.submit(referee, args.arena, *words))
        jobs += [pool.submit(three_goals, rival, args.games) for rival in (0, 2)]
        for job in jobs:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main()
