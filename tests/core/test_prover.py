"""The prover, held to the arena's solver and, in three goals, to the plain rules."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import (
    can_score,
    plain_can_score,
    plain_defences,
    plain_moves,
    plain_wins_in_two,
    played_positions,
    position,
    positions,
    tangles,
)

from gyges_core.board import BEGINNER, FULL, PASS, SOUTH, THREE_GOALS, scores
from gyges_core.coach.proofs import CoachProver
from gyges_core.engine.floods import Flood
from gyges_core.engine.lanes import NO_LANES, groups_of, line_for, move_of
from gyges_core.engine.prover import Prover, _playable
from gyges_core.jobs import finish
from gyges_core.position import Position
from gyges_core.reading import parse_move
from tools.arena import cases
from tools.arena.solver import Solver

VETERAN = CoachProver()  # what it remembers of other games and rules must do no harm


def lanes_of(group):
    return [1 << index for index in range(36) if group.live >> index & 1]


def assert_as_the_solver(solver, here):
    for answer, right in (
        (VETERAN.goal(here), solver.wins(here, 1)),
        (VETERAN.threat(here), solver.wins(here.after(PASS), 1)),
        (VETERAN.defence(here), solver.safe(here, 1)),
        (VETERAN.win_in_two(here), solver.wins(here, 1) or solver.wins(here, 2)),
        (Prover().win_in_two(here), solver.wins(here, 1) or solver.wins(here, 2)),
    ):
        move = finish(answer)
        assert move in right if right else move is None, here.key()


@pytest.mark.parametrize("rules", [FULL, BEGINNER])
def test_it_answers_as_the_solver_does_in_play_and_on_tangles(rules):
    tangled = [Position(here.cells, here.turn, rules) for here in list(tangles())[::3]]
    with Solver(rules) as solver:
        for here in played_positions(rules, 150) + tangled:
            assert_as_the_solver(solver, here)


@given(positions(rules=(FULL, BEGINNER)))
def test_it_answers_as_the_solver_does_on_scattered_boards(here):
    with Solver(here.rules) as solver:
        assert_as_the_solver(solver, here)


def assert_wins_in_three_as_the_solver(solver, here):
    right = solver.wins(here, 3) - solver.wins(here, 1)
    move = finish(VETERAN.win_in_three(here, VETERAN.safe_moves(here)))
    assert move in right if right else move is None, here.key()
    narrow = finish(CoachProver().win_in_three(here, VETERAN.safe_moves(here), 3))
    assert narrow is None or narrow in right and len(solver.safe(here.after(narrow), 1)) <= 3
    return bool(right)


@pytest.mark.parametrize(
    ("rules", "count"), [(BEGINNER, 150), pytest.param(FULL, 40, marks=pytest.mark.thorough)]
)
def test_it_finds_a_win_in_three_just_where_the_solver_does(rules, count):
    with Solver(rules) as solver:
        calm = [here for here in played_positions(rules, count) if not solver.wins(here, 2)]
        found = [assert_wins_in_three_as_the_solver(solver, here) for here in calm]
    assert any(found) and not all(found)


def test_just_the_moves_that_lose_within_two_have_a_punishment():
    with Solver() as solver:
        for case in cases.solved("hints")[::5]:
            here = case.position
            unpunished = {
                move for move in here.legal_moves() if not finish(VETERAN.punishment(here, move))
            }
            assert unpunished == solver.safe(here, 2)
            assert finish(VETERAN.hold(here)) in unpunished


@given(positions())
def test_groups_hold_once_each_result_of_a_pieces_moves_that_do_not_score(here):
    moves = [group.move(lane) for group in groups_of(here) if group for lane in lanes_of(group)]
    legal = [move for move in plain_moves(here) if not scores(move)]
    assert set(moves) <= set(legal)
    assert results(here, moves) == results(here, legal) and len(results(here, moves)) == len(moves)


def results(here, moves):
    return {(move.start, here.after(move)) for move in moves}


@settings(max_examples=60)
@given(positions())
def test_the_safe_moves_are_exactly_those_that_allow_no_goal(here):
    expected = {m for m in plain_moves(here) if not scores(m) and not can_score(here.after(m))}
    found = {move for move in VETERAN.safe_moves(here) if move and move != PASS}
    assert found <= expected and results(here, found) == results(here, expected)


@given(positions())
def test_a_flood_suspects_every_piece_that_scores(here):
    scorers = {move.start for move in plain_moves(here) if scores(move)}
    assert scorers <= set(Flood(here, NO_LANES.bit).scorers)


@settings(max_examples=60)
@given(positions())
def test_a_flood_suspects_every_lane_in_which_a_side_scores(here):
    for group in filter(None, groups_of(here)):
        for turn in (lambda each: each, lambda each: each.after(PASS)):
            safe = group.live & ~group.risky_lanes(turn(group.position), group.live)
            for lane in lanes_of(group):
                assert not (lane & safe and can_score(turn(here.after(group.move(lane)))))


def test_the_floods_seldom_suspect_a_goal_that_is_not_there():
    wrong = total = 0
    for game in cases.games()[:20]:
        game.seek(game.ply // 2)
        here = game.position
        for group in filter(None, groups_of(here)):
            risky = group.risky_lanes(group.position.after(PASS), group.live)
            for lane in lanes_of(group):
                idle = here.after(group.move(lane)).after(PASS)
                total, wrong = total + 1, wrong + (bool(lane & risky) and not can_score(idle))
    assert wrong < total / 20


@given(positions(), st.randoms())
def test_an_old_reply_is_reused_only_where_it_is_legal(here, rng):
    elsewhere = Position(here.cells, 1 - here.turn)  # with replacing, and nothing at home
    replies = list(elsewhere.legal_moves())
    lines = [
        finish(line_for(elsewhere, move)) for move in rng.sample(replies, min(12, len(replies)))
    ]
    for group in [group for group in groups_of(here) if group][:4]:
        for line in lines:
            opened = _playable(group, line, group.live)
            for lane in lanes_of(group)[::3]:
                assert not lane & opened or here.after(group.move(lane)).is_legal(move_of(line))


def sparse_three_goals(rng):
    pieces, homes, cells = rng.sample([1, 2, 3] * 4, rng.randint(4, 7)), [0] * 6, [0] * 36
    for _ in range(rng.randrange(3)):
        homes[rng.randrange(2) * 3 + pieces.pop() - 1] += 1
    for square, rings in zip(rng.sample(range(36), len(pieces)), pieces):
        cells[square] = rings
    return Position(cells, rng.randrange(2), THREE_GOALS | rng.randrange(2), homes)


def test_it_answers_as_the_plain_rules_do_in_three_goals():
    rng, wins = random.Random(3), 0
    for here in (sparse_three_goals(rng) for _ in range(150)):
        assert bool(finish(VETERAN.goal(here))) == plain_can_score(here)
        defence = finish(VETERAN.defence(here))
        assert defence in plain_defences(here) if defence else not any(plain_defences(here))
        win, moves = finish(VETERAN.win_in_two(here)), plain_moves(here) or {PASS}
        if win:
            assert win in moves and plain_wins_in_two(here, win)
            wins += not scores(win)
        else:
            assert not any(plain_wins_in_two(here, move) for move in moves)
    assert wins > 5


def test_a_goal_may_pass_over_its_own_start():
    here = position("..23.1/2...31/.....2/.11.33/....../......")
    assert finish(Prover().goal(here)) == parse_move(here, "35-36-55-63-N")


def test_a_blocked_shore_lets_the_next_row_score():
    here = position("....../....../.3..../....../121212/3.3.3.")
    assert finish(Prover().goal(here)).start // 6 == 1


def test_a_remembered_goal_does_not_count_while_a_waiting_piece_must_enter():
    prover, rows = Prover(), "....../..2.../....../....../....../......"
    assert finish(prover.goal(position(rows, rules=THREE_GOALS)))
    waiting = position(rows, rules=THREE_GOALS, homes=(1, 0, 0, 0, 0, 0))
    assert not plain_can_score(waiting) and finish(prover.goal(waiting)) is None


def test_a_side_with_no_move_passes_for_its_defence():
    here = Position(bytes(36), SOUTH, THREE_GOALS, (0, 0, 0, 1, 0, 0))
    assert finish(Prover().defence(here)) == PASS
    assert finish(Prover().win_in_two(here)) == PASS  # the 1 must enter beside South's goal


def test_a_finished_game_has_no_answers():
    prover, here = Prover(), position("11..../....../....../....../....../......")
    over = here.after(finish(prover.goal(here))).after(PASS)
    assert not any(finish(ask(over)) for ask in (prover.goal, prover.defence, prover.win_in_two))


@pytest.mark.parametrize(("theirs", "is_punished"), [(1, False), (2, True)])
def test_a_goal_in_return_punishes_a_goal_only_if_it_ends_the_game(theirs, is_punished):
    here = position(
        "...232/....2./...3../..13../....../......", rules=THREE_GOALS, goals=(0, theirs)
    )
    assert bool(finish(CoachProver().punishment(here, parse_move(here, "33-N")))) == is_punished
