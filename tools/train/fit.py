"""Fits the evaluation's weights for one rule set, and writes its file in gyges_core/engine.

The fitting is done by teacher/teacher.c, by self-play. This packs its weights for the board.
"""

import argparse
import subprocess
import tempfile
from array import array
from collections.abc import Sequence
from pathlib import Path

from gyges_core.engine.views import HUNDREDTHS
from gyges_core.engine.weights import FILE_NAMES, TABLES, file_of
from tools.arena.compiler import built

TEACHER = Path(__file__).parent / "teacher"
FLAGS = ("-ffast-math", "-lm")
UNITS = 3
UNIT_BITS = 10
PLAN = (1, 300_000, 2, 3_500_000)


def teach(rules: int, seed: int, samples: Path, plan: Sequence[int]) -> dict[str, list[float]]:
    """Each table's weights, in log-odds."""
    program = built(TEACHER / "teacher.c", *FLAGS)
    command = [str(word) for word in (program, rules, seed, samples, *plan)]
    return parsed(subprocess.check_output(command, text=True))


def parsed(text: str) -> dict[str, list[float]]:
    return {name: [*map(float, rest)] for name, *rest in map(str.split, text.splitlines())}


def in_points(weights: list[float]) -> list[list[int]]:
    points = [round(weight * 100 / HUNDREDTHS) for weight in weights]
    return [points[first : first + UNITS] for first in range(0, len(points), UNITS)]


def less(row: list[int], *others: list[int]) -> list[int]:
    return [weight - sum(parts) for weight, *parts in zip(row, *others)]


def packed(tables: dict[str, list[float]]) -> bytes:
    """The teacher picks one row for a piece, and one for the threat. The board adds rows up."""
    rows = {name: in_points(tables[name]) for name, _, _ in TABLES}
    pieces, quarter = rows["pieces"], len(rows["pieces"]) // 4
    for place in range(quarter):
        standing, mine, theirs, both = pieces[place::quarter]
        mine, theirs = less(mine, standing), less(theirs, standing)
        pieces[place::quarter] = standing, mine, theirs, less(both, standing, mine, theirs)
    rows["threat"][1] = less(rows["threat"][1], rows["threat"][0])

    blocks = {}
    for name in rows:
        words = (sum(row[unit] << unit * UNIT_BITS for unit in range(UNITS)) for row in rows[name])
        blocks[name] = array("i", words).tobytes()
    blocks["pairs"] = array("b", (round(100 * pair) for pair in tables["pairs"])).tobytes()
    return b"".join(f"{name} {len(data)}\n".encode() + data for name, data in blocks.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=FILE_NAMES)
    parser.add_argument(
        "--plan",
        type=int,
        nargs="*",
        default=PLAN,
        help="a depth, a number of positions, and so on",
    )
    parser.add_argument("--samples", type=Path, help="keeps the positions, and goes on from them")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if len(args.plan) % 2:
        parser.error("each depth in the plan needs a number of positions")
    rules = FILE_NAMES.index(args.rules)
    with tempfile.TemporaryDirectory() as folder:
        tables = teach(rules, args.seed, args.samples or Path(folder, "samples"), args.plan)
    Path(file_of(rules)).write_bytes(packed(tables))


if __name__ == "__main__":
    main()
