import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import START, position, positions

from gyges_core.board import NORTH, GygesError, IllegalError, Move, UnreadableError
from gyges_core.notation import format_board, format_move
from gyges_core.reading import parse_board, parse_move, parse_route

CHAIN = position("....../....../....../..3.../.2..../.1....")


@given(positions(), st.randoms())
def test_what_is_written_reads_back(here, rng):
    assert parse_board(format_board(here.cells)) == here.cells
    moves = list(here.legal_moves())
    for move in rng.sample(moves, min(8, len(moves))):
        assert parse_move(here, format_move(here, move)) == move


@pytest.mark.parametrize(
    "text", ["12-22x33=11", "12x33=11", "b1-b2xc3=a1", "B1×C3=A1", " 12–22X33=11!? "]
)
def test_a_move_may_be_written_many_ways(text):
    assert parse_move(CHAIN, text) == Move(1, 14, 0)


def test_some_bounces_may_be_left_out():
    move, route = parse_route(CHAIN, "12-33-54")
    assert format_move(CHAIN, move, route) == "12-22-33-54"


@pytest.mark.parametrize("text", ["", "12", "12-", "12-77", "12x22", "12-22=11", "N-12", "1" * 999])
def test_nonsense_is_unreadable(text):
    with pytest.raises(UnreadableError):
        parse_move(CHAIN, text)


@pytest.mark.parametrize(
    ("rows", "text", "reason"),
    [
        ("....../....../....../..3.../.2..../.1....", "12-23-33", "no piece on 23"),
        ("....../....../....../..3.../.2..../.1....", "12-22-66", "exactly 2 steps"),
        ("....../....../....../..1.../....../..2...", "13-33-23", "crosses a border"),
    ],
)
def test_listed_bounces_are_checked(rows, text, reason):
    with pytest.raises(IllegalError, match=reason):
        parse_move(position(rows), text)


def test_north_wins_in_the_south_goal():
    here = position("....../....../....../....../..2.../......", NORTH)
    assert format_move(here, parse_move(here, "23-s")) == "23-S"


@pytest.mark.parametrize("text", ["", "321123", START + "/......", START.replace("3", "4")])
def test_a_bad_board_is_unreadable(text):
    with pytest.raises(UnreadableError):
        parse_board(text)


@given(positions(), st.lists(st.sampled_from([*"123456-x=snab ", "11", "24", "pass", "é"])))
def test_fuzzed_text_gives_a_legal_move_or_a_clear_error(here, parts):
    try:
        here.check(parse_move(here, "".join(parts)))
    except GygesError as error:
        assert len(str(error)) > 10


@given(positions(), st.randoms())
def test_fuzzed_routes_give_a_legal_move_or_a_clear_error(here, rng):
    names = [f"{s // 6 + 1}{s % 6 + 1}" for s in range(36) if here.cells[s]]
    for start in [start for start in here.starts() if start < 36]:
        parts = [f"{start // 6 + 1}{start % 6 + 1}", *rng.choices(names, k=rng.randrange(4))]
        text = "-".join([*parts, f"{rng.randint(1, 6)}{rng.randint(1, 6)}"])
        try:
            move = parse_move(here, text)
        except IllegalError:
            continue
        assert move in here.legal_moves()
