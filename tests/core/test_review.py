import tracemalloc
from itertools import pairwise

import pytest
from reasons import NO_REASON, assert_is_true, assert_shows_what_it_says
from support import DATA, START, endless_game, game_of, position

from gyges_core.board import BEGINNER, NORTH, SOUTH, THREE_GOALS, scores
from gyges_core.coach.advice import advise
from gyges_core.coach.blame import forced_line, remark
from gyges_core.coach.facts import DOUBTFUL, MISSED_WIN, MISTAKE, UNKNOWN, Review
from gyges_core.coach.review import LARGE_FALL, best_moves, next_stage, survey
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.opponent import Thought
from gyges_core.setups import opening, three_goals_opening
from gyges_desktop.coaching.commentary import said
from gyges_desktop.records.reader import read_file
from tools.arena import cases
from tools.arena.solver import Solver
from tools.bench.verdicts import losing_ply, quickest_win
from tools.bench.verdicts import position_at as at


def recorded(name):
    return read_file(DATA / "coach" / f"{name}.txt").game


def reviewed(game, exact=False):
    review = Review(game, exact=exact)
    finish(survey(review))
    return review


def as_far_as_the_turning_point(game, exact=False):
    review = Review(game, exact=exact)
    while review.turning_point is None:
        finish(next_stage(review))
    return review


def played_out(start, level, seed):
    game = Game(start)
    while game.outcome() is None and game.ply < 70:
        game.push(Thought(game.position, level, seed + game.ply, game.occurrences).finish())
    if game.outcome() is None:
        game.resign(SOUTH)
    return game


def assert_turns_rightly(game, review):
    ply = review.turning_point
    here, better = at(game, ply), review.better[ply]
    assert here.turn == 1 - game.outcome() and here.after(better) != at(game, ply + 1)
    with Solver(here.rules) as solver:
        assert here.is_legal(better) and not solver.wins(here.after(better), 2 + review.exact)


def assert_every_large_fall_is_marked(game, review):
    for ply, (before, after) in enumerate(pairwise(review.standings)):
        fall = (before - after) * (-1 if at(game, ply).turn == NORTH else 1)
        assert fall >= 0 and (fall < LARGE_FALL or ply in review.marks)


@pytest.mark.thorough
def test_every_arena_game_turns_on_a_move_of_the_losers_for_a_true_reason(solver):
    reasons = set()
    for game in cases.games():
        review = as_far_as_the_turning_point(game)
        assert_turns_rightly(game, review)
        ply = review.turning_point
        verdict = finish(remark(review, ply))
        assert_is_true(solver, at(game, ply), verdict)
        reasons.add(verdict.reason)
    assert {"allowed two", "allowed three", "allowed more"} <= reasons


@pytest.mark.thorough
def test_a_doubtful_move_has_a_true_reason(solver):
    reasons = []
    for game in cases.games():
        review = reviewed(game)
        assert_every_large_fall_is_marked(game, review)
        for ply in [ply for ply, mark in review.marks.items() if mark == DOUBTFUL]:
            verdict = finish(remark(review, ply))
            assert "seems" in said(verdict, "en")
            assert_is_true(solver, at(game, ply), verdict, review.better[ply])
            reasons.append(verdict.reason)
    assert len(set(reasons) - set(NO_REASON)) >= 3


@pytest.mark.thorough
@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(
    "name", ["better-move-loses", "contradicts-itself", "none-found", "lost-in-three"]
)
def test_the_games_that_were_misjudged(solver, name, exact):
    game = recorded(name)
    review = as_far_as_the_turning_point(game, exact)
    assert_turns_rightly(game, review)
    verdict = finish(remark(review, review.turning_point))
    assert verdict.move == game.move_at(review.turning_point) and "allowed" in verdict.reason
    assert_is_true(solver, at(game, review.turning_point), verdict)
    if exact:
        assert review.turning_point == losing_ply(solver, game)


def test_a_move_is_not_blamed_when_every_other_lost_in_three(solver):
    game = recorded("lost-in-three")
    ply = as_far_as_the_turning_point(game).turning_point
    assert solver.safe(at(game, ply + 2), 2) and quickest_win(solver, at(game, ply + 1)) == 3


@pytest.mark.parametrize(("turn", "seed"), [(SOUTH, 1), (NORTH, 3), (NORTH, 50)])
def test_an_exact_reviews_marks_and_proofs_are_just_the_solvers(turn, seed):
    game = played_out(opening("321123", "213132", turn, BEGINNER), 2.5, seed)
    review = reviewed(game, exact=True)
    assert review.progress == 100 and review.standings[-1] == (-100 if game.outcome() else 100)
    assert_every_large_fall_is_marked(game, review)
    assert_turns_rightly(game, review)
    with Solver(BEGINNER) as solver:
        assert review.turning_point == losing_ply(solver, game)
        for ply in range(game.ply):
            here, played, mark = at(game, ply), game.move_at(ply), review.marks.get(ply)
            turns, holds = review.turns[ply], solver.safe(here, 3)
            assert (turns if 0 < turns <= 3 else 0) == quickest_win(solver, here)
            assert (-3 <= turns < 0) == (not holds)
            assert (abs(review.standings[ply]) == 100) == bool(turns)
            if holds and played not in holds:
                assert mark == (MISSED_WIN if turns > 0 else MISTAKE)
            if mark:
                better = review.better[ply]
                assert better in (solver.wins(here, turns) if mark == MISSED_WIN else holds)
                assert_is_true(solver, here, finish(remark(review, ply)), better)


