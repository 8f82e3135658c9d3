import random
import subprocess
import sys
from collections import Counter
from itertools import cycle

import pytest
from hypothesis import given, settings
from reasons import NO_REASON, assert_is_true, assert_shows_what_it_says
from support import (
    DATA,
    START,
    played_positions,
    position,
    positions,
)

from gyges_core.board import BEGINNER, FULL, PASS, SOUTH, THREE_GOALS, scores
from gyges_core.coach import choice
from gyges_core.coach.advice import advise, sentence
from gyges_core.coach.facts import CALM, CHANCE, LOST, THREAT
from gyges_core.coach.reasons import holding, winning
from gyges_core.engine.prover import Prover
from gyges_core.jobs import finish
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.reading import parse_move
from gyges_core.setups import opening
from gyges_desktop.records.reader import read_file
from tools.arena import cases
from tools.arena.solver import Solver


def test_it_is_right_on_the_arenas_traps_and_tactics():
    tactics = [case for case in cases.solved() if case.kind in ("win2", "avoid2")]
    for case in cases.solved("hints") + tactics:
        verdict = finish(advise(case.position))
        assert verdict.move in case.answers


@pytest.mark.parametrize("rules", [FULL, BEGINNER])
def test_on_fresh_positions_it_says_only_what_the_solver_confirms(rules):
    kinds = Counter()
    with Solver(rules) as solver:
        for here in played_positions(rules, 200)[::5]:
            verdict, goal = finish(advise(here)), finish(here.find_goal())
            wins, holds = solver.wins(here, 2), solver.safe(here, 2)
            goals, threats = solver.wins(here, 1), solver.wins(here.after(PASS), 1)
            assert verdict.move in (
                goals or wins or holds or solver.safe(here, 1) or solver.moves(here)
            )
            assert (verdict.kind == CHANCE, verdict.kind == LOST) == (bool(wins), not holds)
            if holds and not wins:
                assert (verdict.kind == THREAT) == bool(solver.wins(here.after(PASS), 2))
                assert ("the threat" in sentence(verdict)) == bool(threats)
            if verdict.kind == CALM:
                made = solver.wins(here.after(verdict.move).after(PASS), 1)
                assert (verdict.reason == "threatens") == bool(made)
            assert goal[0] in {move.start for move in goals} if goals else goal is None
            assert_is_true(solver, here, verdict)
            kinds[verdict.kind] += 1
    assert {CALM, THREAT, CHANCE} <= set(kinds)


@settings(max_examples=40)
@given(positions())
def test_it_has_a_legal_move_and_a_reason_on_any_board(here):
    verdict = finish(advise(here))
    here.check(verdict.move)
    assert_shows_what_it_says(None, verdict)


def test_it_finds_the_move_that_holds_whatever_the_search_thinks(monkeypatch):
    here = read_file(DATA / "coach" / "hint-loses.txt").game.position
    with Solver() as solver:
        holds, traps = solver.safe(here, 2), solver.safe(here, 1) - solver.safe(here, 2)
    assert len(holds) == 14 and finish(advise(here)).move in holds

    def misleading(*_):
        yield
        return [(move, 100) for move in traps]

    monkeypatch.setattr(choice, "ranked_moves", misleading)
    assert finish(advise(here)).move in holds


def positions_at_all_levels(count):
    """Every position of games in which each level in turn plays itself."""
    rng, found = random.Random(17), []
    for level in cycle(range(1, 7)):
        here = opening(*["".join(rng.sample("112233", 6)) for _ in range(2)], rng.randrange(2))
        for _ in range(16):
            if here.winner is None:
                found.append(here)
                here = here.after(Thought(here, level, rng.randrange(30_000)).finish())
        if level == 6 and len(found) >= count:
            return found


@pytest.mark.thorough
def test_every_reason_is_true_and_nine_hints_in_ten_have_one(solver):
    reasons = Counter()
    for here in positions_at_all_levels(300):
        verdict = finish(advise(here))
        assert_is_true(solver, here, verdict)
        reasons[verdict.reason] += 1
    assert sum(reasons[reason] for reason in NO_REASON) <= reasons.total() / 10
    assert {"opens", "closes", "threatens", "prepares"} <= set(reasons)


@pytest.mark.thorough
def test_it_says_when_a_move_removes_a_piece_that_they_could_land_on(solver):
    for game in cases.games():
        game.seek(3)
        here = game.position
        for move in list(here.legal_moves())[::9]:
            verdict = finish(holding(Prover(), here, move))
            if verdict.reason == "removes" and not solver.wins(here.after(move), 2):
                return assert_is_true(solver, here, verdict)
    pytest.fail("no move removed one")


@pytest.mark.thorough
def test_it_says_how_a_threat_is_stopped(solver):
    seen = set()
    for case in [case for case in cases.solved() if case.kind == "parry"][:30]:
        here = case.position
        for move in sorted(solver.safe(here, 2), key=str)[:12] if here.rules == FULL else ():
            verdict = finish(holding(Prover(), here, move))
            assert_is_true(solver, here, verdict)
            seen.add(verdict.reason)
    assert len(seen) >= 4


def test_two_threats_are_shown_and_both_stand_before_any_reply(solver):
    seen = set()
    for case in [c for c in cases.solved() if c.kind == "win2" and c.position.rules == FULL]:
        verdict = finish(winning(Prover(), case.position, min(case.answers, key=str)))
        assert_is_true(solver, case.position, verdict)
        seen.add(verdict.reason)
    assert len(seen) == 3


@pytest.fixture
def opinions(monkeypatch):
    """Stands in for the search: three quiet first moves, with the worths that a test gives."""
    moves = [parse_move(position(START), text) for text in ("13-23", "14-24", "11-41")]

    def give(*worths):
        def ranked(*_):
            yield
            return list(zip(moves, worths))

        monkeypatch.setattr(choice, "ranked_moves", ranked)
        return moves

    return give


@pytest.mark.parametrize(("worth", "index"), [(50, 1), (-50, 0)])
def test_it_avoids_repeating_only_when_it_looks_better(opinions, worth, index):
    here, moves = position(START), opinions(worth, worth - 10)
    assert finish(advise(here)).move == moves[0]
    assert finish(advise(here, lambda after: after == here.after(moves[0]))).move == moves[index]


def test_in_three_goals_it_does_not_score_into_defeat():
    options = {"rules": THREE_GOALS, "goals": (0, 2)}
    either = position("...232/....2./...3../..13../....../......", **options)
    assert finish(advise(either)).move == parse_move(either, "34-N")
    trap = position(".2..1./..3..2/2.1.../..3..1/....../.2.3..", **options)
    assert finish(trap.find_goal()) and not scores(finish(advise(trap)).move)


def test_with_nothing_to_move_it_passes_and_after_the_end_it_has_no_move():
    assert finish(advise(Position(bytes(36), SOUTH, THREE_GOALS, (0, 0, 0, 1, 0, 0)))).move == PASS
    assert finish(advise(Position(position(START).cells, goals=(0, 1)))).move is None


def test_the_reasons_do_not_load_the_opponents_search():
    program = "import sys, gyges_core.coach.reasons; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=DATA.parents[1]).split()
    assert b"gyges_core.engine.prover" in loaded and b"gyges_core.engine.search" not in loaded
