"""Clicks on the panel, which become presses."""

import random

import pytest
from support import START, endless_game, game_of

from gyges_core.board import NORTH, Move
from gyges_desktop.simulator.mouse import Mouse
from tools.pilot.panels import PANELS


def click(pocket, *points):
    for x, y in points:
        pocket.run(700)
        Mouse(pocket).click(x, y)
        pocket.run(100)


def square(row, column):
    """From the top left."""
    return 7 + 11 * column, 9 + 9 * row


def test_a_click_opens_a_menu_line_and_turns_a_choice_either_way(pocket):
    click(pocket, (90, 52), (20, 36))
    assert pocket.text.startswith("Settings")
    click(pocket, (100, 36))
    assert "Brightness < Full >" in pocket.text
    click(pocket, (103, 36))
    assert "Brightness < High >" in pocket.text


@pytest.mark.parametrize(("turn", "move"), [(0, Move(2, 3, 24)), (NORTH, Move(33, 32, 11))])
def test_three_clicks_replace_a_piece(switch_on, turn, move):
    pocket = switch_on(game=game_of(START, turn=turn))
    click(pocket, square(5, 2), square(5, 3), square(1, 0))
    assert pocket.game.move_at(0) == move


@pytest.mark.parametrize(
    ("panel", "left", "top", "tile", "menu"),
    [("240x240", 17, 27, 26, (220, 176)), ("160x128", 10, 26, 15, (150, 114))],
)
def test_clicks_work_on_a_colour_panel(switch_on, panel, left, top, tile, menu):
    pocket = switch_on(PANELS[panel](), game=game_of(START))
    click(pocket, menu)
    assert pocket.screen_name == "Pause"
    pocket.press("B")
    squares = ((5, 2), (5, 3), (1, 0))
    click(pocket, *((left + tile * column, top + tile * row) for row, column in squares))
    assert pocket.game.move_at(0) == Move(2, 3, 24)


def test_the_goal_the_signs_of_the_buttons_and_the_pause_menu_take_clicks(switch_on):
    pocket = switch_on(game=game_of("....../..2.../....../....../....../......"))
    click(pocket, (115, 60), (100, 20))
    assert pocket.screen_name == "Hint"
    click(pocket, (115, 60), square(1, 2), (60, 2))
    assert pocket.game.position.winner == 0


def test_placing_takes_a_click_on_its_row_only(pocket):
    pocket.new_game("A friend", rows="Place a whole row")
    click(pocket, (51, 20), (100, 12), (51, 54))
    assert bytes(pocket.match.placement().cells[:6]) == bytes((0, 0, 0, 0, 2, 0))


def test_a_click_on_the_reviews_graph_goes_to_that_move(switch_on):
    pocket = switch_on(game=endless_game(10))
    pocket.go_home()
    pocket.choose("More", "Your games", "Set position", "Review")
    click(pocket, (66, 30))
    assert pocket.screen.game.ply == 3
    click(pocket, (99, 30))
    assert pocket.screen.game.ply == 5


def test_a_click_on_a_portrait_chooses_that_opponent(pocket):
    pocket.choose("Play")
    click(pocket, (82, 12))
    assert "Play Club" in pocket.text


def test_the_cursor_follows_the_pointer_however_fast_it_moves(switch_on):
    pocket, rng = switch_on(game=game_of(START)), random.Random(1)
    pocket.take(2)
    for _ in range(60):
        row, column = rng.randrange(6), rng.randrange(6)
        Mouse(pocket).hover(*square(row, column))
        assert pocket.screen.scene.cursor == 6 * (6 - row) + column
