import pytest
from hypothesis import given
from hypothesis import strategies as st

from gyges_core.ugi import Engine

WIN = "setpos data 000000/000000/000000/000000/002000/000000"


def talk(*lines):
    answers = []
    engine = Engine(answers.append)
    for line in lines:
        engine.handle(line)
    return answers


def test_the_greeting():
    assert talk("ugi", "isready\r\n", "", "newgame") == ["id name Gyges Pocket", "ugiok", "readyok"]


def test_moves_and_go():
    assert len(talk("setpos start", "moves")[0].split()) == 1 + 222
    assert talk(WIN, "go")[-1] == "bestmove 26|37"
    assert talk("setpos data " + "0" * 36, "moves", "go") == ["moves", "bestmove null"]


def test_beginner_rules_have_no_replacements():
    moves = talk("setoption rules beginner", "moves")[0].split()[1:]
    assert moves and all(move.count("|") == 1 for move in moves)


def test_a_seed_repeats_a_run_whose_games_differ():
    games = ["setoption level 3", "setoption seed 7", *["newgame", "go"] * 6]
    assert talk(*games) == talk(*games)
    assert len({line for line in talk(*games) if line.startswith("bestmove")}) > 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "unknown command 'dance'"),
        ("go fast", "nothing may follow"),
        ("setoption level 7", "from 1 to 6"),
        ("setoption level ²", "from 1 to 6"),
        ("setoption seed x", "whole number"),
        ("setoption rules chess", "full or beginner"),
        ("setoption hash 1", "unknown option"),
        ("setpos data 123", "six rows"),
        ("setpos data " + "1" * 36, "four of a kind"),
        ("setpos data 000000/000000/00x000/000000/000000/000000", "six rows"),
        ("go " * 200, "at most 256"),
    ],
)
def test_a_bad_line_names_its_cause_and_changes_nothing(line, cause):
    answers = talk(WIN, line, "go")
    assert answers[0].startswith("info string error") and cause in answers[0]
    assert answers[-1] == "bestmove 26|37"


WORDS = ["setpos", "data", "setoption", "level", "seed", "rules", "1", "-", "0" * 35 + "3", "moves"]


@given(st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=9), max_size=4), max_size=6))
def test_it_survives_fuzzing(lines):
    answers = talk(*map(" ".join, lines), "isready")
    assert answers[-1] == "readyok"
    assert all(line.startswith(("info string error: ", "moves")) for line in answers[:-1])
