"""What the coach says a position's moves are worth, held to the arena's solver."""

import pytest
from hypothesis import given, settings
from support import START, played_positions, position, positions

from gyges_core.board import BEGINNER, FULL, PASS, SOUTH, THREE_GOALS
from gyges_core.coach.analysis import Analyst, merit
from gyges_core.coach.review import best_moves
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.position import Position
from gyges_core.reading import parse_move
from tools.arena.solver import Solver
from tools.bench.verdicts import quickest_win


def best_three(here):
    return finish(best_moves(Game(here), 3, None))


@pytest.mark.thorough
def test_an_exact_analyst_finds_each_win_and_the_longest_defence():
    seen = set()
    with Solver(BEGINNER) as solver:
        for here in played_positions(BEGINNER, 60):
            analyst = Analyst(here.rules, exact=True)
            analyst.work = 0
            move, turns, _ = finish(analyst.best(here))
            lasts = next((each for each in (1, 2, 3) if not solver.safe(here, each)), 0)
            assert turns == (quickest_win(solver, here) or -lasts)
            if turns > 0:
                assert move in solver.wins(here, turns)
            elif turns != -1:
                assert move in solver.safe(here, -turns - 1 if turns else 3)
            seen.add(turns)
    assert seen >= {-2, -1, 0, 2, 3}


@pytest.mark.parametrize("rules", [FULL, BEGINNER])
def test_the_handheld_proves_what_it_calls_a_win_or_a_loss_and_misses_none_in_two(rules):
    with Solver(rules) as solver:
        for here in played_positions(rules, 50):
            options, wins = best_three(here), solver.wins(here, 2)
            assert (0 < options[0].turns <= 2) == bool(wins)
            for move, turns, standing in options:
                after = here.after(move)
                assert (abs(standing) == 100) == bool(turns)
                if 0 < turns <= 2:
                    assert move in wins and (move in solver.wins(here, 1)) == (turns == 1)
                elif turns == 3:
                    assert move not in wins and not solver.safe(after, 2)
                elif turns:
                    assert quickest_win(solver, after) == -turns
                else:
                    assert move not in wins and not solver.wins(after, 2)


@settings(max_examples=40)
@given(positions())
def test_any_board_has_its_best_moves_legal_different_and_in_order(here):
    options = best_three(here)
    results = {here.after(move) for move in here.legal_moves()}
    assert all(here.is_legal(option.move) for option in options)
    assert len({here.after(option.move) for option in options}) == min(3, len(results) or 1)
    assert options == sorted(options, key=merit, reverse=True)


def test_a_standing_is_the_movers_whichever_side_that_is():
    rows = "3.1.21/..2.../....../...1../..2.../32.1.3"
    assert [option[1:] for option in best_three(position(rows))] == [
        option[1:] for option in best_three(position(rows[::-1], turn=1))
    ]
    assert abs(best_three(position(START))[0].standing) < 50


def test_in_three_goals_only_the_last_goal_stands_at_100_and_a_fatal_one_is_no_win():
    rows = "...232/....2./...3../..13../....../......"
    first = best_three(position(rows, rules=THREE_GOALS))[0]
    last = best_three(position(rows, rules=THREE_GOALS, goals=(2, 0)))[0]
    assert first.turns == last.turns == 1 and first.standing < last.standing == 100
    here = position(rows, rules=THREE_GOALS, goals=(0, 2))
    fatal = finish(Analyst(here.rules).weigh(here, parse_move(here, "33-N")))
    assert fatal.turns < 0 and fatal.standing == -100 and best_three(here)[0].turns == 1


def test_a_side_with_no_move_passes():
    here = Position(bytes(36), SOUTH, THREE_GOALS, (0, 0, 0, 1, 0, 0))
    assert [option.move for option in best_three(here)] == [PASS]
