import tracemalloc

import pytest
from reasons import NO_REASON, assert_is_true, assert_shows_what_it_says
from support import DATA, START, endless_game, game_of, position

from gyges_core.board import BEGINNER, NORTH, SOUTH, THREE_GOALS
from gyges_core.coach import survey as surveys
from gyges_core.coach.advice import advise, sentence
from gyges_core.coach.blame import remark
from gyges_core.coach.facts import MISSED_WIN, MISTAKE, TURNING_POINT, UNKNOWN, Review
from gyges_core.coach.review import accepts
from gyges_core.coach.survey import better_move, survey
from gyges_core.engine.prover import Prover
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.opponent import Thought
from gyges_core.setups import opening, three_goals_opening
from gyges_desktop.records.reader import read_file
from tools.arena import cases
from tools.arena.solver import Solver


def verdict_on(review, ply):
    yield from better_move(review, ply)  # which marks the move, if it deserves that
    return (yield from remark(review, ply)) if ply in review.marks else None


def reviewed(game):
    review = Review(game)
    finish(survey(review))
    return review


def at(game, ply):
    copy = game.copy()
    copy.seek(ply)
    return copy.position


def played_out(start, level, seed):
    game = Game(start)
    while game.outcome() is None and game.ply < 70:
        game.push(Thought(game.position, level, seed + game.ply, game.occurrences).finish())
    if game.outcome() is None:
        game.resign(SOUTH)
    return game


def assert_turns_rightly(game, review):
    ply, better = review.turning_point
    here = at(game, ply)
    assert here.turn == 1 - game.outcome() and here.after(better) != at(game, ply + 1)
    with Solver(here.rules) as solver:
        assert better in solver.safe(here, 2)


@pytest.mark.thorough
def test_every_arena_game_turns_on_a_move_of_the_losers_for_a_true_reason(solver):
    proofs = set()
    for game in cases.games():
        review = Review(game)
        next(None for _ in survey(review) if review.turning_point)
        assert_turns_rightly(game, review)
        ply, better = review.turning_point
        verdict = finish(remark(review, ply))
        assert verdict.reason not in NO_REASON
        assert_is_true(solver, at(game, ply), verdict, better)
        proofs.add(review.proved(ply))
    assert proofs == {True, False}


@pytest.mark.parametrize("name", ["better-move-loses", "contradicts-itself", "none-found"])
def test_the_games_that_were_misjudged(name):
    game = read_file(DATA / "coach" / f"{name}.txt").game
    review = reviewed(game)
    assert_turns_rightly(game, review)
    ply, better = review.turning_point
    verdict = finish(verdict_on(review, ply))
    assert (verdict.kind, verdict.move) == (TURNING_POINT, game.move_at(ply))
    assert better == finish(advise(at(game, ply))).move
    assert ("seems" in sentence(verdict)) != review.proved(ply)
    assert finish(accepts(review, Prover(), ply, better)) and not finish(
        accepts(review, Prover(), ply, game.move_at(ply))
    )


@pytest.mark.parametrize(
    ("rules", "turn", "seed"), [(0, SOUTH, 1), (0, NORTH, 50), (BEGINNER, NORTH, 3)]
)
def test_marks_worths_and_verdicts_are_as_the_solver_says(rules, turn, seed):
    game = played_out(opening("321123", "213132", turn, rules), 1.5, seed)
    review = reviewed(game)
    assert review.progress == 100 and review.worths[-1] == (-100 if game.outcome() else 100)
    assert list(review.marks.values()).count(TURNING_POINT) == 1
    assert_turns_rightly(game, review)
    with Solver(rules) as solver:
        for ply in range(game.ply):
            here, played = at(game, ply), game.move_at(ply)
            wins, holds = solver.wins(here, 2), solver.safe(here, 2)
            right = wins or holds
            wrong = bool(right) and played not in right
            verdict, mark = finish(verdict_on(review, ply)), review.marks.get(ply)
            assert review.proved(ply) == wrong and review.missed_a_win(ply) == (
                wrong and bool(wins)
            )
            if mark != TURNING_POINT:
                assert mark == (None if not wrong else MISSED_WIN if wins else MISTAKE)
            if mark:
                better = finish(better_move(review, ply))
                assert verdict[:2] == (mark, played) and better == finish(advise(here)).move
                assert_is_true(solver, here, verdict, better)
            worth = review.worths[ply] * (-1 if here.turn else 1)
            assert worth == 100 if wins else worth == -100 if not holds else abs(worth) <= 100
            for move in sorted(solver.moves(here), key=str)[::25] if wrong else ():
                assert finish(accepts(review, Prover(), ply, move)) == (move in right)


