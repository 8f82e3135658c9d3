"""Times presses on the emulated Pico, from the switch closing to the panel changing."""

import re
from collections.abc import Mapping
from itertools import islice, pairwise
from pathlib import Path

from emulator import emulate

from gyges_core.position import Position
from gyges_desktop.simulator.flash import Flash
from gyges_pocket.storage.match import game_payload
from gyges_pocket.storage.saves import Saves

STEP = 2  # milliseconds between looks at the panel
# Three pieces in turn are lifted, carried about and put back.
PRESSES = ("RIGHT", "A", "UP", "RIGHT", "UP", "LEFT", "DOWN", "RIGHT", "B") * 3


def _looks(button: str) -> int:
    """Enough to see twice the time allowed."""
    return (300 if button in ("A", "B") else 100) // STEP


def _changes(pico: Path, drive: Mapping[str, bytes], board: str) -> list[list[int]]:
    """For each press in a game against level 6, the times at which the panel had changed."""
    flash = Flash()
    Saves(flash).begin(game_payload(Position(map(int, board)), 6))
    commands = ["until ready", "press A", "wait 4", "press UP", "wait 0.5"]
    for button in PRESSES:
        commands += ["shot", f"down {button}", *[f"wait {STEP / 1000}", "shot"] * _looks(button)]
        commands += [f"up {button}", "wait 0.03"]
    console = emulate(pico, drive, commands, bytes(flash.data))
    shots = iter(re.findall(r"^(?:[#.]{128}\n){64}", console, re.M))
    changes = []
    for button in PRESSES:
        pairs = pairwise(islice(shots, _looks(button) + 1))
        changes.append([look * STEP for look, (a, b) in enumerate(pairs, 1) if a != b])
    return changes


def _spread(times: list[int]) -> str:
    times.sort()
    middle, high = times[len(times) // 2], times[len(times) * 95 // 100]
    return f"median {middle} ms, 95% {high} ms, longest {times[-1]} ms of {len(times)}"


def press_times(pico: Path, drive: Mapping[str, bytes], boards: list[str]) -> str:
    presses = [pair for board in boards for pair in zip(PRESSES, _changes(pico, drive, board))]
    cursor = [times for button, times in presses if times and button not in ("A", "B")]
    lifts = [times for button, times in presses if button == "A"]
    return (
        f"cursor, first change: {_spread([times[0] for times in cursor])}\n"
        f"cursor and route, finished: {_spread([times[-1] for times in cursor])}\n"
        f"lift, finished: {_spread([times[-1] for times in lifts])}"
    )
