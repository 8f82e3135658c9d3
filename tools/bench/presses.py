"""Times the emulated Pico from outside: from a switch closing to the panel changing."""

import re
from collections.abc import Iterable

from gyges_core.game import Game
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.setups import opening
from gyges_desktop.simulator.flash import Flash
from gyges_pocket.storage.library import SHELF
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.saves import Saves
from tools.pico.emulator import deployed, emulate, limited

# Two pieces in turn are lifted, carried about and put back.
CARRY = ("A", "UP", "UP", "RIGHT", "LEFT", "LEFT", "UP", "B", "UP", "DOWN")
PLIES = 40


def _watched(console: str) -> list[tuple[float, float]]:
    found = re.findall(r"panel: (?:first ([\d.]+) ms, last ([\d.]+) ms|no change)", console)
    return [(float(first or 0), float(last or 0)) for first, last in found]


def _spread(times: Iterable[float]) -> str:
    ordered = sorted(time for time in times if time)
    middle, high = ordered[len(ordered) // 2], ordered[len(ordered) * 95 // 100]
    return f"median {middle:.0f} ms, 95% {high:.0f}, longest {ordered[-1]:.0f}, of {len(ordered)}"


def press_times(boards: list[str]) -> str:
    """In games against level 6."""
    drive = limited(deployed())
    presses: list[tuple[str, tuple[float, float]]] = []
    for board in boards:
        flash = Flash()
        Saves(flash).library.save(Match(Position(map(int, board)), 60))
        commands = ["until ready", "press A", "wait 1.2"]
        for button in CARRY * 2:
            commands += [f"down {button}", "watch 0.3", f"up {button}", "wait 0.03"]
        presses += zip(CARRY * 2, _watched(emulate(drive, commands, bytes(flash.data))))
    assert all(first for button, (first, _) in presses if button == "A"), "a press was lost"
    cursor = [times for button, times in presses if button not in ("A", "B")]
    lifts = [last for button, (_, last) in presses if button == "A"]
    return (
        f"the cursor shows: {_spread(first for first, _ in cursor)}\n"
        f"its route and the panel are finished: {_spread(last for _, last in cursor)}\n"
        f"a lift is finished: {_spread(lifts)}"
    )


def _long_game() -> Game:
    for seed in range(1000):
        game = Game(opening("321123", "213132"))
        while game.outcome() is None and game.ply < PLIES:
            game.push(Thought(game.position, 4, seed + game.ply, game.occurrences).finish())
        if game.outcome() is None:
            return game
    raise AssertionError("every game was short")


def well_used() -> bytes:
    """A save with a full library, a log with no room left, and a game against level 6."""
    flash, game = Flash(), _long_game()
    saves, match = Saves(flash), Match(game.start, 60)
    match.game, match.result = game, 0
    for _ in range(SHELF):
        saves.library.shelve(match)
    match.result = None
    saves.journal.compact()
    while saves.journal.room > 60:
        for ply in (PLIES - 1, PLIES):
            game.seek(ply)
            saves.library.save(match)
    return bytes(flash.data)


def start_times() -> str:
    """A reload is timed, since the console misses the beginning of the first start."""
    drive = deployed()
    drive = limited(drive | {"code.py": b"print('began')\n" + drive["code.py"]})
    reload = ("until ready", r"type \x03", "until reload", r"type \x04")
    timing = (
        *reload,
        "until began",
        "time",
        "until ready",
        "time",
        "wait 0.3",
        "down A",
        "watch 1.4",
    )
    lines = []
    for name, nvm in (("a new handheld", None), ("a full save", well_used())):
        console = emulate(drive, timing, nvm)
        began, shown = map(float, re.findall(r"\[pico\] ([\d.]+) s", console)[:2])
        lines.append(f"{name}: the title {shown - began:.2f} s after code.py starts")
    return "\n".join(lines) + f", and a game {_watched(console)[0][1] / 1000:.2f} s after Continue"
