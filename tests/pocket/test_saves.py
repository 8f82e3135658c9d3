"""The journal and the library, without a screen: every change, cut at every byte."""

import random
import struct
import tracemalloc
from binascii import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, conclude, endless_game

from gyges_core.board import DRAW, NORTH, RULE_SETS, SOUTH, THREE_GOALS, GygesError, Move
from gyges_core.coach.rating import FIRST_RATING, rated
from gyges_core.game import AGREEMENT, TIME
from gyges_core.notation import format_board
from gyges_core.position import Position
from gyges_core.setups import Placement
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.flash import Flash, PowerCut
from gyges_desktop.simulator.stand_ins import firmware_for
from gyges_pocket.device.spare import Spare
from gyges_pocket.storage import library
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.library import KEPT_MOVES, LONGEST_GAME
from gyges_pocket.storage.match import ALTERNATING, FRIENDS_GAME, STUDY, Match
from gyges_pocket.storage.migration import migrate
from gyges_pocket.storage.mistakes import Mistakes
from gyges_pocket.storage.packing import open_match, pack_match, unpack_match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import LESSONS, PUZZLES, SHELF, Saves
from gyges_pocket.ui.names import name_key
from tools.bench.soak import stored

LONG = endless_game(1000)


def match_of(plies, level=20, kind=None):
    match = Match(LONG.start, level, kind)
    for ply in range(plies):
        match.game.push_trusted(LONG.move_at(ply))
    return match


def resigned(plies, level=20):
    match = match_of(plies, level)
    match.game.resign(SOUTH)
    return match


def sample(name):
    return Flash(bytes.fromhex((DATA / f"{name}.hex").read_text()).ljust(4096, b"\xff"))


# One of every kind of change.
EVENING = [
    lambda saves: saves.set(names.BRIGHTNESS, 2),
    lambda saves: Progress(saves).ticks(PUZZLES).add(700),
    lambda saves: saves.remember_wiring(bytes(range(14))),
    lambda saves: library.begin(saves, match_of(0, 0)),
    *[lambda saves, plies=plies: library.save(saves, match_of(plies)) for plies in range(4)],
    lambda saves: library.save(saves, match_of(1, 0)),
    lambda saves: conclude(saves, resigned(3)),
    lambda saves: saves.drop(saves.in_progress()[0]),
]


def after(steps, flash=None):
    flash = flash or Flash()
    saves = Saves(flash)
    for step in steps:
        step(saves)
    return flash, saves


def opened(flash, spare=None):
    saves = Saves(flash, spare)
    migrate(saves)
    return saves


def guarded(circuit):
    return opened(circuit.flash, Spare(firmware_for(circuit)))


def held(flash):
    return stored(opened(Flash(bytes(flash.data))).journal)


def test_every_change_is_there_after_a_restart_with_no_erase():
    for count in range(len(EVENING) + 1):
        flash, saves = after(EVENING[:count])
        assert held(flash) == stored(saves.journal) and not Saves(flash).damaged
        assert Saves(flash).journal.keys() == saves.journal.keys() and flash.erases == 0
        saves.journal.compact()
        assert held(flash) == stored(saves.journal)


@given(
    st.lists(
        st.lists(
            st.tuples(st.integers(1, 4), st.lists(st.integers(0, 1), max_size=150)), max_size=3
        )
    )
)
def test_the_journal_is_a_dict_that_survives_restarts(writes):
    flash, expected = Flash(), {}
    for changes in writes:
        Saves(flash).journal.put(
            [(key, [bytes(data[:7]), bytes(data[7:])]) for key, data in changes]
        )
        expected |= {key: bytes(data) for key, data in changes}
        assert held(flash) == {key: data for key, data in expected.items() if data}


@pytest.mark.parametrize("count", range(1, len(EVENING)))
def test_a_cut_at_any_byte_of_a_record_costs_only_that_change(count):
    before, whole = held(after(EVENING[:count])[0]), held(after(EVENING)[0])
    done = held(after(EVENING[: count + 1])[0])  # if the bytes left out were to be 0xFF
    for written in range(300):
        flash, saves = after(EVENING[:count])
        flash.cut_after = written
        try:
            EVENING[count](saves)
            break
        except PowerCut:
            assert not Saves(flash).damaged and held(flash) in (before, done)
        after(EVENING[count + (held(flash) == done) :], flash)
        assert held(flash) == whole and flash.erases == 0
    assert written >= 7


