import itertools
import random
import statistics
import subprocess
import sys

import pytest
from hypothesis import given, settings
from support import START, endless_game, position, positions

from gyges_core.board import (
    BEGINNER,
    FULL,
    HIGHEST_LEVEL,
    LOWEST_LEVEL,
    PASS,
    SOUTH,
    THREE_GOALS,
    GygesError,
    Move,
    scores,
)
from gyges_core.coach.choice import ranked_moves
from gyges_core.coach.first_look import tempting_moves
from gyges_core.engine import search
from gyges_core.engine.chance import Chance
from gyges_core.engine.levels import sight, style_of, tenths_of
from gyges_core.engine.lister import Lister
from gyges_core.engine.openings import choose_placing
from gyges_core.engine.prover import Prover
from gyges_core.engine.views import MOVE
from gyges_core.engine.weights import load_weights
from gyges_core.jobs import finish
from gyges_core.notation import format_move
from gyges_core.opponent import CEILING, UNLIMITED, Thought
from gyges_core.setups import Placement
from tools.arena import cases, selfplay
from tools.arena.solver import Solver

DOUBLE_THREAT = "..11../.2.3../....../...2../..3.../......"
THREATENED = "....../...3../.2..1./....../.3..../..2..."
NARROW = "....../12..../..3.../122.../3...1./.1.323"  # the floods miss a beginner's defence
WON = 1900


def can_score(here):
    return bool(finish(Prover().goal(here)))


def safe_moves(here):
    return (move for move in here.legal_moves() if not can_score(here.after(move)))


def careful(game, seed):
    """Scores if it can, and otherwise makes any move that allows no goal."""
    here = game.position
    moves = list(here.legal_moves()) or [PASS]
    random.Random(seed).shuffle(moves)
    safe = (move for move in moves if not can_score(here.after(move)))
    return finish(Prover().goal(here)) or next(safe, moves[0])


@pytest.mark.parametrize("level", [1, 2.4, 3, 4, 5, 6])
@given(here=positions())
@settings(max_examples=15)
def test_every_level_moves_legally_and_from_3_up_scores_or_defends(level, here):
    move = Thought(here, level).finish()
    here.check(move)
    if level >= 3 and can_score(here):
        assert scores(move)
    elif level >= 3 and any(safe_moves(here)):
        assert not can_score(here.after(move))


@pytest.mark.parametrize("level", [5, 6])
def test_high_levels_find_a_double_threat(level):
    here = position(DOUBLE_THREAT)
    thought = Thought(here, level)
    assert format_move(here, thought.finish()) == "23-31" and thought.score > WON


def solved(level, kind):
    """The share of the arena's positions of a kind in which the level plays a right move."""
    sample = [case for case in cases.solved() + cases.solved("hints") if case.kind == kind]
    moves = [Thought(case.position, level, seed).finish() for seed, case in enumerate(sample)]
    return sum(move in case.answers for move, case in zip(moves, sample)) / len(sample)


@pytest.mark.parametrize("kind", ["win2", "avoid2"])
def test_the_master_solves_every_short_tactic(kind):
    assert solved(6, kind) == 1


@pytest.mark.parametrize("seed", range(3))
def test_in_a_deep_trap_the_master_finds_a_move_that_holds_within_its_ceiling(seed):
    here = position(".....2/..3.23/...1../....12/..2.31/..3.1.")
    with Solver() as solver:
        assert Thought(here, 6, seed).finish() in solver.safe(here, 2)


def test_a_win_that_was_tried_is_remembered_only_if_it_is_legal_as_it_stands():
    tried = 0
    for here, _, wins in [case for case in cases.solved() if case.kind == "win2"]:
        for win in wins:
            is_equal = win.drop is not None and here.cells[win.end] == here.rings(win.start)
            move, prover = Move(win.start, win.drop, None) if is_equal else win, Prover()
            assert finish(prover.quick_win(here, [move])) == move
            assert finish(prover.quick_win(here)) == (move if here.is_legal(move) else None)
            tried += not here.is_legal(move)
    assert tried


def test_club_takes_nearly_every_win_in_two():
    assert solved(5, "win2") >= 0.95


