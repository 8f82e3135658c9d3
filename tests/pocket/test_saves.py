import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from soak import stored
from support import endless_game

from gyges_core.board import NORTH, SOUTH
from gyges_core.notation import format_board
from gyges_core.position import Position
from gyges_desktop.simulator.flash import Flash, PowerCut
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.journal import GAME, MOVE, PLACE, RESIGN, SEEK, VALUE, Journal, split
from gyges_pocket.storage.match import ALTERNATING, TAKE_BACK, game_payload, move_payload
from gyges_pocket.storage.saves import KEPT_MOVES, Saves

LONG = endless_game(1000)


def move(ply):
    return lambda saves: saves.play(MOVE, move_payload(LONG.move_at(ply)))


# One of every kind of change.
EVENING = [
    lambda saves: saves.set(names.BRIGHTNESS, 2),
    lambda saves: saves.mark_done(names.PUZZLES, 100),
    lambda saves: saves.begin(game_payload(Position(bytes(36)), 0, ALTERNATING)),
    lambda saves: saves.play(PLACE, bytes((0, 3))),
    lambda saves: saves.play(PLACE, TAKE_BACK),
    lambda saves: saves.drop_game(),
    lambda saves: saves.begin(game_payload(LONG.start, 2)),
    *map(move, range(6)),
    lambda saves: saves.play(RESIGN, bytes((SOUTH,))),
    lambda saves: saves.finish(),
    lambda saves: saves.play(SEEK, split(4)),
]


def after(steps, flash=None):
    flash = flash or Flash()
    saves = Saves(flash)
    for step in steps:
        step(saves)
    return flash, saves


def test_every_change_is_there_after_a_restart_with_no_erase():
    for count in range(len(EVENING) + 1):
        flash, saves = after(EVENING[:count])
        assert stored(Saves(flash)) == stored(saves) and not Saves(flash).damaged
        assert flash.erases == 0
        saves.compact()
        assert stored(Saves(flash)) == stored(saves)


def test_the_version_1_sample_opens_whole():
    sample = bytes.fromhex((Path(__file__).parents[1] / "data" / "save_v1.hex").read_text())
    saves = Saves(Flash(sample.ljust(4096, b"\xff")))
    match = saves.match()
    assert not saves.damaged and saves.unfinished
    assert saves.get(names.BRIGHTNESS) == 2 and saves.is_done(names.PUZZLES, 100)
    assert saves.get(names.RESULTS + 3 + NORTH) == 1
    assert (match.level, match.tallied, match.game.ply, match.game.length) == (2, True, 4, 6)
    assert format_board(match.game.position.cells) == "..1322/....../....../....../3.2.2./31.113"


@pytest.mark.parametrize("count", range(len(EVENING)))
def test_a_cut_at_any_byte_of_an_append_costs_only_that_change(count):
    before, whole = stored(after(EVENING[:count])[1]), stored(after(EVENING)[1])
    for written in range(100):
        flash, saves = after(EVENING[:count])
        flash.cut_after = written
        try:
            EVENING[count](saves)
            break
        except PowerCut:
            again = Saves(flash)
        assert not again.damaged and stored(again) == before
        after(EVENING[count:], flash)
        assert stored(Saves(flash)) == whole and flash.erases == 0
    assert written >= 4


def test_an_untidy_cut_that_leaves_bits_unwritten_costs_only_that_move():
    rng = random.Random(1)
    flash, saves = after(EVENING[:10])
    before, end = stored(saves), len(flash.data.rstrip(b"\xff"))
    EVENING[10](saves)
    whole = stored(saves)
    for _ in range(300):
        torn = Flash(bytes(flash.data))
        torn.data[end + rng.randrange(6)] |= rng.getrandbits(8)
        again = Saves(torn)
        assert not again.damaged and stored(again) in (before, whole)
        if stored(again) == before:
            EVENING[10](again)
            assert stored(Saves(torn)) == whole