def test_an_untidy_cut_that_leaves_bits_unwritten_costs_only_that_move():
    rng = random.Random(1)
    flash, saves = after(EVENING[:7])
    before, end = held(flash), 4096 - saves.journal.room
    EVENING[7](saves)
    for _ in range(80):
        torn = Flash(bytes(flash.data))
        torn.data[end + rng.randrange(11)] |= rng.getrandbits(8)
        assert not Saves(torn).damaged and held(torn) in (before, held(flash))
        after(EVENING[7:8], torn)
        assert held(torn) == held(flash)


@pytest.mark.parametrize("start", ["save_v2", "save_v1"])
@pytest.mark.parametrize("usb", [False, True])
def test_a_cut_in_a_compaction_or_the_migration_loses_nothing(start, usb):
    whole = held(sample(start))
    for written in range(0, 6 * 4096, 397):
        circuit = Circuit(flash=sample(start), usb=usb)
        circuit.flash.cut_after = written
        try:
            guarded(circuit).journal.compact()
        except PowerCut:
            pass
        circuit.flash.cut_after = None
        assert stored(guarded(circuit).journal) == whole
        assert Spare(firmware_for(circuit)).write(bytes(4096))  # and the next is guarded too


def test_damage_to_any_byte_leaves_a_state_that_once_was():
    flash, saves = after(EVENING)
    states = [held(after(EVENING[:count])[0]) for count in range(len(EVENING) + 1)]
    for at in range(4096 - saves.journal.room):
        for bit in (0, 3, 7):
            hurt = Flash(bytes(flash.data))
            hurt.data[at] ^= 1 << bit
            assert held(hurt) in states, (at, bit)
    flash.data[45] ^= 1
    assert Saves(flash).damaged


def test_the_version_1_sample_opens_whole():
    flash = sample("save_v1")
    for saves in (opened(flash), opened(flash)):
        (entry,) = saves.in_progress()
        match, progress = open_match(saves, entry), Progress(saves)
        assert not saves.damaged and saves.get(names.BRIGHTNESS) == 2
        assert 100 in progress.ticks(PUZZLES) and progress.results(1) == [0, 1, 0]
        assert match.helped and (match.level, match.counts, match.game.ply, match.game.length) == (
            20,
            False,
            4,
            6,
        )
        assert (
            format_board(match.game.position.cells) == "..1322/....../....../....../3.2.2./31.113"
        )
    assert flash.erases == 1


def test_a_version_1_save_that_nearly_fills_the_sector_opens_whole():
    saves = opened(sample("save_v1_long"))
    match, progress = open_match(saves, saves.in_progress()[0]), Progress(saves)
    assert [saves.get(setting) for setting in range(11)] == [1, 0, 1, 1, 1, 6, 0, 0, 0, 7, 0]
    assert [index for index in range(12) if index in progress.ticks(LESSONS)] == [0, 4, 11]
    assert [index for index in range(200) if index in progress.ticks(PUZZLES)] == [
        0,
        13,
        14,
        15,
        16,
        143,
    ]
    assert progress.totals() == (300, 2, 0) and (match.kind, match.warned) == (FRIENDS_GAME, 3)
    assert (match.game.ply, match.game.length) == (590, 600)
    assert format_board(match.game.position.cells) == "....../....../.2.3../133211/1.2.23/......"


def test_the_version_2_sample_opens_whole():
    saves = Saves(sample("save_v2"))
    progress = Progress(saves)
    friends, study = [open_match(saves, entry) for entry in saves.in_progress()]
    lost, drawn = [open_match(saves, entry) for entry in saves.finished()]
    assert (saves.table(names.SETTINGS)[11], saves.wiring(), saves.damaged) == (
        1,
        bytes(range(14)),
        False,
    )
    assert (friends.minutes, friends.increment, friends.left, friends.warned) == (
        5,
        10,
        [61_200, 299_000],
        2,
    )
    assert (friends.game.ply, friends.game.length, friends.game.position.rules) == (
        7,
        9,
        THREE_GOALS,
    )
    assert (study.kind, study.game.earlier, study.game.ply) == (STUDY, 20, 10)
    assert (lost.level, lost.even, lost.result, lost.game.resigned) == (34, True, NORTH, SOUTH)
    assert (drawn.result, drawn.game.reason()) == (DRAW, AGREEMENT)
    assert (progress.series(), progress.totals(), progress.rated_games()) == (
        [0, 0, 1],
        (0, 0, 1),
        1,
    )
    assert progress.puzzle_form() == [900, 7, 2, 4, 650, 9] and 700 in progress.ticks(PUZZLES)
    assert [mistake[1:] for mistake in Mistakes(saves).unsolved()] == [(4, 0), (2, 1)]


