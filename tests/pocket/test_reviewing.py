"""A review, and the puzzles that come of it, by their buttons."""

import pytest
from support import START, conclude, game_of, winning_move

from gyges_core.board import NORTH, SOUTH
from gyges_core.notation import format_board
from gyges_core.reading import parse_move
from gyges_desktop.simulator.circuit import Circuit
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.mistakes import TURNED, Mistakes
from gyges_pocket.storage.saves import Saves

# South walks into a loss in two with the fourth move.
LOST = (START, "13x14=52 63x62=63 15-24 64x61=45 16-15 61x24=35 12x24=12 62x24=33 14x24=55 66-S")
MISSED = ("....../..2.../....../..2.../....../..2..1", "16-26 53-55")


def shelved(game, level):
    circuit, match = Circuit(), Match(game.start, level)
    match.game = game
    conclude(Saves(circuit.flash), match)
    return circuit


@pytest.fixture
def after_a_loss(switch_on):
    return switch_on(shelved(game_of(*LOST), 40))


def before_the_blunder():
    game = game_of(*LOST)
    game.seek(6)
    return game.position


def open_review(pocket):
    pocket.choose("More", "Your games", "You and Keen", "Review")
    pocket.settle()


def test_it_opens_on_a_summary_and_a_walks_through_the_mistake(after_a_loss, solver):
    pocket, here = after_a_loss, before_the_blunder()
    open_review(pocket)
    assert pocket.text.startswith("You lost In 5 moves") and "One mistake found" in pocket.text
    pocket.press("A")
    assert pocket.board == format_board(here.cells)
    assert pocket.read_on() == [
        "This was the board before move 4.",
        "This allowed a win in two.",
        "This reply leaves you no defence.",
        "It threatens this goal, and no move is safe.",
    ]
    assert pocket.caption.startswith("Find a better move") and pocket.position == here
    pocket.play(parse_move(here, "12x24=12"))
    assert pocket.caption == "That is what you played in the game."
    pocket.press("A")
    pocket.play(min(solver.safe(here, 1) - solver.safe(here, 2), key=str))
    assert pocket.caption == "This leaves you no defence."
    pocket.press("A")
    pocket.play(min(solver.safe(here, 2), key=str))
    praise, reason, *_ = pocket.read_on()
    assert praise == "* Yes, that is better!" and reason.startswith("It ")
    assert pocket.screen_name == "Reviewing" and pocket.game.outcome() == NORTH


def test_b_gives_the_answer_and_the_walk_can_be_taken_again(after_a_loss, solver):
    pocket, here = after_a_loss, before_the_blunder()
    open_review(pocket)
    safe = {format_board(here.after(move).cells) for move in solver.safe(here, 2)}
    for _ in range(2):
        pocket.press("A")
        pocket.read_on()
        pocket.press("B")
        pocket.settle()
        assert pocket.caption == "The answer begins with this piece."
        pocket.press("A")
        pocket.settle()
        assert pocket.board in safe
        pocket.read_on()
        assert pocket.screen_name == "Reviewing"


def test_only_the_players_own_mistakes_are_counted(switch_on):
    game = game_of(*MISSED)
    game.resign(SOUTH)
    pocket = switch_on(shelved(game, 40))
    open_review(pocket)
    assert sorted(pocket.screen.review.marks) == [0, 1] and "One mistake" in pocket.text


def test_the_moves_can_be_stepped_through_before_it_is_worked_out(after_a_loss):
    pocket = after_a_loss
    pocket.choose("More", "Your games", "You and Keen")
    pocket.point_at("Review")
    pocket.press("A", 5)
    review = pocket.app.state.review
    for button in ("LEFT", "LEFT", "A", "B", "LEFT", "LEFT"):
        pocket.press(button, 3)
    pocket.run(10)
    assert review.progress < 100 and pocket.screen.game.ply == 7
    assert pocket.board == format_board(pocket.screen.game.position.cells)
    pocket.press("B")
    pocket.settle()
    assert max(review.worths) <= 100
    pocket.keys("LEFT LEFT LEFT LEFT")
    assert pocket.text.startswith("You") and "Move 4 Turning point" in pocket.text


def test_a_press_that_comes_early_is_answered_when_the_mistake_is_found(after_a_loss):
    pocket = after_a_loss
    pocket.choose("More", "Your games", "You and Keen")
    pocket.point_at("Review")
    pocket.press("A", 3)
    pocket.press("A", 3)
    assert "Looking..." in pocket.text
    pocket.settle()
    assert pocket.caption == "This was the board before move 4."
    pocket.press("B")
    pocket.settle()
    assert "One mistake found" in pocket.text


def test_a_turning_point_becomes_a_puzzle_until_it_is_solved(after_a_loss, solver):
    pocket, here = after_a_loss, before_the_blunder()
    pocket.choose("Puzzles", "Your own mistakes")
    pocket.settle()
    assert pocket.position == here and "You lost from here" in pocket.text
    pocket.play(parse_move(here, "12x24=12"))
    pocket.restart()
    pocket.choose("Puzzles")
    assert "Your own mistakes 1 left" in pocket.text
    pocket.choose("Your own mistakes")
    pocket.play(max(solver.safe(here, 2), key=str))
    pocket.press("A")
    assert pocket.labels == ["Next puzzle", "Kind"]


def test_an_estimated_turning_point_takes_only_the_moves_that_the_review_left(after_a_loss, solver):
    pocket, here = after_a_loss, before_the_blunder()
    good, other = sorted(solver.safe(here, 2), key=str)[:2]
    saves = pocket.app.saves
    Mistakes(saves).note(saves.finished()[0], [(6, TURNED, [good])])
    pocket.choose("Puzzles", "Your own mistakes")
    pocket.play(other)
    assert "Another move looks better" in pocket.text
    pocket.press("A")
    pocket.play(good)
    assert "Right!" in pocket.text


@pytest.mark.parametrize(("level", "puzzles"), [(0, 2), (10, 1)])
def test_missed_wins_become_puzzles_unless_they_were_the_opponents(switch_on, level, puzzles):
    game = game_of(*MISSED)
    game.agree_draw()
    pocket = switch_on(shelved(game, level))
    pocket.choose("Puzzles", "Your own mistakes")
    pocket.settle()
    assert "You missed a win" in pocket.text
    assert len(Mistakes(pocket.app.saves).unsolved()) == puzzles
    pocket.play(winning_move(pocket.position))
    assert len(Mistakes(pocket.app.saves).unsolved()) == puzzles - 1


def test_the_search_for_mistakes_goes_past_a_clean_game_and_a_damaged_one(switch_on):
    circuit = Circuit()
    saves = Saves(circuit.flash)
    missed = game_of(*MISSED)
    for game in (missed, game_of(START), game_of(START)):
        game.agree_draw()
        match = Match(game.start)
        match.game = game
        conclude(saves, match)
    latest, _, oldest = saves.finished()
    saves.journal.put([(latest, [bytes(saves.journal.get(latest)[:4])])])
    pocket = switch_on(circuit)
    pocket.choose("Puzzles", "Your own mistakes")
    pocket.settle()
    assert "You missed a win" in pocket.text
    assert {entry for entry, _, _ in Mistakes(pocket.app.saves).unsolved()} == {oldest}
