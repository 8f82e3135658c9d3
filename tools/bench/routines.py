"""Measures the rules and the coach on the emulated Pico, and checks the hint against the solver.

python -m tools.bench.routines                 every routine
python -m tools.bench.routines hint --every 4  one routine, on a quarter of its cases
python -m tools.bench.routines --check         the hint's answers, on this computer
"""

import argparse
import random
import re
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from gyges_core.board import BEGINNER, FULL, NORTH, SOUTH, pack, scores
from gyges_core.coach.advice import advise
from gyges_core.engine.openings import MIRROR
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.position import Position
from gyges_pocket.screens.learn import trainer
from tools.arena import cases
from tools.bench.breed import tangles
from tools.pico.emulator import deployed, emulate

JOB = Path(__file__).with_name("on_board.py")
HARD_TO_JUDGE = "020300000000000331020130002000001021"  # bred for the prover
CASES_A_RUN = 60  # the list of cases shares the board's heap

Case = tuple[bytes, int, int, bytes, int]  # cells, turn, rules, packed moves, a piece's start


def case(position: Position, start: int = 0) -> Case:
    return position.cells, position.turn, position.rules, b"", start


def tangled(rules: int = FULL) -> Iterator[Position]:
    for cells in tangles():
        mirrored = [cells[square] for square in MIRROR]
        for board in (cells, mirrored):
            yield from (Position(board, SOUTH, rules), Position(board[::-1], NORTH, rules))


def ordinary() -> list[Position]:
    """A seeded sample of the positions in the arena's games."""
    positions = []
    for game in cases.games():
        while game.ply:
            game.undo()
            positions.append(game.position)
    return random.Random(1).sample(positions, 40)


def pieces(positions: "Iterator[Position] | list[Position]") -> list[Case]:
    return [case(position, start) for position in positions for start in position.starts()]


def whole(game: Game) -> Case:
    moves = b"".join(pack(game.move_at(ply)).to_bytes(3, "big") for ply in range(game.ply))
    return *case(game.start)[:3], moves, 0


def solved(name: str, kind: str) -> list[Case]:
    return [case(each.position) for each in cases.solved(name) if each.kind == kind]


def answered(aim: int) -> list[Case]:
    """What is left to prover once a puzzle's answer, and any stored reply, has been played."""
    positions = []
    for puzzle in map(trainer.read_puzzle, range(trainer.puzzle_count())):
        if puzzle.aim == aim:
            positions.append(puzzle.position)
            for move in puzzle.answers[:1] + puzzle.replies[:1]:
                positions[-1] = positions[-1].after(move)
    return [case(position) for position in positions]


def long_game() -> Game:
    """700 random moves, and then a goal."""
    rng, game = random.Random(1), Game(cases.games()[0].start)
    while game.outcome() is None:
        moves = list(game.position.legal_moves())
        goals = [move for move in moves if scores(move)] if game.ply >= 700 else []
        game.push(rng.choice(goals or [move for move in moves if not scores(move)]))
    return game


# Each name's routine in on_board.py, and its cases.
MEASURES: dict[str, tuple[str, Callable[[], list[Case]]]] = {
    "lift": ("lift", lambda: pieces(ordinary())),
    "lift-tangled": ("lift", lambda: pieces(tangled())),
    "starts-tangled": ("starts", lambda: [case(each) for each in tangled(BEGINNER)]),
    "trail-tangled": ("trail", lambda: pieces(tangled())[::8]),
    "glance": ("first_step", lambda: [case(each) for each in ordinary()]),
    "glance-tangled": ("first_step", lambda: [case(each) for each in tangled()]),
    "win-in-two": ("win_in_two", lambda: [case(each) for each in ordinary()]),
    "hint": ("hint", lambda: [case(each) for each in ordinary()]),
    "hint-traps": ("hint", lambda: solved("hints", "avoid2")),
    "hint-avoid2": ("hint", lambda: solved("tactics", "avoid2")[::4]),
    "hint-bred": ("hint", lambda: [case(Position(map(int, HARD_TO_JUDGE)))]),
    "turning-point": ("turning_point", lambda: [whole(game) for game in cases.games()]),
    "turning-point-long": ("turning_point", lambda: [whole(long_game())]),
    "review": ("whole_review", lambda: [whole(game) for game in cases.games()[::8]]),
    "study": ("study", lambda: [case(each) for each in ordinary()]),
    "puzzle-stop": ("goal", lambda: answered(trainer.STOP_THE_WIN)),
    "puzzle-in-two": ("defence", lambda: answered(trainer.WIN_IN_TWO)),
    "puzzle-in-three": ("win_in_two", lambda: answered(trainer.WIN_IN_THREE)),
    "puzzle-hold": ("win_in_two", lambda: answered(trainer.HOLD)),
}


def measure(name: str, every: int, memory: int) -> None:
    routine, make = MEASURES[name]
    chosen, rows = make()[::every], []
    for first in range(0, len(chosen), CASES_A_RUN):
        job = (
            f"ROUTINE = {routine!r}\nMEMORY = {memory}\nCASES = {chosen[first:][:CASES_A_RUN]!r}\n"
        )
        files = deployed() | {"job.py": job.encode(), "on_board.py": JOB.read_bytes()}
        files = files | {"code.py": b"import on_board\n"}
        console = emulate(files, options=("--timeout", "6000"))
        if "Traceback" in console:
            raise SystemExit(console)
        rows += [list(map(int, row)) for row in re.findall(r"= (\d+) (\d+) (-?\d+)", console)]
    times, gaps, held = zip(*rows)
    if memory:
        print(f"{name}: {len(rows)} cases; at most {max(held)} bytes")
    else:
        print(
            f"{name}: {len(rows)} cases; mean {statistics.mean(times):.1f} ms,"
            f" at most {max(times)}; at most {max(gaps)} ms between yields"
        )


def check() -> bool:
    good = True
    for name in ("hints", "tactics"):
        began, tasks = time.process_time(), cases.solved(name)
        right = sum(finish(advise(task.position)).move in task.answers for task in tasks)
        good = good and right == len(tasks)
        mean = (time.process_time() - began) / len(tasks)
        print(f"hint: {right} of {len(tasks)} in {name}.txt, in a mean of {mean:.3f} s")
    return good


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MEASURES))
    parser.add_argument("--every", type=int, default=1, help="take only every Nth case")
    parser.add_argument("--memory", type=int, default=0, help="measure bytes, at every Nth yield")
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    if unknown := set(args.names) - set(MEASURES):
        parser.error(f"nothing is called {', '.join(unknown)}")
    if args.check:
        raise SystemExit(not check())
    for name in args.names or MEASURES:
        measure(name, args.every, args.memory)


if __name__ == "__main__":
    main()