@pytest.mark.parametrize("version", [3, 99])
def test_a_newer_save_is_never_written_to(version):
    flash, _ = after(EVENING)
    flash.data[4] = version
    before = bytes(flash.data)
    _, saves = after(EVENING, flash)
    saves.journal.compact()
    assert saves.newer and not saves.damaged and flash.data == before


def test_the_last_15_games_are_kept_beside_three_in_progress():
    flash, saves = after(
        [lambda s, k=kind: library.begin(s, match_of(50, 10, k)) for kind in range(3)]
    )
    for plies in range(40, 60):
        match = resigned(plies, 0)
        library.begin(saves, match)
        conclude(saves, match)
    library.begin(saves, match_of(50, 0))
    saves = opened(flash)
    assert [open_match(saves, entry).game.ply for entry in saves.finished()] == [*range(59, 44, -1)]
    assert [open_match(saves, entry).kind for entry in saves.in_progress()] == [1, 2, 0]


@pytest.mark.parametrize(("plies", "kept"), [(80, 15), (130, 10), (200, 6)])
def test_the_manual_says_how_many_games_are_kept(plies, kept):
    flash, saves = after(EVENING[:3])
    for _ in range(45):  # which fills the list of ratings too
        conclude(saves, resigned(plies))
    library.begin(saves, match_of(plies))
    manual = " ".join((DATA.parents[1] / "docs/manual.md").read_text("utf-8").split())
    assert len(opened(flash).finished()) >= kept and f"{kept} of {plies // 2} moves" in manual


def test_a_game_that_leaves_the_shelf_takes_its_puzzles_with_it():
    _, saves = after([lambda saves: conclude(saves, resigned(9))])
    progress = Progress(saves)
    Mistakes(saves).note(saves.finished()[0], [(4, 0, [LONG.move_at(4)])])
    for _ in range(SHELF):
        assert Mistakes(saves).unsolved()
        conclude(progress._saves, resigned(9))
    assert not Mistakes(saves).unsolved() and not any(
        map(Mistakes(saves).is_reviewed, saves.finished())
    )


def test_ordinary_games_are_never_compacted_in_play():
    flash, saves = after([])
    for _ in range(20):
        match = match_of(0)
        library.begin(saves, match)
        erases = flash.erases
        for ply in range(40):
            match.game.push_trusted(LONG.move_at(ply))
            library.save(saves, match)
        match.game.resign(NORTH)
        conclude(saves, match)
        assert flash.erases == erases
    assert 0 < flash.erases <= 10


def test_three_endless_games_go_on_being_saved_and_remember_how_they_began():
    flash, saves = after(
        [lambda s, k=kind: library.save(s, match_of(LONGEST_GAME, 10, k)) for kind in (0, 2)]
    )
    match = match_of(0, 0)
    for ply in range(1000):
        match.game.push_trusted(LONG.move_at(ply))
        if ply % 7 == 5:
            library.save(saves, match)
    saves = opened(flash)
    games = [open_match(saves, entry) for entry in saves.in_progress()]
    assert games[0].game.position == LONG.position and games[0].opening == LONG.start
    assert games[0].game.ply >= KEPT_MOVES and games[0].game.earlier + games[0].game.ply == 1000
    assert [each.game.ply for each in games[1:]] == [LONGEST_GAME] * 2


@pytest.mark.parametrize("side", [SOUTH, NORTH])
def test_a_loss_on_time_and_a_placement_are_packed(side):
    match = match_of(3, 0)
    match.game.lose_on_time(side)
    game = unpack_match(b"".join(pack_match(match))).game
    assert (game.reason(), game.outcome()) == (TIME, 1 - side)
    placement = Placement(side, alternating=True)
    match = Match(placement.position(), 0, None, ALTERNATING)
    for _ in range(3):
        placement.place(placement.squares()[-1], placement.in_hand()[-1])
    match.keep(placement)
    assert vars(unpack_match(b"".join(pack_match(match))).placement()) == vars(placement)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_set_of_rules_has_its_place_in_a_save(rules):
    match = Match(Position(bytes(36), rules=rules))
    assert unpack_match(b"".join(pack_match(match))).opening.rules == rules


