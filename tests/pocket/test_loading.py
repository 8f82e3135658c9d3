"""What is in memory when, and that nothing is ever there twice."""

import gc
import inspect
import random
import sys
import weakref

import pytest
from support import START, game_of, off_the_book

from gyges_core.reading import parse_move
from gyges_desktop.simulator.circuit import circuit_of
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.loader import _STAYING, Loader
from tools.pilot import glass

PASSING = ("gyges_core.", "gyges_pocket.screens.")
ALSO = ("picker", "scene", "board_view", "library", "packing", "unpacking", "progress", "mistakes")
WORDING = ("names", "endings")


def passing_modules():
    """Each one's name, its package, and its name in that."""
    for name in list(sys.modules):
        package, _, short = name.rpartition(".")
        also = name.startswith("gyges_pocket.") and short in ALSO + WORDING
        if (also or name.startswith(PASSING)) and name not in _STAYING:
            yield name, sys.modules.get(package, sys), short


@pytest.fixture(autouse=True)
def fresh_modules(monkeypatch):
    """Hides the copies that the tests have imported, so that the game must load its own."""
    for name, package, short in list(passing_modules()):
        monkeypatch.delattr(package, short, raising=False)
        monkeypatch.delitem(sys.modules, name)
    yield
    for name, package, short in list(passing_modules()):  # which no later test should meet
        vars(package).pop(short, None)
        del sys.modules[name]


THREATENED = ".....3/..1.../....2./....../....2./.3...."


def loaded(pocket):
    return {name.rpartition(".")[2] for name in pocket.app.loader.loaded}


def test_the_opponent_the_coach_and_the_menus_take_turns(pocket):
    off_the_book(pocket)
    assert {"playing", "picker"} <= loaded(pocket) and not {"search", "menu"} & loaded(pocket)
    pocket.enter(parse_move(pocket.position, "13-23"), 10)
    assert "search" in loaded(pocket) and not {"picker", "motion", "library"} & loaded(pocket)
    pocket.settle()
    assert {"search", "picker", "library"} <= loaded(pocket)
    pocket.press("B")
    assert {"playing", "menu"} <= loaded(pocket) and not {"search", "picker"} & loaded(pocket)
    pocket.point_at("Hint")
    pocket.press("A", 2)
    while "choice" not in loaded(pocket):
        assert pocket.screen.busy
        pocket.run(1)
    assert "search" in loaded(pocket) and not {"playing", "why"} & loaded(pocket)
    pocket.go_home()
    assert "title" in loaded(pocket) and not {"playing", "scene", "prover"} & loaded(pocket)


@pytest.mark.parametrize(("free", "stays"), [(40_000, True), (30_000, False)])
def test_the_opponent_stays_between_its_moves_only_if_there_is_room(pocket, free, stays):
    pocket.app.device.firmware.gc.mem_free = lambda: free if "search" in loaded(pocket) else 60_000
    pocket.new_game("Club")
    for ply in (2, 4):
        pocket.play_on(5)
        assert pocket.screen.match.game.ply == ply and ("search" in loaded(pocket)) == stays


@pytest.fixture
def cramped(pocket):
    """The Master thinks about its first reply, with too little memory for the board's code too."""
    pocket.app.device.firmware.gc.mem_free = lambda: 40_000
    off_the_book(pocket)
    pocket.enter(parse_move(pocket.position, "13-23"), 10)
    assert pocket.screen_name == "Thinking"
    return pocket


def test_with_little_memory_the_board_stays_in_sight_but_its_code_goes(cramped):
    assert "search" in loaded(cramped) and not {"playing", "board_view"} & loaded(cramped)
    assert glass.read_board(cramped.pixels(), 0)[0] == "123321/....../....../....../..1.../32.123"
    cramped.press("A", 10)  # it moves now
    cramped.settle()
    assert cramped.screen.picker and cramped.game.ply == 2 and "search" not in loaded(cramped)


@pytest.mark.parametrize(("level", "makes_way"), [("Keen", False), ("Club", True)])
def test_in_colour_the_board_makes_way_later_for_a_quick_opponent(switch_on, level, makes_way):
    pocket = switch_on(circuit_of("pico-lcd-1.3"))
    pocket.app.device.firmware.gc.mem_free = lambda: 50_000
    pocket.new_game(level)
    board = pocket.screen
    pocket.play(parse_move(pocket.position, "13-23"))
    assert pocket.game.ply == 2 and (pocket.screen is not board) == makes_way


def test_b_pauses_that_too_and_the_game_goes_on_afterwards(cramped):
    cramped.press("B")
    assert cramped.screen_name == "Pause" and cramped.game.ply == 1
    cramped.choose("Undo")
    cramped.settle()
    assert cramped.screen.picker and cramped.game.ply == 0


def hint_of(switch_on, free, keys):
    pocket = switch_on(game=game_of(THREATENED))
    pocket.app.device.firmware.gc.mem_free = lambda: free
    pocket.press("B")
    pocket.point_at("Hint")
    pocket.press("A", 2)
    while "choice" not in loaded(pocket):
        assert pocket.screen.busy
        pocket.run(1)
    assert ("board_screen" in loaded(pocket)) == (pocket.screen_name == "Hint") == (not free)
    assert glass.read_line(pocket.pixels(), 7).endswith("dotted line.")
    for key in keys:
        pocket.press(key, 5)
    pocket.settle()
    seen = pocket.pixels(), pocket.screen.hinted, pocket.screen.threat
    pocket.go_home()
    pocket.app.abandon()
    pocket.app.free()  # so that the next handheld loads its own code
    return seen


@pytest.mark.parametrize("keys", ["", "A", "B"])
def test_a_hint_is_the_same_with_little_memory(switch_on, keys):
    assert hint_of(switch_on, 40_000, keys) == hint_of(switch_on, None, keys)


def test_a_reply_that_was_not_yet_played_is_dropped_by_a_pause(pocket):
    pocket.new_game("Club")
    match, move = pocket.screen.match, parse_move(pocket.position, "13-23")
    match.game.push(move)
    reply = next(match.game.position.legal_moves())
    pocket.app.replace("play.playing.Play", match, (), (), reply, True)
    pocket.run(100)
    pocket.choose("Undo")
    pocket.settle()
    assert match.game.ply == 0 and pocket.screen.picker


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