def test_the_graph_does_not_favour_the_mover():
    movers = []
    for game in cases.games()[:8]:
        game.seek(game.ply - 1)  # unfinished, so that no turning point is sought
        worths = enumerate(reviewed(game).worths)
        movers += [-worth if ply % 2 else worth for ply, worth in worths if abs(worth) < 100]
    assert abs(sum(movers) / len(movers)) < 14


@pytest.mark.parametrize(("turn", "worths"), [(SOUTH, [50, -50, 50]), (NORTH, [-50, 50, -50])])
def test_the_graph_is_souths(monkeypatch, turn, worths):
    def hopeful(_):
        yield
        return surveys._HALFWAY + surveys._OPTIMISM

    monkeypatch.setattr("gyges_core.coach.survey.estimate", hopeful)
    game = game_of(START, "14-24 63-53" if turn == SOUTH else "63-53 14-24", turn=turn)
    assert list(reviewed(game).worths) == worths


@pytest.mark.parametrize(("loser", "turns_at"), [(SOUTH, 2), (NORTH, 3)])
def test_without_a_proof_it_turns_at_the_largest_swing(monkeypatch, loser, turns_at):
    game = game_of(START, "13-23 64-54 12-21 65-56 15-26 62-51")
    game.resign(loser)

    def collapsing(here):
        yield
        ply = next(ply for ply in range(7) if at(game, ply) == here)
        return (-300 if here.turn == loser else 300) if ply > turns_at else 0

    monkeypatch.setattr("gyges_core.coach.survey.estimate", collapsing)
    review = reviewed(game)
    assert review.turning_point[0] == turns_at and not review.proved(turns_at)
    assert "seems" in sentence(finish(verdict_on(review, turns_at)))
    here, answers = at(game, turns_at), review.answers
    with Solver() as solver:
        assert set(answers) <= solver.safe(here, 2) - {game.move_at(turns_at)}
    assert answers[0] == review.turning_point[1] and len(set(answers)) == len(answers) <= 5
    accepted = {
        here.after(m) for m in here.legal_moves() if finish(accepts(review, Prover(), turns_at, m))
    }
    assert accepted == set(map(here.after, answers))


def test_it_is_the_same_however_it_is_interrupted_and_leaves_the_game_alone():
    game = next(
        game for game in cases.games() if not (r := reviewed(game)).proved(r.turning_point[0])
    )
    whole, length = reviewed(game), game.ply
    review = Review(game)
    game.seek(2)
    patience = 50
    while review.progress < 100:
        for _ in zip(range(patience), verdict_on(review, patience % length)):
            pass
        for _ in zip(range(patience), survey(review)):
            pass
        patience = patience * 3 // 2
    assert (review.turning_point, review.marks, review.worths) == (
        whole.turning_point,
        whole.marks,
        whole.worths,
    )
    assert (game.ply, game.length) == (2, length)


def test_a_verdict_asked_first_already_knows_the_turning_point():
    game = read_file(DATA / "coach" / "none-found.txt").game
    ply, better = reviewed(game).turning_point
    assert finish(verdict_on(Review(game), ply)).kind == TURNING_POINT
    assert finish(better_move(Review(game), ply)) == better


@pytest.mark.parametrize("loser", [SOUTH, NORTH])
def test_a_resignation_has_a_turning_point_even_after_the_hints_own_moves(loser):
    game = Game(position(START))
    for _ in range(3):
        game.push(finish(advise(game.position)).move)
    game.resign(loser)
    review = reviewed(game)
    assert_turns_rightly(game, review)
    assert not review.proved(review.turning_point[0])


def test_draws_unfinished_games_and_losers_with_no_move_have_none():
    drawn = game_of("1...../....../....../....../....../1.....", "11-12 61-62 12-11 62-61 " * 2)
    resigned = game_of(START, "14-24")
    resigned.resign(NORTH)
    for game in (drawn, resigned, game_of(START), game_of(START, "14-24 61-42")):
        review = reviewed(game)
        assert review.turning_point is None and review.progress == 100
        assert len(review.worths) == game.ply + 1 and max(review.worths) <= 100
    assert reviewed(drawn).worths[-1] == 0


def test_three_goals_is_reviewed_and_only_the_last_goal_is_called_a_win():
    game = played_out(three_goals_opening(), 2, 1)
    review = reviewed(game)
    assert at(game, review.turning_point[0]).turn == 1 - game.outcome()
    for ply in review.marks:
        verdict, here = finish(verdict_on(review, ply)), at(game, ply)
        assert_shows_what_it_says(None, verdict)
        assert 2 in here.goals or (
            " win" not in sentence(verdict) and abs(review.worths[ply]) < 100
        )


def test_a_long_game_costs_a_few_bytes_a_move():
    game = endless_game(700, rules=THREE_GOALS)
    game.resign(NORTH)
    tracemalloc.start()
    review = Review(game)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    next(None for _ in survey(review) if review.turning_point)
    assert held < 700 * 16 and set(review.worths[:600]) == {UNKNOWN}