@pytest.mark.parametrize(
    "spoil",
    [
        lambda match: setattr(match, "opening", Position(bytes(36), rules=len(RULE_SETS))),
        lambda match: setattr(match, "warned", 4),
        lambda match: setattr(match, "result", 3),
        lambda match: setattr(match, "level", 256),
        lambda match: setattr(match.game, "move_at", lambda _: Move(41, 0, None)),
    ],
)
def test_a_field_that_is_too_wide_is_an_error_and_nothing_is_written(spoil):
    flash, match = Flash(), match_of(3, 0)
    saves = Saves(flash)
    library.save(saves, match)
    before = bytes(flash.data)
    spoil(match)
    with pytest.raises((OverflowError, struct.error)):
        library.save(saves, match)
    assert flash.data == before


@pytest.mark.parametrize("data", [bytes(4096), b"hello".ljust(4096, b"\xff"), b"\xfe" * 4096])
def test_foreign_bytes_give_a_fresh_start_that_saves(data):
    flash = Flash(data)
    assert Saves(flash).damaged
    assert held(after(EVENING, flash)[0]) == held(after(EVENING)[0])


@given(st.sampled_from(["save_v1", "save_v2"]), st.binary(max_size=80), st.integers(0, 300))
def test_fuzzed_bytes_never_raise(name, noise, at):
    flash = sample(name)
    flash.data[at : at + len(noise)] = noise
    saves = opened(flash)
    for entry in saves.in_progress() + saves.finished():
        open_match(saves, entry).game.position.validate()


@given(st.randoms(), st.integers(1, 5))
def test_a_fuzzed_game_is_refused_or_has_a_possible_position(rng, changes):
    saves = Saves(sample("save_v2"))
    data = bytearray(saves.journal.get(rng.choice(saves.in_progress() + saves.finished())))
    for _ in range(changes):
        data[rng.randrange(len(data))] = rng.randrange(rng.choice((4, 256)))
    try:
        match = unpack_match(bytes(data[: rng.choice((999, 999, rng.randrange(40)))]))
    except GygesError:
        return
    match.game.position.validate()
    assert name_key(match, NORTH) and match.result in (None, SOUTH, NORTH, DRAW)


def test_saving_a_long_game_that_is_not_the_last_entry_needs_no_large_block():
    match = match_of(690)
    flash, saves = after([lambda saves: library.save(saves, match), *EVENING[:3]])
    saves.journal.compact()
    match.game.push_trusted(LONG.move_at(690))
    tracemalloc.start()
    library.save(saves, match)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2000  # which one copy of the game and CPython's own frames would pass
    assert open_match(opened(flash), saves.in_progress()[0]).game.position == match.game.position


def test_an_older_save_is_not_overwritten_before_it_is_migrated():
    flash = sample("save_v1")
    before = bytes(flash.data)
    after(EVENING, flash)
    assert flash.data == before


def test_the_spare_copy_is_retired_so_that_an_erased_board_starts_afresh():
    circuit = Circuit(flash=sample("save_v2"))
    guarded(circuit).journal.compact()
    circuit.flash.data[:] = Flash().data
    assert not guarded(circuit).in_progress() + guarded(circuit).finished()


@pytest.mark.parametrize(("outcome", "points"), [(SOUTH, 2), (DRAW, 1), (NORTH, 0)])
def test_a_win_a_draw_and_a_loss_are_each_rated_as_such(outcome, points):
    match, progress = match_of(2), Progress(Saves(Flash()))
    match.game.agree_draw() if outcome == DRAW else match.game.resign(1 - outcome)
    conclude(progress._saves, match)
    assert progress.ratings() == [FIRST_RATING, rated(FIRST_RATING, 0, 20, points)]


def test_a_finished_version_1_game_goes_to_the_shelf_and_is_counted_once():
    flash = sample("save_v1")
    log = bytes(flash.data).rstrip(b"\xff")
    for body in (b"\x86\x01", b"\x87\x00"):  # North resigns, and the game is finished
        log += body + bytes(divmod(crc32(body, log[-2] << 7 | log[-1]) & 0x3FFF, 128))
    saves = opened(Flash(log.ljust(4096, b"\xff")))
    (entry,) = saves.finished()
    assert open_match(saves, entry).result == SOUTH and Progress(saves).totals() == (0, 0, 1)
