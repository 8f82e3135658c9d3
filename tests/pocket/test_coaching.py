"""The hint, the warning, the review and puzzles, by their buttons, against the arena's solver."""

import pytest
from support import START, conclude, game_of, winning_move

from gyges_core.board import NORTH, scores
from gyges_core.notation import format_board
from gyges_core.reading import parse_move
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.flash import Flash
from gyges_pocket.screens.learn import puzzle_file
from gyges_pocket.screens.learn.puzzle_file import (
    HOLD,
    STOP_THE_WIN,
    WIN_IN_THREE,
    WIN_IN_TWO,
    WIN_NOW,
)
from gyges_pocket.screens.learn.trainer import COMES_BACK_AFTER, FIRST_PUZZLE_RATING, Trainer
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.mistakes import TURNED, Mistakes
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import PUZZLES, Saves
from gyges_pocket.ui.scene import square_of

THREATENED = ".....3/..1.../....2./....../....2./.3...."
# South walks into a loss in two with the fourth move.
LOST = (
    "321123/....../....../....../....../321123",
    "13x14=52 63x62=63 15-24 64x61=45 16-15 61x24=35 12x24=12 62x24=33 14x24=55 66-S",
)
TURNS = {WIN_NOW: 1, WIN_IN_TWO: 2, WIN_IN_THREE: 3}


@pytest.fixture
def after_a_loss(switch_on):
    circuit, game = Circuit(), game_of(*LOST)
    match = Match(game.start, 40)
    match.game = game
    conclude(Saves(circuit.flash), match)
    return switch_on(circuit)


def before_the_blunder():
    game = game_of(*LOST)
    game.seek(6)
    return game.position


def captions(pocket):
    """Steps through a verdict as it is played out."""
    seen = []
    while pocket.screen_name == "Why":
        pocket.settle()
        seen.append(pocket.text.split("&Back ")[1])
        pocket.press("A")
    return seen


def test_the_threat_is_three_presses_away(switch_on):
    pocket = switch_on(game=game_of(THREATENED))
    pocket.keys("B RIGHT A")
    pocket.settle()
    assert "threaten to score" in pocket.text and square_of(pocket.screen.scene.path[-1]) == 36
    pocket.press("A")
    pocket.play(parse_move(pocket.position, "12-15"))
    pocket.keys("B RIGHT A")
    pocket.settle()
    assert "cannot score" in pocket.text


def test_a_hint_tells_what_is_going_on_then_the_piece_then_the_move_and_why(switch_on, solver):
    pocket = switch_on(game=game_of(THREATENED))
    here = pocket.position
    pocket.keys("B UP A")
    assert "They threaten" in pocket.text and pocket.screen.scene.cursor < 0
    pocket.press("A")
    pocket.settle()
    assert square_of(pocket.screen.scene.cursor) == 1 and pocket.board == THREATENED
    pocket.press("A")
    pocket.settle()
    move = pocket.screen.advice.move
    assert "Stops the threat" in pocket.text and move in solver.safe(here, 2)
    pocket.press("A")
    assert captions(pocket)[:2] == ["This was the threat", "This stops it"]
    pocket.press("B")
    pocket.settle()
    scene = pocket.screen.scene
    assert square_of(scene.cursor) == move.start and move.end in map(square_of, scene.marks)
    assert pocket.game.ply == 0


def test_the_warning_shows_the_route_before_the_move_is_played(switch_on):
    pocket = switch_on(game=game_of(THREATENED))
    pocket.pause("Settings", "Warn of a loss")
    pocket.keys("B B")
    pocket.enter(parse_move(pocket.position, "12-13"))
    pocket.keys("A " * 20)
    assert "Careful" in pocket.text and square_of(pocket.screen.scene.path[-1]) == 36
    pocket.press("B")
    assert square_of(pocket.screen.scene.cursor) == 1 and pocket.game.ply == 0
    pocket.enter(parse_move(pocket.position, "12-13"))
    pocket.settle()
    pocket.afresh()
    assert pocket.game.ply == 1