@pytest.mark.parametrize("rules", [FULL, BEGINNER])
@pytest.mark.thorough
def test_in_play_the_master_takes_each_win_in_two_and_allows_none_that_it_could_avoid(rules):
    def master(game, seed):
        here, move = game.position, selfplay.level(60)(game, seed)
        wins = solver.wins(here, 1) or solver.wins(here, 2)
        right = wins or solver.safe(here, 2)
        assert move in right or not right
        checked.add("win" if wins else "hold")
        return move

    checked = set()
    with Solver(rules) as solver:
        selfplay.match(master, selfplay.level(50), rules, 2)
    assert checked == {"win", "hold"}


@pytest.mark.parametrize("rules", [THREE_GOALS, BEGINNER | THREE_GOALS])
def test_in_three_goals_the_master_forces_a_goal_whenever_it_can(rules):
    forced = 0
    for plies in range(14, 60):
        here = endless_game(plies, plies, rules).position
        if not can_score(here) and finish(Prover().win_in_two(here)):
            forced += 1
            assert not finish(Prover().defence(here.after(Thought(here, 6).finish())))
    assert forced


def test_the_master_spends_less_on_a_lopsided_game_than_on_a_close_one():
    works = {True: [], False: []}
    for game in cases.games()[:12]:
        for ply in (2, game.length - 5):
            game.seek(ply)
            thought = Thought(game.position, 6)
            thought.finish()
            works[abs(thought.score) < 150].append(thought.work)
    assert statistics.mean(works[False]) < 0.7 * statistics.mean(works[True])


def test_the_master_plays_an_only_move_as_soon_as_it_is_proved():
    parries = [case for case in cases.solved() if case.kind == "parry"]
    only = [case for case in parries if len(set(map(case.position.after, case.answers))) == 1]
    assert only
    for case in only:
        thought = Thought(case.position, 6)
        assert thought.finish() in case.answers and thought.work < style_of(HIGHEST_LEVEL)[1] / 4


@pytest.mark.parametrize("rules", [FULL, BEGINNER, THREE_GOALS, BEGINNER | THREE_GOALS])
def test_the_evaluation_alone_beats_a_careful_player(rules):
    def at_first_sight(game, seed):
        return Thought(game.position, 6, seed, game.occurrences, work=0).finish()

    games = 6 if rules & THREE_GOALS else 20
    assert selfplay.match(at_first_sight, careful, rules, games).score >= 0.8


@pytest.mark.parametrize("upper, lower", [(30, 10), (50, 30)])
def test_two_levels_up_wins_a_short_match(upper, lower):
    assert selfplay.match(selfplay.level(upper), selfplay.level(lower), FULL, 10).score > 0.75


def test_a_parry_that_only_the_floods_believe_in_does_not_hide_a_win():
    here = position("....../....1./..2132/.32311/...23./......")
    thought = Thought(here, 6, plies=2)
    with Solver() as solver:
        assert thought.finish() in solver.wins(here, 2) and thought.score == 1994


def test_a_win_in_two_that_only_the_floods_believe_in_is_not_played():
    here = position(".1..2./...1../33.23./....1./.2..../.1..23", rules=BEGINNER)
    with Solver(BEGINNER) as solver:
        assert Thought(here, 6, plies=2).finish() in solver.wins(here, 2)


@pytest.mark.parametrize("rows", [DOUBLE_THREAT, "31.13./....../...3../....../.222../2.113."])
def test_a_limit_of_plies_ends_the_search_even_if_every_win_would_be_a_draw(rows):
    thought = Thought(position(rows), 6, 0, lambda _: 2, work=300_000, plies=2)
    thought.finish()
    assert thought.work < 300_000 and thought.score <= 0


def test_it_finds_the_defence_that_the_floods_miss():
    here = position(NARROW, rules=BEGINNER)
    assert not finish(ranked_moves(here, load_weights(here.rules), 0))
    assert not can_score(here.after(Thought(here, 3).finish()))


def test_level_1_sees_short_wins_and_often_misses_long_ones():
    def seen(rows):
        return sum(scores(Thought(position(rows), 1, seed).finish()) for seed in range(40))

    assert seen("....../..2.../....../....../....../......") == 40
    assert seen("1...../1...../1...../1...../....../2.....") < 20


def test_level_1_takes_four_in_five_of_the_goals_that_need_one_bounce():
    taken = []
    for seed in range(200):
        here = endless_game(6 + seed % 20, seed).position
        goal = finish(Prover().goal(here))
        if goal and len(here.bounces(here.route(goal))) == 1:
            taken += [scores(Thought(here, 1, seed + 1000 * turn).finish()) for turn in range(20)]
    assert len(taken) > 100 and 0.8 <= statistics.mean(taken) < 1


