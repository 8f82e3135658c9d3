import random

import pytest
from hypothesis import given, settings
from support import START, endless_game, game_of, position, positions

from gyges_core.board import NORTH, PASS, SOUTH, GygesError, pack, scores, turned, unpack
from gyges_core.chance import Chance
from gyges_core.coach.review import last_chance
from gyges_core.engine.evaluation import SCORE_SHIFT, Scorer
from gyges_core.engine.placer import choose_placing
from gyges_core.engine.search import Search
from gyges_core.engine.views import lift, ranks, view_after, view_of
from gyges_core.engine.weights import load_weights
from gyges_core.notation import format_move
from gyges_core.opponent import Thought
from gyges_core.setups import Placement
from gyges_core.tactics import Prover, finish, threat, winning_move

DOUBLE_THREAT = "..11../.2.3../....../...2../..3.../......"


def scored_moves(here, wary):
    return [
        move for group in Search(here.rules).groups(view_of(here), 0, wary) for move in group or ()
    ]


def real(here, scored):
    return turned(unpack(scored)) if here.turn == NORTH else unpack(scored)


@given(positions())
def test_the_search_lists_the_legal_moves_and_makes_them_as_the_rules_do(here):
    found = scored_moves(here, False)
    assert sorted(pack(real(here, move)) for move in found) == sorted(
        pack(move) for move in here.legal_moves() if not scores(move)
    )
    for move in found[::17]:
        assert view_after(view_of(here), move) == view_of(here.after(real(here, move)))


@given(positions())
def test_lanes_do_not_leak_into_each_other(here):
    view = view_of(here)
    guest = next(rings for rings in view if rings)
    view[view.index(guest)] = 0
    scorer = Scorer(view, load_weights(here.rules))
    together = scorer.score(guest, sum(scorer.rows), 63, False)
    assert together == [scorer.score(guest, scorer.bit[s], 63, False)[0] for s in scorer.empty]


@given(positions())
def test_a_scorer_keeps_nothing_stale_from_one_lifted_piece_to_the_next(here):
    def scores_by_square(scorer, guest):
        return sorted(scorer.score(guest, sum(scorer.rows), 63, False))

    view, weights = view_of(here), load_weights(here.rules)
    shared = Scorer(view, weights)
    for start in [start for rank in ranks(view) for start in rank]:
        lifted, _, rings = lift(view, start)
        shared.lift(start, rings)
        assert scores_by_square(shared, rings) == scores_by_square(Scorer(lifted, weights), rings)


def test_floods_nearly_always_agree_with_the_rules_on_safety():
    agreed = total = 0
    for seed in range(25):
        here = endless_game(8, seed).position
        trusted = {real(here, move) for move in scored_moves(here, True)}
        for move in list(here.legal_moves())[::3]:
            total += 1
            agreed += scores(move) or (move in trusted) != bool(winning_move(here.after(move)))
    assert agreed / total > 0.97


def test_a_position_scores_the_same_whichever_piece_came_last():
    view = view_of(position("....../..2.../.1..../.1..2./....../.2..1."))
    worths = set()
    for square in [square for square in range(36) if view[square]]:
        scorer = Scorer(view[:square] + [0] + view[square + 1 :], load_weights(0))
        worths.add(scorer.score(view[square], scorer.bit[square], 63, False)[0] >> SCORE_SHIFT)
    assert len(worths) == 1


@given(positions())
@settings(max_examples=40)
def test_remembered_routes_never_mislead_the_prover(here):
    prover = Prover()
    for move in list(here.legal_moves())[:150]:
        after = here.after(move)
        if after.winner is None:
            goal = finish(prover.goal(after))
            assert bool(goal) == bool(winning_move(after))
            assert not goal or goal.end in after.routes(goal.start).ends


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5, 6])
@given(here=positions())
@settings(max_examples=15)
def test_every_level_moves_legally_and_from_3_up_wins_or_defends(level, here):
    move = Thought(here, level).finish()
    here.check(move)
    if level >= 3 and winning_move(here):
        assert scores(move)
    elif level >= 3 and finish(Prover().defence(here)):
        assert not winning_move(here.after(move))


@pytest.mark.parametrize("level", [5, 6])
def test_high_levels_find_a_double_threat(level):
    here = position(DOUBLE_THREAT)
    thought = Thought(here, level)
    assert format_move(here, thought.finish()) == "23-31" and thought.is_won


def test_level_1_sees_short_wins_and_often_misses_long_ones():
    def seen(rows):
        return sum(scores(Thought(position(rows), 1, seed).finish()) for seed in range(40))

    assert seen("....../..2.../....../....../....../......") == 40
    assert seen("1...../1...../1...../1...../....../2.....") < 20


def test_a_seed_fixes_the_move_and_seeds_vary_it():
    for level in (1, 4, 5):
        moves = [Thought(position(START), level, seed).finish() for seed in (1, 1, 2, 3, 4, 5, 6)]
        assert moves[0] == moves[1] and len(set(moves)) > 1


def test_hurrying_gives_a_safe_move_early():
    here = position("....../...3../.2..1./....../.3..../..2...")
    assert threat(here)
    thought = Thought(here, 6)
    thought.hurry()
    assert not winning_move(here.after(thought.finish())) and thought.work < 2000


@pytest.mark.parametrize("level", [3, 4, 5, 6])
def test_it_avoids_a_repetition_when_it_stands_better(level):
    here = position("23.112/....../....../...3../...2../3211.3")
    free = Thought(here, level)
    favourite = here.after(free.finish())
    assert free.score > 0 and not free.is_won
    assert here.after(Thought(here, level, 0, lambda p: 2 * (p == favourite)).finish()) != favourite


def test_with_no_move_it_passes_and_an_unknown_level_is_refused():
    empty = position("....../" * 5 + "......")
    assert Thought(empty, 6).finish() == PASS
    with pytest.raises(GygesError, match="level 7"):
        Thought(empty, 7)


def test_level_3_beats_random_moves():
    rng = random.Random(1)
    for _ in range(5):
        game = game_of(START)
        while game.outcome() is None:
            here = game.position
            moves = list(here.legal_moves())
            game.push(Thought(here, 3).finish() if here.turn == NORTH else rng.choice(moves))
        assert game.outcome() == NORTH


@pytest.mark.parametrize("alternating", [False, True])
def test_it_places_legally_and_not_always_alike(alternating):
    boards = set()
    for seed in range(10):
        placement, chance = Placement(SOUTH, alternating), Chance(seed)
        while not placement.done:
            placement.place(*choose_placing(placement, chance))
        boards.add(bytes(placement.cells))
    assert len(boards) > 5


def test_the_coach_goes_back_past_the_hopeless_moves():
    game = game_of(".1.1../.2.3../....../...2../..3.../......", "62-63 23-31", turn=NORTH)
    game.push(next(game.position.legal_moves()))
    game.push(winning_move(game.position))
    ply, better = finish(last_chance(game.copy(), NORTH))
    after = game.start.after(better)
    assert ply == 0 and not winning_move(after)
    assert all(finish(Prover().defence(after.after(move))) for move in after.legal_moves())
