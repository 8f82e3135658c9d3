"""Measures any engine that speaks UGI. arena/README.md has the details.

An engine is a command line, with options after semicolons: 'gyges ugi; level 4'.
These are built in: random, careful, ply1, ply2, ply3.
"""

import argparse
import sys

from tools.arena import referee
from tools.arena.players import player
from tools.arena.solver import RULES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", choices=("rules", "tactics", "hints", "match"))
    parser.add_argument("engine")
    parser.add_argument("opponent", nargs="?", default="ply1", help="in a match")
    parser.add_argument("--rules", choices=RULES, default="full")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--boards", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("a match has at least two games")
    with player(args.engine, args.rules, args.seed) as engine:
        if args.test == "match":
            with player(args.opponent, args.rules, args.seed + 1) as opponent:
                print(referee.match(engine, opponent, args.rules, args.games, args.seed))
            if times := engine.seconds:
                print(f"{sum(times) / len(times):.3f} s a move, and at most {max(times):.3f}")
        elif args.test == "rules":
            wrong = referee.wrong_boards(engine, args.rules, args.boards, args.seed)
            print(f"{len(wrong)} of {args.boards} boards have wrong moves", *wrong[:5], sep="\n")
            sys.exit(bool(wrong))
        else:
            print(referee.tactics(engine, args.rules, args.test))


if __name__ == "__main__":
    main()
