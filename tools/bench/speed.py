"""Times and weighs the unchanged game on the emulated Pico, by its buttons.

Each job prints its figures. The exit status is 1 if one misses its limit, or if a job fails.
"""

import argparse
import random
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from math import inf
from pathlib import Path
from typing import Any

from gyges_core.board import NORTH, scores
from gyges_core.engine.chance import Chance
from gyges_core.game import Game
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.setups import PRESETS, opening, random_row
from gyges_desktop.handhelds import DEFAULT
from gyges_desktop.install.settings import language_line, line_of
from gyges_desktop.install.uf2 import write_uf2
from gyges_desktop.languages import catalogue
from gyges_pocket.ui.names import OPPONENTS
from gyges_pocket.words import ENGLISH
from tools.arena import cases
from tools.pico.emulator import deployed, firmwares, limited
from tools.pilot.errands import new_game
from tools.pilot.pilot import PicoPilot

from .boards import (
    LEAST_FREE,
    SMALL_HEAP,
    endless_game,
    for_north,
    full_library,
    holding,
    plain_copy,
)

# Two pieces in turn are lifted, carried about and put back.
_CARRY = ("A", "UP", "UP", "RIGHT", "LEFT", "LEFT", "UP", "B", "UP", "DOWN")

_READING = 1000  # milliseconds at the title, in which the loader rehearses a game
_LONGEST_THOUGHT = 10_000
_IN_COLOUR = "pico-lcd-1.3"
_PLACES = [[name] for name in ("Play", "Two players", "Lessons", "Puzzles", "More")]
_PLACES += [["More", name] for name in ("Your games", "Your rating", "Rules", "Settings")]
_PLACES += [["Lessons", "Steps"], ["Puzzles", "Next puzzle"], ["More", "Set up a position"]]

Job = Iterator[bool]  # whether each figure is within its limit


def tell(name: str, times: Sequence[float], limit: float = inf, mean: float = inf) -> bool:
    """In milliseconds. `limit` is for the longest."""
    good = max(times) <= limit and statistics.mean(times) <= mean
    spread = f"mean {statistics.mean(times):.0f}, median {statistics.median(times):.0f}"
    print(
        f"{name}: {spread}, longest {max(times):.0f} ms of {len(times)}", "" if good else "FAILED"
    )
    return good


def tell_free(name: str, free: int | None) -> bool:
    good = free is not None and free >= LEAST_FREE
    print(f"{name}: at least {free} bytes free", "" if good else "FAILED")
    return good


@contextmanager
def switched_on(nvm: bytes | None = None, **board: Any) -> Iterator[PicoPilot]:
    """At the title. Whatever is then done must raise no error on the board, caught or not."""
    with PicoPilot(**{"files": deployed(), **board}, nvm=nvm) as pilot:
        pilot.patience = 120_000
        pilot.until("is ready")
        yield pilot
        errors = pilot.memory_errors or pilot.pystack_errors or "Traceback" in pilot.console
        assert not errors, f"{errors}: {pilot.console[-1000:]}"


@contextmanager
def playing(game: Game | Position, level: int) -> Iterator[PicoPilot]:
    with switched_on(holding(game, level)) as pilot:
        pilot.press("A")
        pilot.settle()
        yield pilot


def ordinary(count: int) -> list[Position]:
    """From the arena's games: South is to move, and cannot score."""
    found = []
    for game in cases.games():
        for ply in range(game.start.turn, game.ply - 4, 2):
            game.seek(ply)
            found.append(game.position)
    return random.Random(1).sample(found, count)