def test_a_cut_at_any_byte_of_a_compaction_never_shows_a_wrong_game():
    flash, saves = after(EVENING)
    whole, outcomes = stored(saves), set()
    for written in range(2 * 4096):
        torn = Flash(bytes(flash.data))
        torn.cut_after = written
        with pytest.raises(PowerCut):
            Journal(torn).rewrite(saves._records())
        again = Saves(torn)
        assert not again.has_game or stored(again) == whole
        outcomes.add(again.has_game)
    assert outcomes == {True, False}


def test_damage_to_any_byte_is_noticed_or_costs_only_the_last_change():
    flash, _ = after(EVENING)
    tolerable = stored(after(EVENING[:-1])[1])
    for at in range(len(flash.data.rstrip(b"\xff"))):
        for bit in range(8):
            hurt = Flash(bytes(flash.data))
            hurt.data[at] ^= 1 << bit
            again = Saves(hurt)
            assert (again.damaged and not again.has_game) or stored(again) == tolerable, (at, bit)


@pytest.mark.parametrize("plies", [40, 80])
def test_at_most_one_erase_in_five_games_and_none_in_mid_game(plies):
    flash, saves = after([lambda s, n=n: s.set(n, 9) for n in [*range(1, 12), *range(24, 42)]])
    for _ in range(30):
        saves.begin(game_payload(LONG.start, 1))
        erases = flash.erases
        for ply in range(plies):
            move(ply)(saves)
        saves.play(RESIGN, b"\0")
        saves.finish()
        assert flash.erases == erases
    assert 0 < flash.erases <= 6


def test_a_thousand_moves_go_on_being_saved():
    flash, saves = after([lambda saves: saves.begin(game_payload(LONG.start, 0))])
    for ply in range(1000):
        move(ply)(saves)
    game = Saves(flash).match().game
    assert game.position == LONG.position and game.ply >= KEPT_MOVES and flash.erases <= 2
    game.seek(0)


def test_an_old_move_that_does_not_fit_the_board_drops_the_game():
    flash, _ = after(
        [lambda saves: saves.begin(game_payload(LONG.start, 0)), *map(move, range(99))]
    )
    records = list(Journal(flash).read())
    records[1] = (MOVE, bytes((20, 21, 127)))
    Journal(flash).rewrite(records)
    assert Saves(flash).match() is None


def test_a_result_counts_once_even_if_the_game_is_undone_and_ends_again():
    flash, saves = after(EVENING + EVENING[-3:-1])
    assert Saves(flash).get(names.RESULTS + 3 + NORTH) == 1


@pytest.mark.parametrize("data", [bytes(4096), b"hello".ljust(4096, b"\xff"), b"\xfe" * 4096])
def test_foreign_bytes_give_a_fresh_start_that_saves(data):
    flash = Flash(data)
    assert Saves(flash).damaged
    after(EVENING, flash)
    assert stored(Saves(flash)) == stored(after(EVENING)[1])


@given(st.binary(max_size=80), st.integers(0, 200))
def test_fuzzed_bytes_never_raise(noise, at):
    flash, _ = after(EVENING)
    flash.data[at : at + len(noise)] = noise
    saves = Saves(flash)
    assert saves.match() is None or saves.match().game.start in (LONG.start, Position(bytes(36)))


@given(st.randoms(), st.integers(1, 6))
def test_fuzzed_records_with_good_checksums_never_give_an_illegal_game(rng, changes):
    records = [(kind, bytearray(payload)) for kind, payload in Journal(after(EVENING)[0]).read()]
    for _ in range(changes):
        payload = rng.choice([p for kind, p in records if kind != VALUE or rng.random() < 0.2])
        payload[rng.randrange(len(payload))] = rng.randrange(rng.choice((4, 40, 128)))
    flash = Flash()
    Journal(flash).rewrite((kind, bytes(payload)) for kind, payload in records)
    match = Saves(flash).match()
    if match:
        match.game.position.validate()
        assert next(match.records())[0] == GAME