def test_a_review_names_each_move_jumps_to_the_turning_point_and_lets_one_try_again(
    after_a_loss, solver
):
    pocket, here = after_a_loss, before_the_blunder()
    pocket.choose("Games", "v Keen", "Review, or play on")
    assert pocket.text.startswith("Keen") and "5. 66-S" in pocket.text
    graph = pocket.circuit.oled.pixels()[48 * 128 :]
    pocket.settle()
    assert sum(pocket.circuit.oled.pixels()[48 * 128 :]) > sum(graph) + 60
    pocket.press("UP")
    assert pocket.text.startswith("You") and "4. 12x24=12 Turning point" in pocket.text
    pocket.press("A")
    pocket.choose("Was this move good?")
    pocket.settle()
    assert "Allowed a win in two" in pocket.text
    pocket.press("A")
    assert any("no defence" in caption for caption in captions(pocket))
    pocket.keys("B A")
    pocket.choose("Try it again")
    pocket.play(parse_move(here, "12x24=12"))
    assert "no defence" in pocket.text
    pocket.confirm()
    pocket.play(min(solver.safe(here, 2), key=str))
    assert "good move" in pocket.text and pocket.game.outcome() == NORTH


def test_a_turning_point_becomes_a_puzzle_until_it_is_solved(after_a_loss, solver):
    pocket, here = after_a_loss, before_the_blunder()
    pocket.choose("Puzzles", "From your games")
    pocket.settle()
    assert pocket.position == here and "You lost from here" in pocket.text
    pocket.play(parse_move(here, "12x24=12"))
    pocket.restart()
    pocket.choose("Puzzles")
    assert "From your games 1" in pocket.text
    pocket.choose("From your games")
    pocket.play(max(solver.safe(here, 2), key=str))
    pocket.confirm()
    assert "(From your games) none" in pocket.text


def test_a_review_can_be_stepped_through_and_covered_while_it_is_being_worked_out(after_a_loss):
    pocket = after_a_loss
    pocket.choose("Games", "v Keen")
    pocket.point_at("Review, or play on")
    pocket.press("A", 5)
    reviewing, length = pocket.screen, pocket.screen.game.ply
    while not reviewing.review.progress:
        pocket.run(1)
    for button in ("LEFT", "A", "B", "LEFT"):
        pocket.press(button, 3)
    pocket.run(10)
    assert reviewing.review.progress < 100 and reviewing.game.ply == length - 2
    assert pocket.board == format_board(reviewing.game.position.cells)
    pocket.settle()
    assert reviewing.review.turning_point and None not in reviewing.review.worths


def test_an_estimated_turning_point_takes_only_the_moves_that_the_review_left(after_a_loss, solver):
    pocket, here = after_a_loss, before_the_blunder()
    good, other = sorted(solver.safe(here, 2), key=str)[:2]
    saves = pocket.app.saves
    Mistakes(saves).note(saves.finished()[0], [(6, TURNED, [good])])
    pocket.choose("Puzzles", "From your games")
    pocket.play(other)
    assert "another looks better" in pocket.text
    pocket.confirm()
    pocket.play(good)
    assert "Right!" in pocket.text


def open_puzzle(pocket, aim):
    """The last of its kind, which comes up because it is due."""
    index = max(i for i in range(puzzle_file.count()) if puzzle_file.read(i).aim == aim)
    Progress(pocket.app.saves).save_puzzle_form([1000, 9, 0, 0, index, 0])
    pocket.choose("Puzzles", "Next puzzle")
    return index


def right_answers(solver, here, aim):
    return solver.wins(here, TURNS[aim]) if aim in TURNS else solver.safe(here, 1 + (aim == HOLD))


def solve(pocket, solver, aim):
    if aim == WIN_IN_THREE:
        pocket.play(puzzle_file.read(pocket.screen.index).answers[-1])
        aim = WIN_IN_TWO
    pocket.play(max(right_answers(solver, pocket.position, aim), key=str))
    if pocket.screen.picker:
        pocket.play(winning_move(pocket.position))


@pytest.mark.parametrize("aim", [WIN_NOW, STOP_THE_WIN, WIN_IN_TWO, WIN_IN_THREE, HOLD])
def test_a_puzzle_takes_any_right_answer_and_plays_out_its_solution(pocket, solver, aim):
    index = open_puzzle(pocket, aim)
    solve(pocket, solver, aim)
    assert "Right! Rating" in pocket.text and "Streak 1" in pocket.text
    pocket.restart()
    trainer = Trainer(Progress(pocket.app.saves))
    assert index in trainer.solved and trainer.rating >= 1000
    open_puzzle(pocket, aim)
    pocket.pause("Play the solution")
    pocket.settle()
    assert captions(pocket) and "That was the solution" in pocket.text


