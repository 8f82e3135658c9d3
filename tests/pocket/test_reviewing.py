"""A review, and the puzzles that come of it, by their buttons."""

import pytest
from support import DATA, START, conclude, game_of, winning_move

from gyges_core.board import NORTH, SOUTH
from gyges_core.coach.review import best_moves
from gyges_core.jobs import finish
from gyges_core.notation import format_board
from gyges_core.reading import parse_move
from gyges_desktop.records.reader import read_file
from gyges_desktop.simulator.circuit import Circuit
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.mistakes import TURNED, Mistakes
from gyges_pocket.storage.packing import pack_move
from gyges_pocket.storage.saves import NOTES, Saves
from tools.bench.verdicts import position_at

# South walks into a loss in two with the fourth move.
LOST = (START, "13x14=52 63x62=63 15-24 64x61=45 16-15 61x24=35 12x24=12 62x24=33 14x24=55 66-S")
LOST_IN_THREE = read_file(DATA / "coach" / "lost-in-three.txt").game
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
    assert pocket.text.startswith("You lost In 5 moves") and "Move 4 seems decisive" in pocket.text
    pocket.press("A")
    assert pocket.board == format_board(here.cells)
    assert pocket.read_on() == [
        "The game seems to have turned here, at move 4.",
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
    pocket.play(pocket.screen.review.better[6])
    praise, reason, *_ = pocket.read_on()
    assert praise == "* That seems to hold!" and reason.startswith("It ")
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
        assert pocket.caption == "The coach would start with this piece."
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
    assert sorted(pocket.screen.review.marks) == [0, 1] and "@ Mistake" in pocket.text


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
    assert max(review.standings) <= 100
    pocket.keys("LEFT LEFT LEFT LEFT")
    assert pocket.text.startswith("Move 4") and pocket.caption == "Turning point"


def test_a_press_that_comes_early_is_answered_when_the_mistake_is_found(after_a_loss):
    pocket = after_a_loss
    pocket.choose("More", "Your games", "You and Keen")
    pocket.point_at("Review")
    pocket.press("A", 3)
    pocket.press("A", 3)
    assert "Looking..." in pocket.text
    pocket.settle()
    assert pocket.caption == "The game seems to have turned here, at move 4."
    pocket.press("B")
    pocket.settle()
    assert "@ Mistake" in pocket.text


def test_a_turning_point_becomes_a_puzzle_until_it_is_solved(after_a_loss):
    pocket, here = after_a_loss, before_the_blunder()
    pocket.choose("Puzzles", "Your own mistakes")
    pocket.settle()
    assert pocket.position == here and "You lost from here" in pocket.text
    pocket.play(parse_move(here, "12x24=12"))
    pocket.restart()
    pocket.choose("Puzzles")
    assert "Your own mistakes 1 left" in pocket.text
    pocket.choose("Your own mistakes")
    pocket.play(pocket.screen.problem.answers[0])
    pocket.press("A")
    assert pocket.labels == ["Next puzzle", "Kind"]


def test_a_win_in_three_is_shown_move_by_move_with_a_defence(switch_on, solver):
    """It is North's mistake, so the board is turned round."""
    pocket = switch_on(shelved(LOST_IN_THREE, 0))
    pocket.choose("More", "Your games", "South and North", "Review")
    pocket.settle()
    pocket.press("A")
    here, captions = position_at(LOST_IN_THREE, 6), []
    for _ in range(4):
        pocket.press("A")
        pocket.settle()
        captions.append(pocket.caption)
        if len(captions) > 1:
            right = solver.safe(here, 1) if here.turn else solver.wins(here, 4 - len(captions) // 2)
            boards = {format_board(here.after(move).cells): move for move in right}
            here = here.after(boards[pocket.board[::-1]])
    assert captions == [
        "This allowed a win in three.",
        "They begin like this.",
        "If you hold out like this...",
        "This reply leaves you no defence.",
    ]
    assert not solver.safe(here, 1)


@pytest.mark.thorough
def test_the_puzzle_of_a_loss_in_three_refuses_other_moves_that_lose_so(switch_on, solver):
    pocket, here = switch_on(shelved(LOST_IN_THREE, 0)), position_at(LOST_IN_THREE, 5)
    pocket.choose("Puzzles", "Your own mistakes")
    pocket.settle()
    played, answer = LOST_IN_THREE.move_at(5), pocket.screen.problem.answers[0]
    assert pocket.position == here and not solver.wins(here.after(answer), 3)
    pocket.play(played)
    assert "what you played" in pocket.caption
    pocket.press("A")
    others = (
        m for m in sorted(solver.safe(here, 2), key=str) if here.after(m) != here.after(played)
    )
    pocket.play(next(move for move in others if solver.wins(here.after(move), 3)))
    assert pocket.caption == "This lets them score in three."
    pocket.press("A")
    pocket.play(answer)
    assert pocket.caption == "* That seems to hold! One mistake fewer."


def test_an_estimated_turning_point_takes_a_move_that_looks_about_as_good(switch_on):
    game = game_of(START, "13-23")
    game.resign(SOUTH)
    pocket = switch_on(shelved(game, 40))
    pocket.choose("Puzzles", "Your own mistakes")
    pocket.settle()
    assert "Your game turned here" in pocket.text
    options = finish(best_moves(game_of(START), 400, None))
    pocket.play([option.move for option in options if not option.turns][-1])
    assert "Another move looks better" in pocket.text
    pocket.press("A")
    answer = pocket.position.after(pocket.screen.problem.answers[0])
    pocket.play(next(move for move, _, _ in options if pocket.position.after(move) != answer))
    assert "seems to hold" in pocket.text


@pytest.mark.parametrize("solved", [0, 1])
def test_the_notes_of_an_earlier_release_are_reviewed_again(after_a_loss, solved):
    """Its first note had ply 0. Here it blamed ply 2, and perhaps ply 6 has been solved."""
    pocket, saves = after_a_loss, after_a_loss.app.saves
    notes = [1 << 12, 2 | TURNED << 10 | 1 << 13, pack_move(game_of(*LOST).move_at(2))]
    saves.put_table(saves.finished()[0] + NOTES, notes + [6 | 1 << 12] * solved)
    pocket.choose("Puzzles")
    assert "1 left" in pocket.text
    pocket.choose("Your own mistakes")
    pocket.settle()
    plies = [ply for _, ply, _ in Mistakes(pocket.app.saves).unsolved()]
    assert 2 not in plies and (6 in plies) != solved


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
