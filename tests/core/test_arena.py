import pytest

from gyges_core.board import FULL
from tools.arena import cases, plain, referee
from tools.arena.players import player
from tools.arena.solver import Solver, board_of, move_in


def test_the_solver_plain_rules_and_game_list_the_same_moves_for_both_sides():
    game = cases.games()[0]
    with Solver() as solver:
        while game.ply:
            game.undo()
            here = game.position
            plainly = {move_in(here, move) for move in plain.legal_moves(board_of(here))}
            assert solver.moves(here) == plainly == set(here.legal_moves())


@pytest.mark.parametrize(
    "kind, question, turns", [("win2", Solver.wins, 2), ("parry", Solver.safe, 1)]
)
def test_the_solver_gives_the_recorded_answers(kind, question, turns):
    chosen = [c for c in cases.solved() if c.kind == kind and c.position.rules == FULL][:10]
    with Solver() as solver:
        assert [question(solver, case.position, turns) for case in chosen] == [
            case.answers for case in chosen
        ]


def test_a_match_credits_the_stronger_side_whichever_is_named_first():
    with player("ply1", "full") as strong, player("random", "full") as weak:
        assert referee.match(strong, weak, "full", 6) == (6, 0, 0)
        assert referee.match(weak, strong, "full", 6) == (0, 0, 6)


def test_the_referee_notices_an_engine_with_other_rules():
    with player("ply1", "beginner") as engine:
        assert referee.wrong_boards(engine, "full", 20)
        assert not referee.wrong_boards(engine, "beginner", 20)