@pytest.mark.parametrize("seed", [1, 3, 50])
def test_a_forced_line_has_the_quickest_win_and_the_longest_defence(seed):
    game = played_out(opening("321123", "213132", SOUTH, BEGINNER), 3, seed)
    review = reviewed(game, exact=True)
    with Solver(BEGINNER) as solver:
        for ply in [ply for ply in range(game.ply) if review.turns[ply] > 0]:
            here, (turns, line) = at(game, ply), finish(forced_line(review, ply))
            assert turns == review.turns[ply] and len(line) == max(1, 2 * turns - 3)
            for index, move in enumerate(line):
                left = turns - index // 2
                assert here.is_legal(move)
                if not index % 2 and left <= 3:
                    assert quickest_win(solver, here) == left and move in solver.wins(here, left)
                here = here.after(move)
            assert scores(line[-1]) or not solver.safe(here, 1)


def test_the_graph_comes_first_and_costs_no_search(monkeypatch):
    monkeypatch.setattr("gyges_core.coach.review.Analyst", None)
    agreeing = 0
    for game in cases.games():
        review = Review(game)
        finish(next_stage(review))
        assert max(review.standings[-30:]) <= 100 and not review.marks
        agreeing += (sum(review.standings[-5:-1]) > 0) == (game.outcome() == SOUTH)
    assert agreeing >= 34


def test_the_graph_does_not_favour_the_mover():
    movers = []
    for game in cases.games()[:8]:
        standings = enumerate(reviewed(game).standings)
        movers += [-each if ply % 2 else each for ply, each in standings if abs(each) < 100]
    assert abs(sum(movers) / len(movers)) < 14


def test_a_resignation_is_not_blamed_on_a_blunder_that_went_unpunished():
    game = recorded("contradicts-itself")
    game.seek(7)  # which allowed a win in two
    game.push(finish(best_moves(game, 400, None))[-1].move)  # and North gives it all back
    game.resign(SOUTH)
    review = reviewed(game)
    assert review.marks[6] == MISTAKE and review.marks[7] == MISSED_WIN
    falls = {ply: review.standings[ply] for ply in (0, 2, 4, 6)}  # it ends on 100
    assert review.standings[-1] == 100 and review.turning_point == max(falls, key=falls.get)


def test_it_is_the_same_however_it_is_interrupted_and_leaves_the_game_alone():
    game = recorded("lost-in-three")
    whole, review, length = reviewed(game), Review(game), game.ply
    game.seek(2)
    patience = 50
    while review.progress < 100:
        for _ in zip(range(patience), survey(review)):
            pass
        patience = patience * 3 // 2
    for name in ("turning_point", "marks", "better", "standings", "turns"):
        assert getattr(review, name) == getattr(whole, name)
    assert (game.ply, game.length) == (2, length)


@pytest.mark.parametrize("loser", [SOUTH, NORTH])
def test_a_resignation_has_a_turning_point_even_after_the_hints_own_moves(loser):
    game = Game(position(START))
    for _ in range(3):
        game.push(finish(advise(game.position)).move)
    game.resign(loser)
    review = reviewed(game)
    assert_turns_rightly(game, review)
    assert "seems" in said(finish(remark(review, review.turning_point)), "en")


@pytest.mark.parametrize("plies", [7, 8, 9])
def test_a_resignation_in_a_lost_game_turns_where_the_game_was_lost(plies):
    game = recorded("contradicts-itself")
    whole = reviewed(game).turning_point
    game.seek(plies)
    game.resign(SOUTH)
    review = reviewed(game)
    assert review.turning_point == whole and finish(remark(review, whole)).reason == "allowed two"


def test_draws_unfinished_games_and_games_lost_from_the_start_have_none():
    drawn = game_of("1...../....../....../....../....../1.....", "11-12 61-62 12-11 62-61 " * 2)
    resigned = game_of(START, "14-24")
    resigned.resign(NORTH)
    lost = recorded("contradicts-itself")
    hopeless = Game(at(lost, 8))
    for ply in (8, 9):
        hopeless.push(lost.move_at(ply))
    for game in (drawn, resigned, hopeless, game_of(START), game_of(START, "14-24 61-42")):
        review = reviewed(game)
        assert review.turning_point is None and review.progress == 100
        assert len(review.standings) == game.ply + 1 and max(review.standings) <= 100
    assert reviewed(drawn).standings[-1] == 0


@pytest.mark.parametrize("seed", [1, 2])
def test_three_goals_is_reviewed_and_only_the_last_goal_is_called_a_win(seed):
    game = played_out(three_goals_opening(), 2, seed)
    review = reviewed(game)
    assert at(game, review.turning_point).turn == 1 - game.outcome()
    assert_every_large_fall_is_marked(game, review)
    for ply in review.marks:
        verdict, here = finish(remark(review, ply)), at(game, ply)
        assert_shows_what_it_says(None, verdict)
        assert here.is_legal(review.better[ply])
        assert 2 in here.goals + at(game, ply + 1).goals or (
            " win" not in said(verdict, "en") and abs(review.standings[ply]) < 100
        )


def test_a_study_does_not_recommend_the_move_that_its_review_proved_to_lose():
    disagreements = 0
    for game in cases.games()[:12]:
        review = as_far_as_the_turning_point(game)
        study, lost = game.copy(), at(game, review.turning_point + 1)
        study.seek(review.turning_point)
        alone, told = (
            [
                option.turns
                for option in finish(best_moves(study, 3, known))
                if study.position.after(option.move) == lost
            ]
            for known in (None, review)
        )
        assert all(turns < 0 for turns in told)
        disagreements += alone == [0]
    assert disagreements


def test_a_long_game_costs_a_few_bytes_a_move():
    game = endless_game(700, rules=THREE_GOALS)
    game.resign(NORTH)
    tracemalloc.start()
    review = Review(game)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    for _ in range(2):
        finish(next_stage(review))
    assert held < 700 * 16 and set(review.standings[:600]) == {UNKNOWN}
