"""The core under MicroPython with a capped heap. Its words are twice as wide as the Pico's."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import endless_game

from gyges_core.board import THREE_GOALS, pack
from gyges_core.notation import record_lines
from gyges_core.opponent import Thought
from gyges_core.ugi import Engine

ROOT = Path(__file__).parents[2]
HEAP = "200k"


def micropython(program, stdin=""):
    binary = shutil.which("micropython")
    if not binary:
        if os.environ.get("GYGES_REQUIRE_MICROPYTHON"):
            pytest.fail("micropython is required, and not on PATH")
        pytest.skip("micropython is not on PATH")
    done = subprocess.run(
        [binary, "-X", f"heapsize={HEAP}", "-c", program],
        input=stdin,
        env={"MICROPYPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def test_every_level_answers_as_it_does_under_cpython():
    lines = ["setoption seed 5"]
    for seed, rules in enumerate(["full", "full", "beginner"]):
        cells = endless_game(2, seed).position.cells
        lines += [f"setoption rules {rules}", "setpos data " + "".join(map(str, cells)), "moves"]
        for level in range(1, 7):
            lines += [f"setoption level {level}", "go"]
    expected = []
    engine = Engine(expected.append)
    for line in lines:
        engine.handle(line)
    assert (
        micropython("from gyges_core import ugi; ugi.main()", "\n".join(lines) + "\n") == expected
    )


def test_a_three_goals_game_is_played_written_and_undone():
    game = endless_game(30, rules=THREE_GOALS)
    program = f"""
from gyges_core.board import pack, unpack
from gyges_core.game import Game
from gyges_core.notation import format_move, record_lines
from gyges_core.opponent import Thought
from gyges_core.reading import parse_move
from gyges_core.setups import three_goals_opening
game = Game(three_goals_opening())
for code in {[pack(game.move_at(ply)) for ply in range(30)]}:
    game.push(parse_move(game.position, format_move(game.position, unpack(code))))
for line in record_lines(game):
    print(line)
game.seek(5)
print(pack(Thought(game.position, 5, 3).finish()))
"""
    expected = list(record_lines(game))
    game.seek(5)
    assert micropython(program) == [*expected, str(pack(Thought(game.position, 5, 3).finish()))]
