"""What the compiler is given is the same program as the source."""

import ast
import importlib
import random
from pathlib import Path

import pytest

from gyges_desktop.install.contents import game_files, squeezed_modules
from gyges_desktop.install.squeeze.lines import source_of
from gyges_desktop.simulator.handheld import Handheld

ROOT = Path(__file__).parents[2]
OPENINGS = {
    "a game and a hint": "A A A . A UP A . . B UP A . . A . A . . B . A UP A . . B RIGHT A .",
    "a review": "A A A . A UP A . . B DOWN A DOWN DOWN A DOWN A . . A . A . . . UP A A . .",
    "a lesson": "DOWN A A A A . A UP UP A . . A . A . A",
    "a puzzle": "DOWN DOWN A A B DOWN DOWN A . . . A .",
}


@pytest.fixture(scope="module")
def lean(tmp_path_factory):
    """The squeezed packages, under names of their own."""
    folder = tmp_path_factory.mktemp("lean")
    for name, content in game_files(False).items():
        if "gyges_core/" in name or "gyges_pocket/" in name:
            name = name.removeprefix("lib/")
            if name.endswith(".py"):
                content = squeezed_modules().get(name[:-3].replace("/", "."), b"")
                content = content.replace(b"gyges_core", b"lean_core")
                content = content.replace(b"gyges_pocket", b"lean_pocket")
            file = folder / name.replace("gyges_", "lean_")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
    return folder


@pytest.mark.parametrize("opening", OPENINGS)
def test_it_draws_prints_and_saves_just_as_the_source_does(lean, opening, monkeypatch, capsys):
    monkeypatch.syspath_prepend(lean)
    keys = OPENINGS[opening].split()
    keys += random.Random(opening).choices(
        ["UP", "DOWN", "LEFT", "RIGHT", "A", "A", "B", "."], k=60
    )
    runs = []
    for package in ("gyges_pocket", "lean_pocket"):
        with Handheld(seed=1, program=importlib.import_module(package + ".main").Pocket) as pocket:
            pocket.run(300)
            frames = []
            for key in keys:
                pocket.run(1500) if key == "." else pocket.press(key)
                frames.append(pocket.circuit.oled.pixels())
            runs.append((frames, pocket.circuit.flash.data, capsys.readouterr()))
    assert runs[0] == runs[1] and not runs[0][2].err and len(set(runs[0][0])) > 15


def test_statements_keep_their_lines():
    def lines(source):
        kinds = (ast.Return, ast.Raise, ast.For, ast.While, ast.FunctionDef, ast.AugAssign)
        return sorted(
            node.lineno for node in ast.walk(ast.parse(source)) if isinstance(node, kinds)
        )

    for name, squeezed in squeezed_modules().items():
        folder = ROOT / "lib" if name.startswith("gyges_pocket") else ROOT
        source = (folder / (name.replace(".", "/") + ".py")).read_bytes()
        assert set(lines(squeezed)) <= set(lines(source)), name
        assert len(lines(squeezed)) >= len(lines(source)) - 1, name  # `const` itself may go


@pytest.mark.parametrize(
    "source",
    [
        "x = f'{7:>{2 + 1}}|{1:02}{{}}{\"a\"!r}'",
        "x = 0\nif x:\n    x = 1\nelse:\n    if x:\n        x = 2\n    x = 3",
        "x = 0\nfor y in ():\n    pass\nelse:\n    if not x:\n        x = 2",
        "try:\n x = 1 / 0\nexcept OSError:\n x = 1\nexcept Exception:\n x = 2\nfinally:\n x += 1",
        "class K:\n    'Words.'\n    y: int\nx = (-1) ** 2",
    ],
)
def test_a_module_written_out_again_does_the_same(source):
    before, after = {}, {}
    exec(source, before)
    exec(source_of(ast.parse(source)), after)
    assert before["x"] == after["x"]


def test_a_swap_stays_in_the_form_for_which_the_board_builds_no_tuple():
    assert source_of(ast.parse("a, b = b, a")) == "a, b = b, a\n"