def test_a_wrong_answer_is_refuted_and_only_the_first_try_is_rated(pocket, solver):
    open_puzzle(pocket, STOP_THE_WIN)
    here = pocket.position
    pocket.play(min(set(here.legal_moves()) - solver.safe(here, 1), key=str))
    assert "They score like this" in pocket.text and pocket.screen.scene.path
    rating = Trainer(Progress(pocket.app.saves)).rating
    pocket.confirm()
    solve(pocket, solver, STOP_THE_WIN)
    assert (
        "come back" in pocket.text and Trainer(Progress(pocket.app.saves)).rating == rating < 1000
    )


def test_in_a_puzzle_nothing_marks_the_way_and_the_goal_takes_every_landing(pocket):
    open_puzzle(pocket, WIN_NOW)
    move = winning_move(pocket.position)
    pocket.take(move.start)
    pocket.press("UP", 2000)
    assert not pocket.screen.scene.choices and len(pocket.screen.scene.path) < 2
    pocket.press("A")
    assert "No run of" in pocket.text and scores(move)


def test_a_hint_gives_the_piece_and_then_the_end_and_breaks_the_streak(pocket):
    move = puzzle_file.read(open_puzzle(pocket, HOLD)).answers[0]
    pocket.pause("Hint")
    assert square_of(pocket.screen.scene.cursor) == move.start and not pocket.screen.scene.marks
    pocket.pause("Another hint")
    assert [*map(square_of, pocket.screen.scene.marks)] == [move.end]
    assert Trainer(Progress(pocket.app.saves)).rating < 1000


def test_the_next_puzzle_fits_the_rating_and_a_failed_one_comes_back():
    progress, seen = Progress(Saves(Flash())), []
    for number in range(COMES_BACK_AFTER + 2):
        trainer = Trainer(progress)
        index = trainer.choose(number * 37)
        rating = puzzle_file.read(index).rating
        assert index in seen or abs(rating - trainer.rating) < 120
        trainer.record(index, rating, number > 0)
        if number:
            progress.ticks(PUZZLES).add(index)
        seen.append(index)
    assert seen[0] == seen[-1] and len(set(seen)) == len(seen) - 1
    assert (
        trainer.streak == trainer.best == COMES_BACK_AFTER + 1
        and trainer.rating > FIRST_PUZZLE_RATING
    )


@pytest.mark.parametrize(("level", "puzzles"), [(0, 2), (10, 1)])
def test_missed_wins_become_puzzles_unless_they_were_the_opponents(switch_on, level, puzzles):
    game = game_of("....../..2.../....../..2.../....../..2..1", "16-26 53-55")
    game.agree_draw()
    circuit, match = Circuit(), Match(game.start, level)
    match.game = game
    conclude(Saves(circuit.flash), match)
    pocket = switch_on(circuit)
    pocket.choose("Puzzles", "From your games")
    pocket.settle()
    assert "You missed a win" in pocket.text
    assert len(Mistakes(pocket.app.saves).unsolved()) == puzzles
    pocket.play(winning_move(pocket.position))
    assert len(Mistakes(pocket.app.saves).unsolved()) == puzzles - 1


def test_the_search_for_mistakes_goes_past_a_clean_game_and_a_damaged_one(switch_on):
    circuit = Circuit()
    saves = Saves(circuit.flash)
    missed = game_of("....../..2.../....../..2.../....../..2..1", "16-26 53-55")
    for game in (missed, game_of(START), game_of(START)):
        game.agree_draw()
        match = Match(game.start)
        match.game = game
        conclude(saves, match)
    latest, _, oldest = saves.finished()
    saves.journal.put([(latest, [bytes(saves.journal.get(latest)[:4])])])
    pocket = switch_on(circuit)
    pocket.choose("Puzzles", "From your games")
    pocket.settle()
    assert "You missed a win" in pocket.text
    assert {entry for entry, _, _ in Mistakes(pocket.app.saves).unsolved()} == {oldest}
