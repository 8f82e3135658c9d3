"""What the benchmarks put on the emulated Pico: drives, and saves."""

import random
from functools import cache
from pathlib import Path

from gyges_core.board import HIGHEST_LEVEL, NORTH, SOUTH, scores
from gyges_core.game import Game
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.setups import opening
from gyges_desktop.install.contents import DRIVERS
from gyges_desktop.simulator.flash import Flash
from gyges_pocket.device.wiring import ALL_BUTTONS, Wiring
from gyges_pocket.storage import library
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.saves import SHELF, Saves
from tools.arena import cases
from tools.pico.emulator import deployed

LEAST_FREE, LEAST_FREE_IN_COLOUR = 20_000, 8_000  # bytes at all times, when compiled
SMALL_HEAP = 156_000  # what CircuitPython 10.3 leaves, by its source
ROOT = Path(__file__).parents[2]
_A_FEW_MOVES = 60  # bytes of log


def plain_copy() -> dict[str, bytes]:
    """What hardware.md tells a maker to copy: the project's files, and the display's driver."""
    driver = f"lib/{DRIVERS[0]}.mpy"
    files = {driver: deployed()[driver]}
    for top in ("code.py", "boot.py", "lib", "gyges_core"):
        for path in (ROOT / top, *(ROOT / top).rglob("*")):
            if path.is_file():
                files[path.relative_to(ROOT).as_posix()] = path.read_bytes()
    return files


def used_saves(flash: Flash) -> Saves:
    """Of a handheld whose buttons have all been pressed before."""
    saves, wiring = Saves(flash), Wiring()
    wiring.learned["PRESSED"] = ALL_BUTTONS
    saves.remember_wiring(wiring.to_bytes())
    return saves


def for_north(position: Position) -> Position:
    """The same position, turned round if need be so that the opponent is to move."""
    cells = position.cells if position.turn == NORTH else position.cells[::-1]
    return Position(cells, NORTH, position.rules)


def match_of(game: Game, level: int = HIGHEST_LEVEL) -> Match:
    match = Match(game.start, level)
    match.game = game
    return match


def holding(game: Game | Position, level: int = HIGHEST_LEVEL) -> bytes:
    """nvm with this game, which is in progress unless it has ended."""
    flash, match = Flash(), match_of(game if isinstance(game, Game) else Game(game), level)
    saves = used_saves(flash)
    if match.game.outcome() is None:
        library.save(saves, match)
    else:
        library.shelve(saves, match, [])
    return bytes(flash.data)


def endless_game(plies: int) -> Game:
    """Random moves that allow no goal and repeat no position."""
    rng, game = random.Random(plies), Game(opening("321123", "213132"))
    while game.ply < plies:
        here = game.position
        moves = [move for move in here.legal_moves() if not scores(move)]
        rng.shuffle(moves)
        calm = (move for move in moves if not any(map(scores, here.after(move).legal_moves())))
        move = next((move for move in calm if not game.occurrences(here.after(move))), None)
        if move:
            game.push(move)
        else:
            game.seek(max(0, game.ply - 2))
    return game


@cache
def full_library() -> bytes:
    """nvm with every place on the shelf taken, a game against the Master, and a nearly full log."""
    flash = Flash()
    saves = used_saves(flash)
    for index, game in enumerate(cases.games()[: SHELF - 4]):
        finished = match_of(game, 10 * (index % 6 + 1))
        library.shelve(saves, finished, [])
    for plies in (120, 150, 180, 210):  # which bring the entries close to their limit
        finished = match_of(endless_game(plies), 40)
        finished.game.resign(SOUTH)
        library.shelve(saves, finished, [])
    match = match_of(Game(opening("321123", "213132")))
    while match.game.ply < 6:
        match.game.push(Thought(match.game.position, 5).finish())
    saves.journal.compact()
    while saves.journal.room > _A_FEW_MOVES:
        for ply in (4, 6):
            match.game.seek(ply)
            library.save(saves, match)
    return bytes(flash.data)
