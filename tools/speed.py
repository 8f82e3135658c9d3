"""Prints the speed and memory figures, from real CircuitPython on an emulated Pico.

Each job in on_board/ runs as code.py in a freshly deployed folder. The emulator's pico.mjs finds
its firmware through the environment; the arena has the baseline, plain.py, and its positions.
"""

import argparse
import contextlib
import io
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gyges_core.chance import Chance
from gyges_core.opponent import Thought
from gyges_core.setups import opening, random_row
from gyges_desktop.deploy import deploy

JOBS = Path(__file__).parent / "on_board"
# Found by hill climbing: 1,621 moves, and no goal at once.
CROWDED = "211113030200000030203000000000002000"


def game_boards(count: int) -> list[str]:
    """Positions from level 4's games against itself, seen by the mover, with no goal at once."""
    chance = Chance(1)
    boards: list[str] = []
    while len(boards) < 5 * count:
        position = opening(random_row(chance), random_row(chance))
        while position.winner is None and len(boards) < 5 * count:
            after = position.after(Thought(position, 4, chance.below(30000)).finish())
            if after.winner is None:
                boards.append("".join(map(str, position.cells[:: -1 if position.turn else 1])))
            position = after
    return boards[::5]


def emulate(pico: Path, drive: Path, *commands: str) -> str:
    command = ["node", str(pico / "pico.mjs"), "--timeout", "3000", str(drive), *commands]
    return subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ).stdout


def run_job(pico: Path, arena: Path, drive: Path, name: str, **values: object) -> str:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(drive, Path(folder) / "drive"))
        shutil.copy(JOBS / f"{name}.py", copy / "code.py")
        shutil.copy(JOBS / "rig.py", copy)
        shutil.copy(arena / "plain.py", copy)
        (copy / "job.py").write_text("".join(f"{k} = {v!r}\n" for k, v in values.items()))
        console = emulate(pico, copy)
    return console if "Error" in console else "\n".join(re.findall(r"^= (.*)", console, re.M))


def time_to_title(pico: Path, drive: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(drive, Path(folder) / "drive"))
        code = (copy / "code.py").read_text()
        (copy / "code.py").write_text("import time\nprint('began', time.monotonic())\n" + code)
        reload = ("until ready", r"type \x03", "until reload", r"type \x04")
        console = emulate(pico, copy, *reload, "until began", "time", "until ready", "time")
    began, shown = map(float, re.findall(r"\[pico\] ([\d.]+) s", console)[:2])
    return f"title: {shown - began:.2f} s after code.py starts"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pico", type=Path, required=True, help="the emulator's folder")
    parser.add_argument("--arena", type=Path, required=True, help="the arena's folder")
    names = ("high", "enduring", "title", "pressing", "scoring", "low")
    parser.add_argument("--only", choices=names, nargs="+", default=names)
    args = parser.parse_args()
    tactics = [line.split() for line in (args.arena / "tactics.txt").read_text().splitlines()]
    avoid2 = [words[2].replace("/", "") for words in tactics if words[:2] == ["full", "avoid2"]]
    boards = game_boards(30)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        drive = Path(folder)
        with contextlib.redirect_stdout(io.StringIO()):
            deploy(drive)
        place = (args.pico, args.arena, drive)
        jobs = {
            "high": lambda: run_job(*place, "thinking", BOARDS=boards, LEVELS=[5, 6]),
            "enduring": lambda: run_job(*place, "enduring"),
            "title": lambda: time_to_title(args.pico, drive),
            "pressing": lambda: run_job(*place, "pressing", BOARDS=boards, CROWDED=CROWDED),
            "scoring": lambda: run_job(*place, "scoring", BOARDS=avoid2[:20]),
            "low": lambda: run_job(*place, "thinking", BOARDS=boards, LEVELS=[1, 2, 3, 4]),
        }
        for result in [pool.submit(jobs[name]) for name in args.only]:
            print(result.result(), flush=True)


if __name__ == "__main__":
    main()
