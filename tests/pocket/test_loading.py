"""One screen at a time: the way back, a search's standing picture, and what is in memory when."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import START, game_of, off_the_book

from gyges_core.reading import parse_move
from gyges_desktop.simulator.circuit import circuit_of
from gyges_pocket import FOLDER, screens
from gyges_pocket.screen import Screen
from tools.pilot import glass
from tools.pilot.errands import screen_names


def test_each_name_in_the_lists_can_be_loaded(pocket):
    loader, listing = pocket.app.loader, Path(FOLDER, "searches.pyi").read_text()
    assert all(issubclass(loader.screen(name), Screen) for name in screen_names())
    assert all(callable(loader.search(name)) for name in re.findall(r" as (\w+)", listing))
    with pytest.raises(ImportError, match="Plya is not in screens/__init__.pyi"):
        loader.screen(screens.Plya)


def test_the_way_back_makes_each_screen_afresh_with_the_same_line_lit(pocket):
    pocket.choose("More")
    more = pocket.screen
    pocket.choose("Settings")
    pocket.press("B")
    assert pocket.screen is not more and pocket.labels[pocket.screen.index] == "Settings"
    pocket.press("B")
    assert pocket.labels[pocket.screen.index] == "More"


def test_the_cursor_is_where_it_was_after_the_pause_menu(switch_on):
    pocket = switch_on(game=game_of(START))
    pocket.keys("UP UP LEFT")
    before = pocket.pixels()
    pocket.keys("B B")
    assert pocket.pixels() == before


@pytest.fixture
def searching(pocket):
    """The Master thinks about its first reply."""
    off_the_book(pocket)
    pocket.enter(parse_move(pocket.position, "13-23"), 10)
    assert pocket.screen_name == "Searching"
    return pocket


def test_the_picture_stands_during_a_search_and_a_has_it_move_now(searching):
    board = glass.read_board(searching.pixels())[0]
    assert board == "123321/....../....../....../..1.../32.123"
    searching.press("LEFT", 2)
    assert searching.screen_name == "Searching"
    searching.press("A", 10)
    searching.settle()
    assert searching.screen.picker and searching.game.ply == 2


def test_b_stops_a_search_and_reaches_the_screen_that_asked_for_it(searching):
    searching.press("B")
    assert searching.screen_name == "Pause" and searching.game.ply == 1
    searching.choose("Undo")
    searching.settle()
    assert searching.screen.picker and searching.game.ply == 0


def test_an_answer_that_was_not_yet_taken_is_dropped_by_a_change_of_screen(searching):
    app, match = searching.app, searching.app.places[-1].args[0]
    app.answer("reply", next(match.game.position.legal_moves()))
    app.open(screens.Rules)
    assert not app.answers


@pytest.mark.parametrize("handheld", ["pico-oled", "picopad"])
def test_a_search_leaves_no_trace_in_the_picture(switch_on, handheld):
    pocket = switch_on(circuit_of(handheld))
    off_the_book(pocket)
    pocket.play(parse_move(pocket.position, "13-23"))
    after = pocket.pixels()
    pocket.keys("B B")  # which draws it all afresh
    assert pocket.pixels() == after


def test_code_is_really_freed():
    """In an interpreter of its own, since the tests hold the game's modules."""
    program = Path(__file__).with_name("freeing.py")
    subprocess.run([sys.executable, program], cwd=Path(__file__).parents[2], check=True)
