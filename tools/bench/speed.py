"""Prints the game's speed and memory, from real CircuitPython on an emulated Pico.

Each job in on_board/ runs on a freshly deployed drive, with the heap cut down to HEAP bytes.
"""

import argparse
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gyges_core.board import NORTH, SOUTH
from gyges_core.chance import Chance
from gyges_core.opponent import Thought
from gyges_core.setups import opening, random_row
from gyges_desktop.install.compiler import compile_module
from gyges_pocket.storage.library import FINISHED
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.packing import pack_match
from tools.arena.cases import games, hard_positions, solved
from tools.arena.solver import board_of
from tools.bench.presses import press_times, start_times
from tools.pico.emulator import deployed, emulate

JOBS = Path(__file__).parent / "on_board"
HEAP = 126_000  # what a Pico W has had free


def game_boards(count: int) -> list[str]:
    """Positions from level 4's games against itself, seen by the mover, with no goal at once."""
    chance = Chance(1)
    boards: list[str] = []
    while len(boards) < 5 * count:
        position = opening(random_row(chance), random_row(chance))
        while position.winner is None and len(boards) < 5 * count:
            after = position.after(Thought(position, 4, chance.below(30000)).finish())
            if after.winner is None:
                boards.append(board_of(position))
            position = after
    return boards[::5]


def lost_games() -> list[tuple[int, bytes]]:
    """Every third of the arena's decided games, as an entry on the library's shelf."""
    entries = []
    for game in games()[::3]:
        match = Match(game.start)
        match.game, match.result = game, game.outcome()
        entries.append((FINISHED, pack_match(match)))
    return entries


def run_job(name: str, **values: object) -> str:
    settings = "".join(f"{key} = {value!r}\n" for key, value in {"HEAP": HEAP, **values}.items())
    sources = {each: (JOBS / f"{each}.py").read_bytes() for each in (name, "rig")}
    sources["job"] = settings.encode()
    files = {f"{each}.mpy": compile_module(each, source) for each, source in sources.items()}
    start = {"code.py": f"import {name}".encode()}
    console = emulate(deployed() | files | start, options=("--timeout", "1800"))
    return console if "Error" in console else "\n".join(re.findall(r"^= (.*)", console, re.M))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = ("master", "journey", "memory", "start", "presses", "lifts", "levels", "coach")
    parser.add_argument("--only", choices=names, nargs="+", default=names)
    parser.add_argument("--jobs", type=int, default=2, help="emulators at once")
    args = parser.parse_args()
    boards, hard = game_boards(30), [board_of(position) for position in hard_positions()]
    traps = [board_of(case.position) for case in solved("hints")]
    hard_ways = [(board, SOUTH) for board in hard] + [(board[::-1], NORTH) for board in hard]
    jobs = {
        "master": lambda: run_job("thinking", BOARDS=boards, LEVELS=[6]),
        "journey": lambda: run_job("journey"),
        "memory": lambda: run_job("memory", BOARDS=hard),
        "start": start_times,
        "presses": lambda: press_times(boards[::3]),
        "lifts": lambda: "\n".join(
            run_job("lifting", NAME=name, BOARDS=some)
            for name, some in (("games", [(b, SOUTH) for b in boards]), ("hard boards", hard_ways))
        ),
        "coach": lambda: run_job("advising", BOARDS=boards[::3] + traps[::3], GAMES=lost_games()),
        "levels": lambda: run_job("thinking", BOARDS=boards, LEVELS=[1, 2, 3, 4, 5]),
    }
    with ThreadPoolExecutor(args.jobs) as pool:
        for result in [pool.submit(jobs[name]) for name in args.only]:
            print(result.result(), flush=True)


if __name__ == "__main__":
    main()
