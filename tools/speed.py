"""Prints the speed and memory figures, from real CircuitPython on an emulated Pico.

Each job in on_board/ runs as code.py in a freshly deployed folder. The emulator's pico.mjs finds
its firmware through the environment; the arena has the baseline, plain.py, and its positions.
"""

import argparse
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from emulator import deployed, emulate
from presses import press_times

from gyges_core.chance import Chance
from gyges_core.engine.views import view_of
from gyges_core.opponent import Thought
from gyges_core.setups import opening, random_row

JOBS = Path(__file__).parent / "on_board"
# Found by hill climbing. The first has 1,621 moves; the second has 1,331, and no quick win.
CROWDED = ["211113030200000030203000000000002000", "313012000000000331200002000020000010"]


def game_boards(count: int) -> list[str]:
    """Positions from level 4's games against itself, seen by the mover, with no goal at once."""
    chance = Chance(1)
    boards: list[str] = []
    while len(boards) < 5 * count:
        position = opening(random_row(chance), random_row(chance))
        while position.winner is None and len(boards) < 5 * count:
            after = position.after(Thought(position, 4, chance.below(30000)).finish())
            if after.winner is None:
                boards.append("".join(map(str, view_of(position)[:36])))
            position = after
    return boards[::5]


def run_job(pico: Path, drive: dict[str, bytes], name: str, **values: object) -> str:
    files = {
        "code.py": (JOBS / f"{name}.py").read_bytes(),
        "rig.py": (JOBS / "rig.py").read_bytes(),
        "job.py": "".join(f"{key} = {value!r}\n" for key, value in values.items()).encode(),
    }
    console = emulate(pico, drive | files)
    return console if "Error" in console else "\n".join(re.findall(r"^= (.*)", console, re.M))


def time_to_title(pico: Path, drive: dict[str, bytes]) -> str:
    """The second start is timed, since the console misses the beginning of the first."""
    marked = drive | {"code.py": b"print('began')\n" + drive["code.py"]}
    reload = ("until ready", r"type \x03", "until reload", r"type \x04")
    console = emulate(pico, marked, (*reload, "until began", "time", "until ready", "time"))
    began, shown = map(float, re.findall(r"\[pico\] ([\d.]+) s", console)[:2])
    return f"title: {shown - began:.2f} s after code.py starts"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pico", type=Path, required=True, help="the emulator's folder")
    parser.add_argument("--arena", type=Path, required=True, help="the arena's folder")
    names = ("high", "enduring", "title", "presses", "memory", "scoring", "low")
    parser.add_argument("--only", choices=names, nargs="+", default=names)
    args = parser.parse_args()
    tactics = [line.split() for line in (args.arena / "tactics.txt").read_text().splitlines()]
    avoid2 = [words[2].replace("/", "") for words in tactics if words[:2] == ["full", "avoid2"]]
    boards = game_boards(30)
    pico, drive = args.pico, deployed() | {"plain.py": (args.arena / "plain.py").read_bytes()}
    jobs = {
        "high": lambda: run_job(pico, drive, "thinking", BOARDS=boards, LEVELS=[5, 6]),
        "enduring": lambda: run_job(pico, drive, "enduring"),
        "title": lambda: time_to_title(pico, drive),
        "presses": lambda: press_times(pico, drive, boards[::3] + CROWDED),
        "memory": lambda: run_job(pico, drive, "memory", BOARDS=boards, CROWDED=CROWDED),
        "scoring": lambda: run_job(pico, drive, "scoring", BOARDS=avoid2[:20]),
        "low": lambda: run_job(pico, drive, "thinking", BOARDS=boards, LEVELS=[1, 2, 3, 4]),
    }
    with ThreadPoolExecutor(2) as pool:
        for result in [pool.submit(jobs[name]) for name in args.only]:
            print(result.result(), flush=True)


if __name__ == "__main__":
    main()
