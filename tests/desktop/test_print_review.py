import re

from support import DATA, START, game_of

from gyges_core.board import NORTH
from gyges_core.reading import parse_move
from gyges_desktop.commentary import print_review
from gyges_desktop.records.reader import read_file
from tools.arena.solver import Solver


def test_a_decided_game_ends_with_its_turning_point(capsys):
    game = read_file(DATA / "coach" / "contradicts-itself.txt").game
    print_review(game)
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == game.ply + 2 and lines[-2].split()[-1] == "-100"
    ply, better = re.fullmatch(r"Turning point: ply (\d+), better (\S+)", lines[-1]).groups()
    assert lines[int(ply)].split()[:3] == ["7", "South", "12-14x24=12"]
    assert lines[int(ply)].endswith(f"This allowed a win in two; better {better}")
    game.seek(int(ply) - 1)
    with Solver() as solver:
        assert parse_move(game.position, better) in solver.safe(game.position, 2)


def test_only_a_decided_game_speaks_of_one(capsys):
    game = game_of(START, "14-24")
    print_review(game)
    assert "urning point" not in capsys.readouterr().out
    game.resign(NORTH)
    print_review(game)
    assert capsys.readouterr().out.splitlines()[-1].startswith("No turning point")
