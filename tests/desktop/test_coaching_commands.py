"""`gyges review` and `gyges analyse`, as they are typed. test_page.py has the page."""

import re

import pytest
from support import DATA, START, game_of

from gyges_core.board import NORTH
from gyges_core.coach.facts import Option
from gyges_core.notation import record_lines
from gyges_core.reading import parse_move
from gyges_desktop.cli import main
from gyges_desktop.coaching import progress
from gyges_desktop.records.reader import read_file
from tools.arena.solver import Solver
from tools.bench.verdicts import is_true, losing_ply, position_at

LOST = DATA / "coach" / "contradicts-itself.txt"
BEGINNERS = DATA / "coach" / "beginners.txt"


@pytest.fixture
def run(capsys, tmp_path):
    """A command's lines, for a file or for a game."""

    def run(command, record, *options):
        file = record
        if hasattr(record, "ply"):
            (file := tmp_path / "game.txt").write_text("\n".join(record_lines(record)))
        assert main([command, str(file), *map(str, options)]) == 0
        return capsys.readouterr().out.splitlines()

    return run


def options_in(lines, here):
    options = []
    for line in lines:
        if found := re.fullmatch(r"(\S+) +(?:wins in (\d)|loses in (\d)|(-?\d+))", line):
            move, wins, loses, standing = found.groups()
            assert abs(int(standing or 0)) <= 90
            turns = int(wins or 0) - int(loses or 0)
            options.append(Option(parse_move(here, move), turns, int(standing or 0)))
    return options


def test_a_decided_game_ends_with_the_solvers_turning_point(run):
    game, lines = read_file(BEGINNERS).game, run("review", BEGINNERS)
    ply, better = re.fullmatch(r"Turning point: ply (\d+), better (\S+)", lines[-1]).groups()
    assert len(lines) == game.ply + 2 and abs(int(lines[-2].split()[-1])) == 100
    assert lines[int(ply)].endswith(f"100  This allowed a win in three; better {better}")
    here = position_at(game, int(ply) - 1)
    with Solver(here.rules) as solver:
        assert int(ply) - 1 == losing_ply(solver, game)
        assert parse_move(here, better) in solver.safe(here, 3)


def test_the_quick_review_says_that_its_turning_point_only_seems_so(run):
    lines = run("review", LOST, "--quick")
    assert lines[7].split()[:3] == ["7", "South", "12-14x24=12"] and "seems" in lines[-2]
    assert lines[-1].startswith("Turning point: ply 7, better ")


def test_only_a_decided_game_speaks_of_one(run):
    game = game_of(START, "14-24")
    assert "urning point" not in "".join(run("review", game, "--quick"))
    game.resign(NORTH)
    assert run("review", game, "--quick")[-1].startswith("No turning point")


def test_a_board_with_no_moves_gets_its_best_moves(run):
    game = game_of("....../..2.../....../..2.../....../..2..1")
    lines = run("review", game, "--quick")
    assert "no moves" in lines[0] and options_in(lines, game.position)[0].turns == 1


def test_each_line_of_an_analysis_is_as_the_solver_says(run):
    game, seen = read_file(BEGINNERS).game, set()
    with Solver(game.start.rules) as solver:
        for ply in range(game.ply - 7, game.ply):
            here = position_at(game, ply)
            lines = run("analyse", BEGINNERS, "--ply", ply, "--top", 4, "--seconds", 0.05)
            options = options_in(lines, here)
            assert len(options) == 4 and is_true(solver, here, options)
            standings = [option.standing for option in options if not option.turns]
            assert standings == sorted(standings, reverse=True)
            seen |= {option.turns for option in options}
    assert seen >= {-2, -1, 0, 1, 2, 3}


def test_a_forced_win_is_played_out_to_the_goal(run):
    game = read_file(LOST).game
    game.seek(7)
    lines = run("analyse", game, "--top", 1)
    (line,) = [line.split()[2:] for line in lines if line.startswith("Best play:")]
    for move in line:
        game.push(parse_move(game.position, move))
    assert len(line) == 3 and game.outcome() == NORTH and lines[-1].endswith("  wins in 2")


def test_plies_are_counted_as_the_review_counts_them(run, tmp_path, capsys):
    file = tmp_path / "late.txt"
    file.write_text(f"Rules: beginner\nBoard: {START}\nPlayed: 10\n13-23 63-53")
    assert "North to move, after 11" in run("analyse", file, "--ply", 11, "--seconds", 0.01)[1]
    assert main(["analyse", str(file), "--ply", "1"]) == 1
    assert "from 10 to 12" in capsys.readouterr().err


def test_a_game_that_is_over_says_so_unless_it_was_resigned(run):
    assert "over (result: North)" in run("analyse", LOST)[-1]
    game = read_file(LOST).game
    game.seek(9)
    game.resign(NORTH)
    assert run("analyse", game, "--top", 1)[-1].endswith("wins in 1")


def test_a_move_that_repeats_a_third_time_stands_at_nothing(run):
    game = game_of("1...../....../....../....../....../1.....", "11-12 61-62 12-11 62-61 " * 2)
    game.undo()
    options = options_in(run("analyse", game, "--top", 9, "--seconds", 0.01), game.position)
    assert Option(parse_move(game.position, "62-61"), 0, 0) in options and len(options) == 3


def test_long_work_shows_its_progress_on_stderr_and_short_work_none(monkeypatch, capsys):
    arguments = ["analyse", str(BEGINNERS), "--ply", "2", "--seconds", "0.05", "--top", "1"]
    monkeypatch.setattr(progress, "_QUIET", 1000)
    assert main(arguments) == 0 and not capsys.readouterr().err
    monkeypatch.setattr(progress, "_QUIET", 0)
    assert main(arguments) == 0 and "Looking for a win (0 s)" in capsys.readouterr().err
