"""What is in memory when, and that nothing is ever there twice."""

import gc
import inspect
import random
import sys
import weakref

import pytest
from support import START, game_of

from gyges_core.reading import parse_move
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.loader import _STAYING, Loader

PASSING = ("gyges_core.", "gyges_pocket.screens.")
ALSO = (
    "names",
    "endings",
    "picker",
    "scene",
    "board_view",
    "library",
    "packing",
    "unpacking",
    "progress",
    "mistakes",
)


@pytest.fixture(autouse=True)
def fresh_modules(monkeypatch):
    """Hides the copies that the tests have imported, so that the game must load its own."""
    for name in list(sys.modules):
        package, _, short = name.rpartition(".")
        passing = name.startswith(PASSING) or name.startswith("gyges_pocket.") and short in ALSO
        if passing and name not in _STAYING:
            monkeypatch.delattr(sys.modules.get(package, sys), short, raising=False)
            monkeypatch.delitem(sys.modules, name)


def loaded(pocket):
    return {name.rpartition(".")[2] for name in pocket.app.loader.loaded}


def test_the_opponent_the_coach_and_the_menus_take_turns(pocket):
    pocket.new_game("Master")
    assert {"playing", "picker"} <= loaded(pocket) and not {"search", "menu"} & loaded(pocket)
    pocket.enter(parse_move(pocket.position, "13-23"), 10)
    assert "search" in loaded(pocket) and not {"picker", "motion", "library"} & loaded(pocket)
    pocket.settle()
    assert {"search", "picker", "library"} <= loaded(pocket)
    pocket.press("B")
    assert {"playing", "menu"} <= loaded(pocket) and not {"search", "picker"} & loaded(pocket)
    pocket.choose("Hint")
    assert "search" in loaded(pocket) and not {"playing", "why"} & loaded(pocket)
    pocket.go_home()
    assert "title" in loaded(pocket) and not {"playing", "scene", "prover"} & loaded(pocket)


@pytest.mark.parametrize(("free", "stays"), [(40_000, True), (30_000, False)])
def test_the_opponent_stays_between_its_moves_only_if_there_is_room(pocket, free, stays):
    pocket.app.device.firmware.gc.mem_free = lambda: free
    pocket.new_game("Club")
    for ply in (2, 4):
        pocket.play_on(5)
        assert pocket.screen.match.game.ply == ply and ("search" in loaded(pocket)) == stays


def test_a_crash_frees_everything(switch_on):
    pocket = switch_on(game=game_of(START))
    loader, kind = pocket.app.loader, weakref.ref(type(pocket.screen))
    pocket.screen.scene.cursor = "nonsense"
    pocket.press("LEFT")
    gc.collect()
    assert "something broke" in pocket.text and not loader.loaded and not kind()


def test_a_load_that_fails_half_way_is_freed_too(monkeypatch):
    loader = Loader(gc.collect)
    monkeypatch.setitem(sys.modules, "gyges_core.prover", None)
    with pytest.raises(ImportError):
        loader.find("gyges_core.opponent.Thought")
    assert "gyges_core.engine.search" in loader.loaded
    loader.free(0)
    assert "gyges_core.engine.search" not in sys.modules


def test_no_module_is_loaded_while_an_earlier_copy_of_it_lives(switch_on, monkeypatch):
    copies, twice, again, find = {}, set(), set(), Loader.find

    def watched(loader, path):
        before = len(loader.loaded)
        found = find(loader, path)
        for name in loader.loaded[before:]:
            if name in copies:
                again.add(name)
                if copies[name]():
                    gc.collect()
                twice.update([name] if copies[name]() else [])
            for member in vars(sys.modules[name]).values():
                if (
                    inspect.isclass(member) or inspect.isfunction(member)
                ) and member.__module__ == name:
                    copies[name] = weakref.ref(member)
        return found

    monkeypatch.setattr(Loader, "find", watched)
    gc.freeze()  # so that collections are quick
    pocket, rng = switch_on(), random.Random(1)
    try:
        for label in ("Play", "Two players", "Lessons", "Puzzles", "More", "Play") * 3:
            pocket.go_home()
            pocket.choose(label)
            for _ in range(40):
                pocket.press(rng.choices(BUTTON_NAMES, (2, 1, 1, 1, 6, 1))[0])
                pocket.run(rng.choice((1, 700)))
    finally:
        gc.unfreeze()
    assert len(again) > 30 and not twice
