"""Lessons, puzzles, the coach, review and the editor."""

import importlib
import sys

import pytest
from support import game_of, position

from gyges_core.board import NORTH, THREE_GOALS, scores
from gyges_core.reading import parse_move
from gyges_core.tactics import Prover, finish, threat, winning_move
from gyges_pocket.storage import saves

ANSWERS = [
    "25-35",
    "13-34",
    "12-54",
    "16-23",
    "33-N",
    "13x23=55",
    "23-33",
    "13-N",
    "12-N",
    "13-22-32",
    "23-31",
    "12x42=22",
]
THREATENED = "....../...3../.2..1./....../.3..../..2..."


def screen_module(name):
    return importlib.import_module("gyges_pocket.screens." + name)


def right_answers(aim, here):
    moves, prover = list(here.legal_moves()), Prover()
    if aim == "score":
        return [move for move in moves if scores(move)]
    assert not winning_move(here)
    judge = prover.goal if aim == "defend" else prover.defence
    return [move for move in moves if not finish(judge(here.after(move)))]


def answer(pocket, move):
    pocket.play(move)
    if "Now win" in pocket.text:
        pocket.play(winning_move(pocket.position))


def test_the_first_start_offers_lessons_and_each_is_solved_by_buttons(pocket):
    pocket.press("A")
    pocket.choose("Learn first")
    assert len(pocket.screen.items) == len(ANSWERS)
    pocket.press("A")
    for text in ANSWERS:
        pocket.press("A")
        answer(pocket, parse_move(pocket.position, text))
        assert "Right!" in pocket.text, text
        pocket.keys("A A")
    assert pocket.screen_name == "NewGame"
    pocket.restart()
    pocket.choose("Lessons")
    assert pocket.text.count("*") == len(ANSWERS)


@pytest.mark.parametrize(
    ("lesson", "choices", "reason"),
    [
        ("The shore", [15], "not on your shore"),
        ("The shore", [10, 9], "not the marked square"),
        ("Steps", [2, 26], "one step a ring"),
        ("Borders", [2, 8], "border twice"),
        ("Replacing", [2, 8, 35], "behind the opponent's shore"),
        ("Blocked", [0], "blocked"),
        ("Defending", [2, 4], "They score"),
        ("Two threats", [8, 0], "They"),
    ],
)
def test_a_wrong_try_is_answered_with_the_reason(pocket, lesson, choices, reason):
    pocket.choose("Lessons", lesson)
    pocket.press("A")
    for choice in choices:
        pocket.steer(choice)
        pocket.press("A")
    pocket.settle()
    assert reason in pocket.text and not pocket.app.saves.get(saves.LESSONS)


def test_all_prose_fits_its_page(pocket):
    wrap = pocket.app.canvas.wrap
    for lesson in screen_module("lessons").each_lesson():
        assert len(wrap(lesson["task"], 54)) <= 5
        assert all(len(wrap(lesson[part], 128)) <= 5 for part in ("says", "hint", "after"))
    assert all(len(wrap(text, 128)) <= 6 for _, text in screen_module("rules").PAGES)


def test_every_puzzle_is_proved(pocket):
    puzzles = screen_module("puzzles")
    boards = set()
    for index in range(puzzles.count()):
        aim, here = puzzles.read(index)
        here.validate()
        boards.add(here)
        assert aim != "defend" or threat(here)
        assert 0 < len(right_answers(aim, here)) <= len(list(here.legal_moves())) / 4, index
    assert len(boards) == puzzles.count() >= 120


@pytest.mark.parametrize("aim", ["score", "defend", "force"])
def test_a_puzzle_refutes_a_wrong_answer_and_takes_any_right_one(pocket, aim):
    pocket.choose("Puzzles")
    read = screen_module("puzzles").read
    index = next(i for i in range(144) if read(i)[0] == aim and len(right_answers(*read(i))) > 1)
    pocket.keys("DOWN " * (index // 24) + "RIGHT " * (index % 24) + "A")
    here = pocket.position
    right = right_answers(aim, here)
    pocket.play(next(move for move in here.legal_moves() if move not in right))
    assert "Again" in pocket.text and pocket.screen.scene.route
    assert not pocket.app.saves.is_done(saves.PUZZLES, index)
    pocket.press("A")
    for move in (right[0], right[-1]):
        answer(pocket, move)
        assert "Right!" in pocket.text
        pocket.keys("B A")
    pocket.restart()
    assert pocket.app.saves.is_done(saves.PUZZLES, index)


def test_screens_load_when_opened_and_unload_when_closed(pocket):
    pocket.choose("Puzzles")
    assert "gyges_pocket.screens.challenge" in sys.modules
    pocket.press("B")
    assert [name for name in sys.modules if ".screens." in name] == ["gyges_pocket.screens.title"]


def test_the_threat_is_shown_and_a_hint_leads_the_cursor_to_a_parry(switch_on):
    pocket = switch_on(game=game_of(THREATENED))
    pocket.press("B")
    pocket.choose("Show threat")
    pocket.settle()
    assert pocket.screen.scene.route[-1] == 36
    pocket.keys("A B")
    pocket.choose("Hint")
    pocket.settle()
    while not pocket.game.ply:
        pocket.press("A")
    assert not winning_move(pocket.game.position)


def test_the_warning_shows_the_route_before_the_move_is_played(switch_on):
    pocket = switch_on(game=game_of(THREATENED))
    pocket.press("B")
    pocket.choose("Settings", "Warn of a loss")
    pocket.keys("B B")
    pocket.enter(parse_move(pocket.position, "13-15"))
    assert pocket.screen.scene.route[-1] == 36 and pocket.game.ply == 0
    pocket.press("B")
    assert pocket.screen_name == "Play" and pocket.game.ply == 0
    pocket.keys("A A")
    assert pocket.game.ply == 1


def test_review_steps_finds_the_last_chance_and_plays_on(switch_on):
    pocket = switch_on(game=game_of("....../..2.../....../....../.2..../..2.3.", "13-33 53-S"))
    pocket.settle()
    pocket.choose("Review")
    pocket.press("LEFT")
    assert "1/2" in pocket.text
    pocket.press("A")
    pocket.choose("Find the last chance")
    pocket.settle()
    assert pocket.screen.game.ply == 0 and not winning_move(pocket.screen.scene.position)
    assert pocket.game.outcome() == NORTH
    pocket.press("A")
    pocket.choose("Play on from here")
    assert pocket.position == pocket.game.start


def test_the_editor_carries_a_position_into_an_uncounted_game(pocket):
    pocket.choose("Editor")
    pocket.press("B")
    pocket.choose("Clear the board")
    pocket.keys("A RIGHT A A UP A A A B")
    pocket.set("North is", "A friend")
    pocket.set("To move", "North")
    pocket.choose("Play")
    assert pocket.position == position("....../....../....../....../.3..../12....", NORTH)
    assert not pocket.app.saves.match().rated


def test_the_editor_sets_waiting_pieces_and_the_score(pocket):
    pocket.choose("Editor")
    pocket.press("B")
    pocket.set("Rules", "Full, 3 goals")
    pocket.choose("Clear the board")
    pocket.keys("DOWN A RIGHT A A A A A A B")  # the fifth 1 does not exist, so it starts again
    pocket.choose("Play")
    here = pocket.position
    assert (here.rules, here.goals, here.homes[:3]) == (THREE_GOALS, b"\0\1", b"\1\0\0")
