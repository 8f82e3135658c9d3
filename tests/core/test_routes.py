import tracemalloc
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import START, game_of, is_a_route, plain_ends, position, positions, tangles

from gyges_core.board import NEIGHBOURS, NORTH, SOUTH, Move, goal_of, home_of, shore_of
from gyges_core.notation import format_move
from gyges_core.position import Position
from gyges_core.rules import routes
from gyges_core.rules.trail import Trail


def true_ends(here, start):
    north = here.turn == NORTH
    at = (6 if north else -1, 0) if start > 37 else divmod(start, 6)
    return set(plain_ends(here.lifted(start), at, here.rings(start), -1 if north else 6)) - {start}


def assert_exact(here, start):
    found = here.routes(start)
    assert set(found.ends) == true_ends(here, start)
    assert all(is_a_route(here, start, found.to(end)) for end in found.ends)


def test_tangled_boards_have_the_plain_rules_ends_in_all_four_views():
    boards = list(tangles())
    for views in zip(*[iter(boards)] * 4):
        for start in views[0].starts():
            assert_exact(views[0], start)
        counts = [sorted(len(view.routes(start).ends) for start in view.starts()) for view in views]
        assert counts == [counts[0]] * 4


@given(positions())
def test_the_depth_first_walk_alone_finds_every_end(here):
    for start in here.starts():
        found = here.routes_to_find(start)
        wanted = [end for end in [*range(36), goal_of(here.turn)] if end != start]
        list(found._settle(wanted))
        assert set(found.ends) == true_ends(here, start)
        assert all(is_a_route(here, start, found.to(end)) for end in found.ends)


def test_a_tangled_walk_is_bounded_and_yields_often():
    for here in tangles():
        for start in here.starts():
            found = here.routes_to_find(start)
            tracemalloc.start()
            yields = sum(1 for _ in found.find())
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            assert peak < 40_000 and found.steps_taken < min(4000, 40 * (yields + 1))


def test_a_walk_to_one_end_agrees_with_the_whole_walk():
    for here in list(tangles())[::4]:
        for start in here.starts():
            ends = here.routes(start).ends
            assert {end for end in range(38) if end in here.routes(start, end).ends} == set(ends)


def test_finding_the_shore_takes_only_short_walks():
    for here in tangles():
        for start in here.starts():
            assert here.routes(start, routes.ANY_STOP).steps_taken < 200


def test_the_game_that_ran_out_of_memory_goes_on():
    game = game_of(START, "14-13x12=35 61-42 16x15=51 65-45 13-12x11=23 66-45-34 11-21")
    for start in game.position.starts():
        assert_exact(game.position, start)


def test_a_move_with_its_route_is_written_without_a_walk():
    with mock.patch.object(routes.Routes, "find", side_effect=AssertionError):
        assert format_move(position(START), Move(3, 16, None), [3, 4, 10, 16]) == "14-15-35"


@given(positions(), st.sampled_from((SOUTH, NORTH)))
def test_the_shore_is_the_nearest_occupied_row(here, side):
    rows = [square // 6 * 6 for square in range(36) if here.cells[square]]
    assert shore_of(here.cells, side) == (min(rows) if side == SOUTH else max(rows))


def routes_over(here, start, landings):
    """Every route, a step at a time, that lands on exactly these squares."""
    cells = here.lifted(start)
    found = [[start if start < 36 else home_of(here.turn)]]
    for index, landing in enumerate(landings):
        for _ in range(cells[landings[index - 1]] if index else here.rings(start)):
            found = [route + [other] for route in found for other in NEIGHBOURS[route[-1]]]
        found = [
            route for route in found if route[-1] == landing and is_a_route(here, start, route)
        ]
    return found


@given(positions(), st.randoms())
def test_a_trail_lands_just_where_some_choice_of_borders_allows(here, rng):
    for start in here.starts()[:1]:
        trail = Trail(here, start)
        while trail.steps and len(trail.landings) < 6:
            before, possible = (trail.landings[:], trail.route()), []
            for square in range(38):
                ways = routes_over(here, start, [*before[0], square])
                allowed = bool(ways) and square not in (start, home_of(here.turn))
                assert trail.land(square) == allowed
                if allowed:
                    assert trail.route() in ways
                    possible.append(square)
                    trail.back()
                assert trail.landings == before[0] and len(trail.route()) == len(before[1])
            pieces = [square for square in possible if square < 36 and here.cells[square]]
            if not pieces:
                break
            trail.land(rng.choice(pieces))


@pytest.mark.parametrize("end", [1, 6])
def test_a_later_landing_changes_the_way_to_an_earlier_one(end):
    trail = Trail(position("....../....../....../....../.1..../2....."), 0)
    assert trail.steps == 2 and trail.land(7) and trail.steps == 1 and trail.land(end)
    assert trail.route() == [0, 7 - end, 7, end] and trail.steps == 0 and not trail.land(2)


def test_a_trail_reaches_the_goal_and_goes_back_to_its_start():
    trail = Trail(Position([0] * 35 + [1]), 35)
    assert not trail.land(36) and trail.land(37) and trail.route() == [35, 37]
    trail.back()
    trail.back()
    assert (trail.landings, trail.route(), trail.steps) == ([], [35], 1)