def test_a_goal_is_harder_to_see_for_each_turn_and_more_so_for_each_bounce():
    blindness = style_of(LOWEST_LEVEL)[2]
    straight, twisted = [12, 18, 24, 30, 37], [18, 19, 25, 26, 32, 37]
    chances = [sight(blindness, route, n) for n in (1, 2, 3) for route in (straight, twisted)]
    assert chances == sorted(set(chances), reverse=True)
    assert sight(blindness, twisted, 0) == sight(0, twisted, 5) == 100


@pytest.mark.parametrize("level", [1, 4, 5, 6])
def test_a_seed_fixes_the_move_and_seeds_vary_it(level):
    moves = [Thought(position(START), level, seed).finish() for seed in (1, 1, 2, 3, 4, 5, 6)]
    assert moves[0] == moves[1] and len(set(moves)) > 1


def test_hurrying_gives_a_safe_move_early():
    here = position(THREATENED)
    assert can_score(here.after(PASS))
    thought = Thought(here, 6)
    thought.hurry()
    assert not can_score(here.after(thought.finish())) and thought.work < 2000


def test_with_no_budget_it_thinks_on_until_hurried_and_always_has_a_move():
    here = position(START)
    thought = Thought(here, 6, work=UNLIMITED)
    for _ in thought.steps:
        if thought.depth:
            here.check(thought.move)
        if thought.work > 200_000:
            thought.hurry()
    assert 200_000 < thought.work < 202_000 and thought.depth > 3


@pytest.mark.parametrize("plies", [1, 2, 3])
def test_a_limit_of_plies_ends_a_search_with_no_budget(plies):
    thought = Thought(position(START), 6, work=UNLIMITED, plies=plies)
    thought.finish()
    assert thought.depth == plies


@pytest.mark.parametrize("calls", [0, 1, 5])
def test_when_memory_runs_out_it_plays_a_safe_move_and_says_so(monkeypatch, calls):
    def of(*args, **options):
        if next(counted) >= calls:
            raise MemoryError
        return original(*args, **options)

    original, counted = Lister.groups, itertools.count()
    monkeypatch.setattr(Lister, "groups", of)
    here = position(THREATENED)
    thought = Thought(here, 6)
    assert not can_score(here.after(thought.finish())) and thought.cut_short


def test_the_tree_and_the_work_are_bounded_on_hard_boards(monkeypatch):
    trees, begin = [], search.Search.begin
    monkeypatch.setattr(search.Search, "begin", lambda self: trees.append(self) or begin(self))
    for here in [*cases.hard_positions()[::5], position(START, rules=BEGINNER)]:
        thought = Thought(here, 6, work=style_of(HIGHEST_LEVEL)[1])
        here.check(thought.finish())
        assert thought.work < style_of(HIGHEST_LEVEL)[1] * 1.1 and not thought.cut_short
    assert max(len(tree.nodes) for tree in trees) == search.NODES
    assert max(len(node) for tree in trees for node in tree.nodes) <= 50


@pytest.mark.parametrize(
    ("here", "spare"),  # where the floods see no defence, the prover has yet to find it
    [(position(THREATENED), 100), (position(NARROW, rules=BEGINNER), 500)],
)
def test_no_proof_passes_the_ceiling_and_the_move_then_allows_no_goal(monkeypatch, here, spare):
    def endless(prover, _):
        while prover.work < 2 * CEILING:
            prover.work += 100
            yield

    monkeypatch.setattr(Prover, "win_in_two", endless)
    thought = Thought(here, 6)
    assert not can_score(here.after(thought.finish()))
    assert CEILING <= thought.work <= CEILING + spare


def test_when_all_is_lost_it_knows_and_plays_a_move_that_is_hard_to_punish():
    rng, lost = random.Random(1), []
    with Solver() as solver:
        while len(lost) < 8:
            game = selfplay.played(selfplay.random_start(FULL, rng), [selfplay.level(50)] * 2, rng)
            game.seek(game.length - 4)
            here = game.position
            safe = solver.safe(here, 1)
            if not can_score(here) and len(safe) > 3 and not solver.safe(here, 2):
                lost.append((here, safe))
        proved, shares = 0, []  # of the other moves, those that leave fewer ways to win
        for here, safe in lost:
            thought = Thought(here, 6)
            assert thought.finish() in safe and thought.work < CEILING * 1.01
            if thought.work < CEILING:
                proved += 1
                assert thought.score < -WON
            wins = {move: len(solver.wins(here.after(move), 2)) for move in safe}
            shares.append(sum(count < wins[thought.move] for count in wins.values()) / len(safe))
    assert proved and statistics.mean(shares) < 0.25


