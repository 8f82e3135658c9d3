from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import START, game_of, is_a_route, plain_moves, position, positions

from gyges_core.board import (
    BEGINNER,
    DRAW,
    NORTH,
    PASS,
    SOUTH,
    THREE_GOALS,
    IllegalError,
    Move,
    turned,
)
from gyges_core.engine.chance import Chance
from gyges_core.game import Game
from gyges_core.notation import format_board, format_move
from gyges_core.position import Position
from gyges_core.reading import parse_move
from gyges_core.setups import PRESETS, Placement, opening, random_row, three_goals_opening


def written(here):
    return {format_move(here, move) for move in here.legal_moves()}


def pieces(here):
    return [here.cells.count(rings) + sum(here.homes[rings - 1 :: 3]) for rings in (1, 2, 3)]


def test_the_usual_start_has_222_moves():
    assert len(list(position(START).legal_moves())) == 222


@given(positions())
def test_moves_are_those_of_the_plain_rules_each_once(here):
    assert Counter(here.legal_moves()) == Counter(plain_moves(here))


@given(positions(), st.randoms())
def test_check_accepts_the_legal_moves_and_no_others(here, rng):
    legal = plain_moves(here)
    for move in rng.sample(sorted(legal, key=str), min(5, len(legal))):
        here.check(move)
    for _ in range(30):
        start = rng.choice([*here.starts(), rng.randrange(-2, 66)])
        move = Move(start, rng.randrange(-2, 40), rng.choice((None, rng.randrange(-2, 40))))
        if move not in legal:
            with pytest.raises(IllegalError):
                here.check(move)


@given(positions(), st.randoms())
def test_undo_restores_and_no_piece_is_lost(here, rng):
    game, seen = Game(here), [here]
    while game.outcome() is None and game.ply < 6:
        game.push(rng.choice(list(game.position.legal_moves()) or [PASS]))
        assert pieces(game.position) == pieces(here)
        seen.append(game.position)
    for ply in [*reversed(range(len(seen))), *range(len(seen))]:
        game.seek(ply)
        assert game.position == seen[ply]


@given(positions())
def test_mirrored_boards_have_mirrored_moves(here):
    def mirror(square):
        return square if square is None or square >= 36 else square + 5 - square % 6 * 2

    other = Position([here.cells[mirror(s)] for s in range(36)], here.turn, here.rules, here.homes)
    assert {Move(*map(mirror, move)) for move in here.legal_moves()} == set(other.legal_moves())


@given(positions())
def test_both_sides_play_by_the_same_rules(here):
    other = Position(here.cells[::-1], 1 - here.turn, here.rules, here.homes[3:] + here.homes[:3])
    assert set(map(turned, here.legal_moves())) == set(other.legal_moves())


@given(positions())
def test_every_route_takes_exact_steps_and_crosses_no_border_twice(here):
    for start, end in {move[:2] for move in here.legal_moves()}:
        route = here.route(Move(start, end, None))
        assert route[-1] == end and is_a_route(here, start, route)


def test_a_blocked_shore_passes_the_move_to_the_next_row():
    here = position("....../....../....../....../121212/3.3.3.")
    assert {move.start // 6 for move in here.legal_moves()} == {1}


def test_a_piece_may_pass_over_its_own_start():
    assert "13-14-24-23-11" in written(position("....../....../....../....../.131../..11.."))


def test_a_landing_with_nowhere_to_drop_is_not_offered():
    here = position("....../....../....../....../332233/211112")
    assert {move.end for move in here.legal_moves() if move.start == 2} == set(
        here.ends(2, here.routes(2))
    )
    assert 3 in here.routes(2).ends and 3 not in here.ends(2, here.routes(2))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("33-34", "not on your shore"),
        ("11-12", "no such piece"),
        ("13-13", "where it started"),
        ("13-23", "border twice"),
        ("13-66", "exactly one step a ring"),
        ("13-S", "opponent's goal"),
        ("13-33", "must replace it"),
        ("13x33=66", "behind the opponent's shore"),
        ("13x33=52", "empty square"),
        ("13x24=11", "no piece there"),
        ("13x15=13", "leaves the board as it was"),
        ("pass", "may not pass"),
    ],
)
def test_an_illegal_move_names_its_rule(move, reason):
    with pytest.raises(IllegalError, match=reason):
        parse_move(position("....../.3..../....../..1.../....../..2.2."), move)


def test_beginners_must_bounce():
    here = position("....../....../....../....../..1.../..1...", rules=BEGINNER)
    assert written(here) == {"13-12", "13-14", "13-23-22", "13-23-24", "13-23-33"}


def test_a_player_with_no_move_passes():
    game = Game(position("....../" * 5 + "......", rules=THREE_GOALS, homes=(0, 0, 0, 1, 0, 0)))
    game.push(PASS)
    assert game.position.turn == NORTH and game.position.starts()


def test_the_third_repetition_is_a_draw():
    game = game_of("1...../....../....../....../....../1.....", "11-12 61-62 12-11 62-61 " * 2)
    assert game.outcome() == DRAW
    with pytest.raises(IllegalError, match="over"):
        game.push(Move(0, 1, None))
    game.undo()
    assert game.outcome() is None


def test_a_refused_move_changes_nothing():
    game = game_of(START, "14-24")
    before = game.position
    with pytest.raises(IllegalError):
        game.push(Move(0, 6, None))
    assert (game.position, game.ply, game.length) == (before, 1, 1)


def test_three_goals_waiting_pieces_enter_first_and_drops_go_anywhere():
    game = Game(three_goals_opening())
    for text in ("S1-13", "N3-44"):
        game.push(parse_move(game.position, text))
    assert "S1x13=66" in written(game.position)
    with pytest.raises(IllegalError, match="must enter first"):
        parse_move(game.position, "13-23")


def test_three_goals_the_scorer_waits_at_the_other_home_and_three_win():
    rows = "....../..2.../....../....../....../......"
    game = game_of(rows, "53-N", rules=THREE_GOALS, goals=(1, 2))
    assert game.outcome() is None and game.position.waiting(NORTH) == bytes((0, 1, 0))
    assert game_of(rows, "53-N", rules=THREE_GOALS, goals=(2, 2)).outcome() == SOUTH


def test_a_board_holds_at_most_four_of_a_kind():
    with pytest.raises(IllegalError, match="5 pieces are 1s"):
        Game(position("....../....../....../....../....../11111."))


def test_random_rows_cover_all_90_evenly():
    chance = Chance(1)
    counts = Counter(random_row(chance) for _ in range(18000))
    assert len(counts) == 90 and min(counts.values()) > 150 and max(counts.values()) < 250


def test_a_preset_reads_from_its_owners_left():
    assert all(opening(row, row) for _, row in PRESETS)
    assert format_board(opening("112233", "112233").cells)[::35] == "31"


@pytest.mark.parametrize(("alternating", "order"), [(False, "NNNNNNSSSSSS"), (True, "NS" * 6)])
def test_free_set_ups_take_turns_and_the_first_placer_starts(alternating, order):
    placement, turns = Placement(NORTH, alternating=alternating), ""
    while not placement.done:
        turns += "SN"[placement.turn]
        placement.place(placement.squares()[0], placement.in_hand()[0])
    assert turns == order and placement.position().turn == NORTH
    assert pieces(placement.position()) == [4, 4, 4]
