"""Puzzles, by their buttons, against the arena's solver."""

import pytest
from support import winning_move

from gyges_desktop.simulator.flash import Flash
from gyges_pocket.screens.learn.trainer import (
    COMES_BACK_AFTER,
    FIRST_PUZZLE_RATING,
    HOLD,
    STOP_THE_WIN,
    WIN_IN_THREE,
    WIN_IN_TWO,
    WIN_NOW,
    Trainer,
    puzzle_count,
    read_puzzle,
)
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import PUZZLES, Saves
from gyges_pocket.ui.scene import square_of

TURNS = {WIN_NOW: 1, WIN_IN_TWO: 2, WIN_IN_THREE: 3}


def open_puzzle(pocket, aim, streak=0):
    """The last of its kind, which comes up because it is due."""
    index = max(i for i in range(puzzle_count()) if read_puzzle(i).aim == aim)
    Progress(pocket.app.saves).save_puzzle_form([1000, 9, streak, streak, index, 0])
    pocket.choose("Puzzles", "Next puzzle")
    pocket.read_on()
    return index


def right_answers(solver, here, aim):
    return solver.wins(here, TURNS[aim]) if aim in TURNS else solver.safe(here, 1 + (aim == HOLD))


def solve(pocket, solver, aim):
    if aim == WIN_IN_THREE:
        pocket.play(read_puzzle(pocket.screen.number).answers[-1])
        aim = WIN_IN_TWO
    pocket.play(max(right_answers(solver, pocket.position, aim), key=str))
    if pocket.screen.picker:
        pocket.play(winning_move(pocket.position))


@pytest.mark.parametrize("aim", [WIN_NOW, STOP_THE_WIN, WIN_IN_TWO, WIN_IN_THREE, HOLD])
def test_a_puzzle_takes_any_right_answer_and_plays_out_its_solution(pocket, solver, aim):
    index = open_puzzle(pocket, aim)
    solve(pocket, solver, aim)
    told = pocket.caption
    pocket.restart()
    trainer = Trainer(pocket.app.saves)
    assert index in trainer.solved and trainer.streak == 1
    assert told == f"* Right! Your rating: {trainer.rating} (+{trainer.rating - 1000})"
    open_puzzle(pocket, aim)
    pocket.pause("Solution")
    *steps, last = pocket.read_on()
    assert steps and last.startswith("That was the solution. Your rating: ")


def test_a_wrong_answer_is_refuted_and_only_the_first_try_is_rated(pocket, solver):
    open_puzzle(pocket, STOP_THE_WIN)
    here = pocket.position
    pocket.play(min(set(here.legal_moves()) - solver.safe(here, 1), key=str))
    assert "They score like this" in pocket.text and pocket.screen.scene.path
    rating = Trainer(pocket.app.saves).rating
    assert pocket.caption.endswith(f"Your rating: {rating} ({rating - 1000})")
    pocket.press("A")
    solve(pocket, solver, STOP_THE_WIN)
    assert f"stays {rating}" in pocket.text and Trainer(pocket.app.saves).rating == rating < 1000


def test_in_win_now_nothing_marks_the_way_and_the_goal_takes_every_landing(pocket):
    open_puzzle(pocket, WIN_NOW)
    move = winning_move(pocket.position)
    pocket.take(move.start)
    pocket.press("UP", 2000)
    assert not pocket.screen.scene.choices and len(pocket.screen.scene.path) < 2
    pocket.press("A")
    assert pocket.caption.startswith("Not yet. First press @")


def test_giving_each_landing_is_taught_the_first_time_only(pocket):
    for pages in (2, 0):
        pocket.choose("Puzzles")
        pocket.set("Kind", "Win now")
        pocket.choose("Next puzzle")
        assert len(pocket.read_on()) == pages
        pocket.restart()


def test_other_puzzles_have_a_games_controls_and_none_of_its_marks(pocket):
    move = read_puzzle(open_puzzle(pocket, WIN_IN_TWO)).answers[0]
    pocket.take(move.start)
    assert not (pocket.screen.scene.choices or hasattr(pocket.screen.picker, "steps"))


def test_b_and_then_a_go_back_to_the_puzzle_at_no_cost(pocket):
    open_puzzle(pocket, STOP_THE_WIN)
    here = pocket.position
    pocket.press("B")
    assert "Hint rating -" in pocket.text
    pocket.press("A")
    assert pocket.position == here and Trainer(pocket.app.saves).rating == 1000


@pytest.mark.parametrize(
    ("kind", "aim"),
    [
        ("Win now", WIN_NOW),
        ("Stop the win", STOP_THE_WIN),
        ("Win in two", WIN_IN_TWO),
        ("Win in three", WIN_IN_THREE),
        ("Avoid a trap", HOLD),
    ],
)
def test_a_kind_can_be_chosen(pocket, kind, aim):
    pocket.choose("Puzzles")
    pocket.set("Kind", kind)
    pocket.choose("Next puzzle")
    assert read_puzzle(pocket.screen.number).aim == aim


def test_a_hint_gives_the_piece_and_then_the_end_and_breaks_the_streak(pocket):
    move = read_puzzle(open_puzzle(pocket, HOLD, streak=3)).answers[0]
    assert Trainer(pocket.app.saves).streak == 3
    pocket.pause("Hint")
    assert (
        square_of(pocket.screen.scene.cursor) == move.start and len(pocket.screen.scene.hints) == 1
    )
    pocket.pause("Another hint")
    assert [*map(square_of, pocket.screen.scene.hints)] == [move.start, move.end]
    assert Trainer(pocket.app.saves).streak == 0


def test_the_next_puzzle_fits_the_rating_and_a_failed_one_comes_back():
    saves, seen = Saves(Flash()), []
    for number in range(COMES_BACK_AFTER + 2):
        trainer = Trainer(saves)
        index = trainer.choose(number * 37)
        rating = read_puzzle(index).rating
        assert index in seen or abs(rating - trainer.rating) < 120
        trainer.record(index, trainer.change(rating, solved=number > 0), solved=number > 0)
        if number:
            Progress(saves).ticks(PUZZLES).add(index)
        seen.append(index)
    assert seen[0] == seen[-1] and len(set(seen)) == len(seen) - 1
    assert (
        trainer.streak == trainer.best == COMES_BACK_AFTER + 1
        and trainer.rating > FIRST_PUZZLE_RATING
    )


def test_a_hint_costs_less_than_the_solution_and_both_no_more_than_a_failure(switch_on):
    def rating_after(*help_):
        pocket = switch_on()
        open_puzzle(pocket, STOP_THE_WIN)
        for label in help_:
            pocket.pause(label)
            pocket.settle()
        return Trainer(pocket.app.saves).rating

    failed = rating_after("Solution")
    assert 1000 > rating_after("Hint") > rating_after("Hint", "Another hint") > failed
    assert rating_after("Hint", "Another hint", "Solution") == failed


@pytest.mark.parametrize("solved", [False, True])
def test_the_first_puzzles_have_few_pieces_and_the_later_ones_all(solved):
    saves, counts = Saves(Flash()), []
    for number in range(20):
        trainer = Trainer(saves)
        index = trainer.choose(number * 53)
        puzzle = read_puzzle(index)
        trainer.record(index, trainer.change(puzzle.rating, solved=solved), solved=solved)
        trainer.solved.add(index)
        counts.append(36 - puzzle.position.cells.count(0))
    assert max(counts[:6]) <= 5 and (12 in counts or not solved)