def test_a_listing_that_goes_on_repeats_no_move(monkeypatch):
    resumed, original = [], search.Search._list

    def listing(tree, node, *args, **options):
        resumed.append(bool(tree.nodes[node]))
        yield from original(tree, node, *args, **options)
        assert len({move & MOVE for move in tree.nodes[node]}) == len(tree.nodes[node])

    monkeypatch.setattr(search.Search, "_list", listing)
    for game in cases.games()[:5]:
        game.seek(6)
        Thought(game.position, 6, work=60_000).finish()
    assert sum(resumed) > 20


def test_a_first_look_is_a_search_with_no_work_and_a_review_loads_no_other():
    for game in cases.games()[:10]:
        game.seek(5)
        asked = game.position, load_weights(FULL)
        assert finish(tempting_moves(*asked)) == finish(ranked_moves(*asked, 0))
    program = "import sys, gyges_core.coach.review; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "gyges_core.engine.lister" in loaded and "gyges_core.engine.search" not in loaded


@pytest.mark.parametrize("level", [3, 4, 5, 6])
def test_it_avoids_a_repetition_when_it_stands_better(level):
    here = position("23.112/....../....../...3../...2../3211.3")
    free = Thought(here, level)
    favourite = here.after(free.finish())
    assert 0 < free.score < WON
    assert here.after(Thought(here, level, 0, lambda p: 2 * (p == favourite)).finish()) != favourite


@pytest.mark.parametrize("level", [4, 5, 6])
def test_it_takes_a_draw_by_repetition_when_it_stands_worse(level):
    for game in cases.games():
        game.seek(game.ply - 6)  # the loser's turn
        free = Thought(game.position, level)
        free.finish()
        if -WON < free.score < -150:
            break
    else:
        pytest.fail("no loser stood worse")
    drawn = game.position.after(free.move)
    thought = Thought(game.position, level, 0, lambda position: 2 * (position == drawn))
    assert game.position.after(thought.finish()) == drawn and thought.score > free.score + 100


def test_with_no_move_it_passes():
    assert Thought(position("....../" * 5 + "......"), 6).finish() == PASS


@pytest.mark.parametrize("level", [0, 0.9, 6.1, 7, 2.55, True, "3", None, float("nan"), 1e999])
def test_a_level_that_is_not_a_tenth_from_1_to_6_is_refused(level):
    with pytest.raises(GygesError, match="is not from 1 to 6, in tenths"):
        Thought(position(START), level)


def test_every_tenth_is_a_level_with_a_style_of_its_own_even_in_the_boards_floats():
    for tenths in range(LOWEST_LEVEL, HIGHEST_LEVEL + 1):
        assert tenths_of(tenths / 10) == tenths_of(tenths / 10 * (1 - 2**-21)) == tenths
    for tenths in range(LOWEST_LEVEL, HIGHEST_LEVEL):
        below, above = style_of(tenths), style_of(tenths + 1)
        assert below != above
        for low, high, rises in zip(below, above, (False, True, False, False, True), strict=True):
            assert low <= high if rises else low >= high


def test_the_analysis_ranks_legal_moves_for_either_side():
    south = position(DOUBLE_THREAT)
    north = position(DOUBLE_THREAT[::-1], turn=1)
    for here in (south, north):
        ranked = finish(ranked_moves(here, load_weights(here.rules), 20_000))
        worths = [worth for _, worth in ranked]
        assert worths == sorted(worths, reverse=True) and worths[0] > WON
        with Solver() as solver:
            assert ranked[0][0] in solver.wins(here, 2)


@pytest.mark.parametrize("alternating", [False, True])
def test_it_places_legally_and_not_always_alike(alternating):
    boards = set()
    for seed in range(10):
        placement, chance = Placement(SOUTH, alternating=alternating), Chance(seed)
        while not placement.done:
            placement.place(*choose_placing(placement, chance))
        boards.add(bytes(placement.cells))
    assert len(boards) > 5
