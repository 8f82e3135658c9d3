"""The board to study on, by its buttons."""

import re

import pytest
from support import START, game_of
from test_reviewing import LOST, open_review, shelved

from gyges_core.board import THREE_GOALS
from gyges_core.notation import format_board
from gyges_core.reading import parse_move
from gyges_pocket.ui.scene import tile_of, tiles_of


def from_the_review(pocket, back):
    open_review(pocket)
    pocket.keys("LEFT " * (back + 1) + "A")
    pocket.choose("Study the position")
    pocket.settle()


@pytest.fixture
def edited(switch_on):
    """A study of the position that the editor takes from a game."""

    def edited(*game, **options):
        pocket = switch_on(game=game_of(*game, **options))
        pocket.go_home()
        pocket.choose("More", "Set up a position")
        pocket.pause("Study the position")
        pocket.settle()
        return pocket

    return edited


def step(pocket, button):
    pocket.press(button)
    pocket.settle()


def test_each_of_the_best_three_is_written_and_drawn_and_can_be_played(edited, solver):
    pocket, here, moves = edited(START), game_of(START).position, []
    assert pocket.caption.startswith("Start ") and " look" in pocket.caption
    for rank in (1, 2, 3):
        step(pocket, "DOWN")
        label, written, *_ = pocket.caption.split()
        move, scene = parse_move(here, written), pocket.screen.scene
        assert label == f"{rank}/3" and scene.path == tiles_of(here.route(move))
        assert scene.hints == [tile_of(square) for square in move if square is not None]
        moves.append(move)
    assert len(set(moves)) == 3 and set(moves) <= solver.safe(here, 2)
    step(pocket, "A")
    assert pocket.board == format_board(here.after(moves[2]).cells)
    assert pocket.text.startswith("North") and pocket.caption.startswith(f"1. {written} ")


def test_any_move_can_be_made_for_either_side_and_taken_back(edited):
    pocket, game = edited(START), game_of(START)
    for text in ("14-15-35", "63-64x65=43"):
        step(pocket, "A")
        move = parse_move(game.position, text)
        pocket.steer(tile_of(move.start))
        assert text[:2] in pocket.text.split()
        pocket.play(move)
        game.push(move)
        assert pocket.caption.startswith(f"1. {text} ")
    for button, ply in (("LEFT", 1), ("LEFT", 0), ("LEFT", 0), ("RIGHT", 1)):
        step(pocket, button)
        game.seek(ply)
        assert pocket.board == format_board(game.position.cells)
    pocket.keys("A B")
    pocket.settle()
    assert pocket.caption.startswith("1. 14-15-35 ")
    step(pocket, "B")
    assert pocket.screen_name == "EditorMenu" and pocket.game.length == 0


def test_from_a_review_it_follows_the_game_to_its_end_and_leaves_that_alone(switch_on):
    pocket, said = switch_on(shelved(game_of(*LOST), 40)), []
    from_the_review(pocket, 3)
    for _ in range(4):
        said.append(re.search("[NT].*[^ ↓]", pocket.caption)[0])
        step(pocket, "RIGHT")
    assert said == ["North wins in 2", "North wins in 1", "North wins in 1", "The game is over."]
    pocket.keys("A DOWN LEFT LEFT LEFT LEFT")
    pocket.settle()
    pocket.keys("DOWN A B")
    assert pocket.screen_name == "Browsing" and pocket.screen.game.ply == 7
    assert pocket.screen.match.game.move_at(6) == game_of(*LOST).move_at(6)


@pytest.mark.parametrize("button", ["LEFT", "A", "B"])
def test_no_one_has_to_wait_for_its_thinking(switch_on, button):
    pocket = switch_on(shelved(game_of(*LOST), 40))
    from_the_review(pocket, 6)
    pocket.press("LEFT", 3)
    pocket.run(5)
    assert pocket.screen_name == "Searching"
    pocket.press(button, 3)
    pocket.settle()
    if button == "LEFT":
        assert pocket.screen.game.ply == 2
    else:
        assert pocket.is_choosing if button == "A" else pocket.screen_name == "Browsing"


def test_in_three_goals_a_goal_is_not_called_a_win(edited):
    pocket = edited("...232/....2./...3../..13../....../......", rules=THREE_GOALS)
    assert "South scores in 1" in pocket.caption