def drawn_after(pilot: PicoPilot, button: str, wait: int) -> tuple[float, float] | None:
    """From the switch closing to the panel's first and last change."""
    pilot.mark()
    pilot.press(button, wait // 2, exact=True)
    return pilot.changes


@contextmanager
def reloaded(files: dict[str, bytes], nvm: bytes | None) -> Iterator[tuple[PicoPilot, float]]:
    """And its time to the title. The console misses the beginning of the first start."""
    with PicoPilot(files | {"code.py": b"print('began')\n" + files["code.py"]}, nvm) as pilot:
        pilot.until("is ready")
        for typed, answer in (("\x03", "Code done"), ("\x04", "began")):
            pilot.type(typed)
            pilot.until(answer, exact=True)
        began = pilot.now
        pilot.until("is ready", exact=True)
        yield pilot, pilot.now - began


def start() -> Job:
    for name, nvm in (("a blank save", None), ("a full library", full_library())):
        with reloaded(deployed(), nvm) as (pilot, took):
            yield tell(f"the title, with {name}", [took], 600)
            pilot.run(_READING)
            if nvm:
                changes = drawn_after(pilot, "A", 2000)
                assert changes and pilot.screen.picker
                yield tell("a game, after Continue", [changes[1]], 500)
                pilot.mark()
                pilot.run(2000)
                print(f"asleep while the player thinks: {pilot.asleep:.0%}")


def presses() -> Job:
    """In games against the Master."""
    cursor: list[tuple[float, float]] = []
    lifts: list[tuple[float, float]] = []
    for position in ordinary(8):
        with playing(position, 60) as pilot:
            pilot.enter(Thought(position, 5).finish())
            pilot.run(1500)
            pilot.press("A")  # it moves now
            pilot.settle()
            pilot.run(700)
            for button in _CARRY * 2 if pilot.is_choosing else ():
                changes = drawn_after(pilot, button, 600)
                if changes and button != "B":
                    (lifts if button == "A" else cursor).append(changes)
    yield tell("the cursor shows", [first for first, _ in cursor], 25)
    yield tell("its route and the text are drawn too", [last for _, last in cursor])
    yield tell("a lift is drawn", [last for _, last in lifts])


def replies(level: int, count: int) -> list[float]:
    """From a player's move to the opponent's, on the console. The first of a game is left out.

    The player moves at once, and is as strong as the opponent, since close games take longest.
    """
    times: list[float] = []
    with switched_on(holding(ordinary(1)[0], 0)) as pilot:
        while len(times) < count:
            pilot.go_home()
            new_game(pilot, catalogue.sentence(ENGLISH, OPPONENTS[level - 1]))
            first, seen = True, []
            while pilot.is_choosing and len(times) < count:
                move = Thought(pilot.position, max(level, 4), len(times)).finish()
                seen.append(pilot.position.after(move))
                if scores(move) or seen.count(seen[-1]) == 3:  # the game ends with no reply
                    break
                pilot.aim(move)
                times += [_reply_time(pilot)][first:]
                first = False
                pilot.settle()
    return times


def _reply_time(pilot: PicoPilot) -> float:
    began = pilot.now
    pilot.press("A", 20, exact=True)
    pilot.until("^North: ", exact=True)
    return pilot.now - began


def levels() -> Job:
    for level in range(1, 5):
        yield tell(f"level {level} replies", replies(level, 30), mean=1000)


def club() -> Job:
    yield tell("level 5 replies", replies(5, 60), mean=1500)


def _first_move_time(position: Position) -> float:
    """The Master's, from the moment at which the title goes."""
    with switched_on(holding(for_north(position), 60)) as pilot:
        pilot.press("A", 20)
        while pilot.screen_name == "Title":
            pilot.run(10)
        began = pilot.now
        pilot.until("^North: ", exact=True)
        return pilot.now - began


def _dearest(positions: list[Position], count: int) -> list[Position]:
    """Those on which the Master does the most work."""

    def work(position: Position) -> int:
        thought = Thought(position, 6)
        thought.finish()
        return thought.work

    return sorted(positions, key=work)[-count:]


def ceiling() -> Job:
    """The Master's longest thoughts."""
    lost = []
    for game in cases.games():
        for ply in (game.length - 6, game.length - 4, game.length - 2):
            game.seek(ply)
            lost.append(game.position)
    traps = [case.position for case in cases.solved() if case.kind == "avoid2"]
    for name, some in (("hard", cases.hard_positions()), ("lost", lost), ("trappy", traps)):
        times = [_first_move_time(position) for position in _dearest(some, 5)]
        yield tell(f"level 6 in {name} positions", times, _LONGEST_THOUGHT)


def master() -> Job:
    chance = Chance(1)
    starts = [opening(random_row(chance), random_row(chance), NORTH) for _ in range(4)]
    yield tell("level 6 opens", [_first_move_time(start) for start in starts], 1000)
    start, firsts = opening(PRESETS[0][1], PRESETS[0][1]), []
    for move in random.Random(1).sample(list(start.legal_moves()), 4):
        with playing(start, 60) as pilot:
            pilot.aim(move)
            firsts.append(_reply_time(pilot))
    yield tell("it answers a first move on the default rows", firsts, 1000)
    yield tell("level 6 replies", replies(6, 150), _LONGEST_THOUGHT, 5000)


def coach() -> Job:
    firsts = []
    pieces: list[float] = []
    moves: list[float] = []
    for position in ordinary(8) + [case.position for case in cases.solved("hints")[::3]]:
        with playing(position, 40) as pilot:
            pilot.press("B")
            pilot.point_at("Hint")
            began = pilot.now
            pilot.press("A", 20)
            while not pilot.app.state.prompt:
                pilot.run(10)
            firsts.append(pilot.now - began)
            told = pilot.app.places[-2].state
            for times, squares in ((pieces, 1), (moves, 2)):
                while len(told.hinted) < squares:  # as a player who asks for each step at once
                    if not pilot.app.state.hurried:
                        pilot.press("A", 20)
                    pilot.run(50)
                times.append(pilot.now - began)
    yield tell("a hint's first step", firsts)
    yield tell("its piece", pieces)
    yield tell("its move and reason", moves, mean=4000)


def review() -> Job:
    graphs, turns = [], []
    for game in cases.games():
        with switched_on(holding(game)) as pilot:
            pilot.run(_READING)
            pilot.choose("More", "Your games", "You and Master")
            pilot.point_at("Review")
            began = pilot.now
            pilot.press("A", 20)
            graphs.append(_when_drawn(pilot, lambda state: state.review.progress) - began)
            turns.append(_when_drawn(pilot, lambda state: not state.review.seeking) - began)
    yield tell("a review's graph", graphs)
    yield tell("its turning point", turns, mean=10_000)


def study() -> Job:
    times = []
    for position in ordinary(30):
        with switched_on(holding(position, 0)) as pilot:
            pilot.run(_READING)
            pilot.choose("More", "Set up a position")
            pilot.press("B")
            pilot.point_at("Study the position")
            began = pilot.now
            pilot.press("A", 20)
            times.append(_when_drawn(pilot, lambda state: state.options) - began)
    yield tell("the best three moves", times, mean=4000)


def _when_drawn(pilot: PicoPilot, is_known: Callable[[Any], object]) -> float:
    """The time at which the screen is next drawn with what its searches have found."""
    while True:
        pilot.run(50)
        app = pilot.app
        if app.drawn and pilot.screen_name in ("Reviewing", "Study") and is_known(app.state):
            return pilot.now


def languages() -> Job:
    """In each, as settings.toml names it: the title, the cursors, and every kind of page."""
    for code in catalogue.codes():
        files = deployed() | {"settings.toml": language_line(code).encode()}
        with reloaded(files, full_library()) as (pilot, took):
            yield tell(f"{code}: the title, with a full library", [took], 1000)
            pilot.run(_READING)
            yield tell(f"{code}: a game, after Continue", _times(pilot, "A", 1, 2000))
            pilot.press("A")
            yield tell(f"{code}: the cursor", _times(pilot, "UP LEFT RIGHT DOWN " * 4, 0), 25)
            pilot.go_home()
            pilot.choose("Lessons")
            yield tell(f"{code}: a menu's lit line", _times(pilot, "DOWN DOWN UP UP " * 2, 0))
            yield tell(f"{code}: a menu, as it scrolls", _times(pilot, "DOWN " * 16, 1), 250)
            pilot.choose("The shore")
            pages = _times(pilot, "A A A", 1)
            pilot.go_home()
            pilot.choose("More", "Rules")
            while pilot.screen.topic < 7:
                pages += _times(pilot, "A", 1)
            yield tell(f"{code}: a page of a lesson or of the rules", pages, 250)


def _times(pilot: PicoPilot, buttons: str, last: int, wait: int = 700) -> list[float]:
    """To the first or the `last` change after each press."""
    changes = [drawn_after(pilot, button, wait) for button in buttons.split()]
    return [change[last] for change in changes if change]


def _board(handheld: str, language: str = "", heap: int = 0) -> dict[str, Any]:
    lines = line_of("HANDHELD", handheld) * (handheld != DEFAULT)
    lines += language and language_line(language)
    files = deployed() | {"settings.toml": lines.encode()}
    return {"files": limited(files, heap) if heap else files, "options": ["--handheld", handheld]}


def _screens(handheld: str, limit: int) -> Job:
    """A screen is timed from the press to its last pixel."""
    with switched_on(full_library(), **_board(handheld)) as pilot:
        pilot.run(_READING)
        yield tell("a game, after Continue", _times(pilot, "A", 1, 2400), limit)
        for name, last in (("the cursor shows", 0), ("the words beside it are drawn too", 1)):
            yield tell(name, _times(pilot, "UP LEFT RIGHT DOWN " * 4, last), inf if last else 25)
        pilot.press("A")
        pilot.run(500)
        carrying = [drawn_after(pilot, way, 700) for way in ("UP", "LEFT", "RIGHT", "DOWN") * 3]
        yield tell("with a piece, it shows", [times[0] for times in carrying if times], 25)
        yield tell("its route and the text are drawn too", [t[1] for t in carrying if t])
        pilot.press("B")
        yield tell("the pause menu", _times(pilot, "B", 1, 2400), limit)
        yield tell("the board again", _times(pilot, "B", 1, 2400), limit)
        for *way, line in _PLACES:
            pilot.go_home()
            pilot.choose(*way)
            pilot.point_at(line)
            pilot.run(300)
            yield tell(line, _times(pilot, "A", 1, 2400), limit)
        pilot.go_home()
        pilot.choose("More", "Rules")
        yield tell("a page of the rules", _times(pilot, "A " * 7, 1, 2400), limit)
        yield tell("back to a menu, and to the title", _times(pilot, "B B", 1, 2400), limit)


def oled() -> Job:
    return _screens(DEFAULT, 500)


def colour() -> Job:
    return _screens(_IN_COLOUR, 800)


def hard() -> Job:
    """Every lift, a hint, and the Master's move, on boards bred for tangles or for many moves."""
    lifts, free = [], []
    for position in cases.hard_positions()[::2]:
        with playing(for_north(position), 60) as pilot:
            free.append(pilot.least_free)
        with playing(position, 60) as pilot:
            for start in position.starts():
                pilot.steer(pilot.screen.scene.tile_of_start(start))
                pilot.run(700)
                changes = drawn_after(pilot, "A", 1400)
                lifts.append(changes[1] if changes else 0)
                pilot.press("B")
            pilot.pause("Hint")
            pilot.settle()
            free.append(pilot.least_free)
    yield tell("a lift on a hard board", lifts)
    yield tell_free("the hard boards", min(filter(None, free)))


def long() -> Job:
    """A game of 690 moves goes on against the Master, past the point at which it is shortened."""
    with playing(endless_game(690), 60) as pilot:
        while pilot.is_choosing and pilot.screen.match.game.earlier == 0:
            pilot.play_on(5)
        yield tell_free("a game of 690 moves", pilot.least_free)


def whole() -> Job:
    """A game against the Master and its review, from each way of installing."""
    with tempfile.TemporaryDirectory() as folder:
        uf2 = Path(folder, "gyges.uf2")
        with redirect_stdout(None):
            write_uf2(uf2, firmwares()[0])
        boards = {
            "one UF2": {"files": None, "firmware": uf2},
            "a plain copy": {"files": plain_copy()},
            "the OLED, in Chinese and a small heap": _board(DEFAULT, "zh-TW", SMALL_HEAP),
            "colour, in Chinese and a small heap": _board(_IN_COLOUR, "zh-TW", SMALL_HEAP),
        }
        for name, board in boards.items():
            yield _played_and_reviewed(name, board)


def _played_and_reviewed(name: str, board: Any) -> bool:
    with switched_on(**board) as pilot:
        pilot.run(_READING)
        pilot.keys("DOWN UP LEFT RIGHT B")  # so that it need not listen for other buttons
        new_game(pilot, "Master")
        pilot.play_out(5)
        plies = pilot.moves_played
        pilot.press("A")
        pilot.choose("Review")
        pilot.settle()
        print(f"{name}: {plies} moves, reviewed; at least {pilot.least_free} bytes free")
        return bool(pilot.screen.review.progress == 100)


JOBS: dict[str, Callable[[], Job]] = {
    job.__name__: job
    for job in (
        start,
        presses,
        languages,
        oled,
        colour,
        levels,
        club,
        master,
        ceiling,
        coach,
        review,
        study,
        hard,
        long,
        whole,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(JOBS), nargs="+", default=list(JOBS))
    results = [good for name in parser.parse_args().only for good in JOBS[name]()]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
