"""The library, a series between friends, clocks and the rating, by the buttons."""

import pytest
from support import DATA, conclude, endless_game, game_of

from gyges_core.board import DRAW, NORTH, SOUTH
from gyges_core.coach.rating import FIRST_RATING, tenths_for
from gyges_core.game import AGREEMENT, TIME
from gyges_core.reading import parse_move
from gyges_desktop.records.reader import read_text
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.flash import Flash
from gyges_pocket.storage import library
from gyges_pocket.storage import saves as settings
from gyges_pocket.storage.library import LONGEST_GAME
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.packing import open_match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import Saves
from tools.words.proofreader import inked, is_doubled, picture_of


def move(pocket, text):
    pocket.play(parse_move(pocket.position, text))


def shows_clocks(pocket, south, north):
    """At twice the size of text, and North's over South's."""
    rows = inked(pocket.circuit.panel)
    places = ((south, rows[24:48]), (north, rows[:24]))
    return all(is_doubled(place, picture_of(clock, "en")) for clock, place in places)


def resign(pocket):
    if not pocket.screen.match.game.ply:
        pocket.play_on(3)
    pocket.pause("Leave or resign")
    pocket.choose(pocket.labels[1])
    pocket.settle()
    pocket.press("A")


def rematch(pocket):
    pocket.choose("Play again" if pocket.match.level else "Next game")
    pocket.settle()


def games(pocket):
    saves = pocket.app.saves
    return [open_match(saves, entry) for entry in saves.in_progress() + saves.finished()]


def test_three_kinds_of_game_go_on_at_once_and_one_press_continues_the_last(pocket):
    pocket.new_game()
    move(pocket, "13-23")
    pocket.go_home()
    pocket.new_game("A friend")
    move(pocket, "14-24")
    pocket.go_home()
    pocket.choose("More", "Set up a position")
    pocket.press("B")
    pocket.set("North is", "A friend")
    pocket.choose("Play")
    pocket.restart()
    pocket.choose("More", "Your games")
    assert (
        pocket.text == "Your games Set position move 1 South and North move 1 You and Child move 2"
    )
    pocket.choose("You and Child", "Continue")
    pocket.restart()
    pocket.press("A")
    assert pocket.screen.head == "You" and [each.game.ply for each in games(pocket)] == [2, 0, 1]


def test_no_run_of_a_throws_away_a_game_in_progress(pocket):
    pocket.new_game()
    move(pocket, "13-23")
    pocket.go_home()
    pocket.choose("Play", "Play Child")
    assert "is under way" in pocket.text
    for _ in range(6):
        pocket.press("A")
    assert pocket.game.ply == 2
    pocket.go_home()
    pocket.choose("Play", "Play Child", "Start a new one")
    assert [each.game.ply for each in games(pocket)] == [0]


def test_a_variation_leaves_its_game_alone_and_a_finished_one_can_be_deleted(pocket):
    pocket.new_game("A friend")
    for text in ("13-23", "63-53", "14-24"):
        move(pocket, text)
    resign(pocket)
    pocket.choose("Review")
    pocket.keys("LEFT LEFT LEFT A")
    pocket.choose("Play on, unrated")
    pocket.settle()
    move(pocket, "64-54")
    variation, original = games(pocket)
    assert (variation.game.length, original.game.length, original.result) == (2, 3, SOUTH)
    pocket.restart()
    pocket.choose("More", "Your games", "South and North", "Delete", "Delete it")
    assert len(games(pocket)) == 1


def test_a_series_keeps_its_score_and_a_rematch_swaps_the_starter_and_draws_new_rows(
    pocket, capsys
):
    pocket.new_game("A friend", rows="Random")
    first = pocket.position
    resign(pocket)
    assert "South 1 - 0 North" in pocket.text
    rematch(pocket)
    assert pocket.position.turn == NORTH and pocket.position.cells != first.cells
    pocket.restart()
    pocket.press("A")
    capsys.readouterr()
    pocket.play_on(3)
    pocket.pause("Leave or resign", "Agree a draw")
    pocket.settle()
    record = read_text(capsys.readouterr().out).game
    assert (record.outcome(), record.reason()) == (DRAW, AGREEMENT)
    pocket.press("A")
    assert "South 1 - 0 North" in pocket.text
    pocket.choose("Main menu", "Two players", "Start again at 0-0")
    assert Progress(pocket.app.saves).series() == [0, 0, 0]


def test_a_rematch_after_a_very_long_game_starts_at_the_start(switch_on, capsys):
    circuit, game = Circuit(), endless_game(LONGEST_GAME + 2)
    start, match = game.start, Match(game.start)
    match.game = game
    library.save(Saves(circuit.flash), match)
    pocket = switch_on(circuit)
    pocket.keys("A B")
    assert f"Move {LONGEST_GAME // 2 + 2}" in pocket.text
    pocket.press("B")
    resign(pocket)
    assert f"\n{LONGEST_GAME // 2 + 1}. " in capsys.readouterr().out
    rematch(pocket)
    assert pocket.position.cells == start.cells and pocket.game.earlier == 0


def test_the_warning_can_be_for_one_side_only(switch_on):
    circuit = Circuit()
    match = Match(game_of("....../..2.../....../....../.2..../..2.3.").start)
    library.save(Saves(circuit.flash), match)
    for warned, stopped in (("North", False), ("South", True)):
        pocket = switch_on(Circuit(flash=type(circuit.flash)(bytes(circuit.flash.data))))
        pocket.press("A")
        pocket.pause("Settings")
        pocket.set("Coach", warned)
        pocket.keys("B B")
        move(pocket, "13-33")
        assert ("Wait!" in pocket.text) == stopped == (pocket.game.ply == 0)


def test_a_clock_starts_with_the_first_move_and_stops_in_menus_and_while_off(pocket):
    pocket.new_game("A friend", clock="3 min + 5 s", coach="Both")
    pocket.run(25_000)
    assert shows_clocks(pocket, "3:00", "3:00")
    move(pocket, "13-23")
    pocket.run(20_400)
    assert shows_clocks(pocket, "3:00", "2:40")
    pocket.press("B")
    assert "Hint" not in pocket.labels
    pocket.run(40_000)
    pocket.switch_off()
    pocket.circuit.ticks += 600_000
    pocket.run(300)
    pocket.press("A")
    assert shows_clocks(pocket, "3:00", "2:40")
    move(pocket, "63-53")
    assert shows_clocks(pocket, "3:00", "2:45") or shows_clocks(pocket, "3:00", "2:44")
    pocket.run(100_000)
    pocket.restart()
    assert 80_000 <= pocket.match.left[SOUTH] <= 95_000


def test_two_friends_take_emblems_and_play_first_to_two_on_uneven_clocks(pocket):
    terms = {"match": "First to 2", "clock": "3 min + 5 s", "less_time": "Owl"}
    pocket.new_game("A friend", south="Cat", north="Owl", **terms)
    assert pocket.players == "Owl 0 Cat 0" and shows_clocks(pocket, "3:00", "1:30")
    for said in ("First to 2 Cat 1 - 0 Owl", "Cat 1 - 1 Owl", "Cat takes the match! Cat 2 - 1 Owl"):
        resign(pocket)
        assert said in pocket.text
        pocket.press("A")
    assert Progress(pocket.app.saves).series() == [0, 0, 0] and pocket.match.left[NORTH] == 90_000
    pocket.restart()
    pocket.choose("Two players")
    pocket.set("Player 1", "Bee")
    pocket.go_home()
    pocket.choose("More", "Your games")
    assert pocket.labels == ["Cat and Owl"] * 4


def test_two_friends_cannot_take_one_emblem(pocket):
    pocket.choose("Two players", "Player 1", "Player 2")
    assert "Player 1 Cat Player 2 < Fox >" in pocket.text


def test_a_flag_falls_and_the_record_says_so(pocket, capsys):
    pocket.new_game("A friend", clock="3 min + 5 s")
    move(pocket, "13-23")
    pocket.take(32)
    pocket.run(183_000)
    assert "South wins! On time" in pocket.text and pocket.match.result == SOUTH
    assert read_text(capsys.readouterr().out).game.reason() == TIME


def test_a_game_with_the_rival_is_rated_and_follows_the_rating(pocket):
    pocket.new_game("Rival")
    assert pocket.match.level == tenths_for(FIRST_RATING) and pocket.match.rated
    resign(pocket)
    rating = Progress(pocket.app.saves).ratings()[-1]
    assert (
        f"Your rating: {rating} ({rating - FIRST_RATING})" in pocket.text and rating < FIRST_RATING
    )
    rematch(pocket)
    assert pocket.match.level == tenths_for(rating)
    pocket.restart()
    pocket.choose("More", "Your rating")
    assert f"Your rating: about {rating} Won 0, drew 0, lost 1" in pocket.text


@pytest.mark.parametrize("label", ["Hint", "Undo"])
def test_help_says_what_it_costs_and_never_erases_a_loss(pocket, label):
    pocket.new_game("Keen")
    move(pocket, "13-23")
    pocket.press("B")
    assert f"{label} no points if you win" in pocket.text and pocket.match.rated
    pocket.choose(label)
    pocket.restart()
    assert pocket.match.staked and not pocket.match.rated
    pocket.press("A")
    pocket.settle()
    resign(pocket)
    rating = Progress(pocket.app.saves).ratings()[-1]
    assert f"Your rating: {rating} (-" in pocket.text and rating < FIRST_RATING


@pytest.mark.parametrize("level", [10, 60])
@pytest.mark.parametrize("loser", [SOUTH, NORTH, None])
def test_help_forfeits_any_gain_and_keeps_any_loss(level, loser):
    changes = []
    for helped in (False, True):
        saves, match = Saves(Circuit().flash), Match(endless_game(0).start, level)
        if helped:
            library.note_help(saves, match)
            match = open_match(saves, saves.in_progress()[0])
        match.game.agree_draw() if loser is None else match.game.resign(loser)
        conclude(saves, match)
        changes.append(Progress(saves).ratings()[-1] - FIRST_RATING)
    assert changes[1] == min(0, changes[0])


@pytest.mark.parametrize(
    ("against", "coach", "note"),
    [
        ("Child", "At first", "coached"),
        ("Child", "Off", "rated"),
        ("Club", "Always", "coached"),
        ("Club", "At first", "rated"),
    ],
)
def test_the_ladder_says_whether_a_game_will_be_rated(pocket, against, coach, note):
    pocket.choose("More", "Settings")
    pocket.set("Coach", coach)
    pocket.go_home()
    pocket.new_game(against)
    assert pocket.match.rated == (note == "rated")
    pocket.go_home()
    pocket.choose("Play")
    assert f"Play {against} {note}" in pocket.text


def test_a_long_menu_scrolls(switch_on):
    circuit = Circuit()
    for plies in range(2, 26, 2):
        match = Match(endless_game(0).start, 10)
        match.game = endless_game(plies)
        match.game.resign(SOUTH)
        conclude(Saves(circuit.flash), match)
    pocket = switch_on(circuit)
    pocket.choose("More", "Your games")
    assert pocket.text.count("You and Child") == 7 and pocket.text.endswith("lost in 6")
    pocket.press("UP")
    assert pocket.text.count("You and Child") == 7 and pocket.text.endswith("lost in 1")


def test_a_rematch_keeps_the_clock_and_the_handicap(pocket):
    pocket.new_game("A friend", clock="5 min + 10 s", coach="North")
    resign(pocket)
    rematch(pocket)
    assert (pocket.match.minutes, pocket.match.increment, pocket.match.warned) == (5, 10, 2)


@pytest.mark.parametrize("way", ["review", "warning"])
def test_help_from_elsewhere_forfeits_the_gain_too(pocket, way):
    pocket.new_game("Keen")
    if way == "review":
        pocket.go_home()
        pocket.choose("More", "Your games", "You and Keen")
        assert "no points if you win" in pocket.text
        pocket.choose("Review")
    else:
        pocket.pause("Settings", "Coach")
        assert "Always" in pocket.text and pocket.match.rated
        pocket.keys("B B")
    assert not pocket.match.rated and pocket.match.staked


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ({}, "Coach < At first > Legal moves Marked Sound On Brightness High Friends' board Turns"),
        ({"WARNINGS": 1, "CARE": 6}, "Coach < Always >"),
        (
            {"CARE": 6, "MUTED": 1, "BRIGHTNESS": 1},
            "Off > Legal moves Marked Sound Off Brightness Full",
        ),
        ({"BRIGHTNESS": 2, "KEEP_STILL": 1}, "Low Friends' board Stays"),
        ({"BRIGHTNESS": 3}, "Brightness Medium"),
    ],
)
def test_the_settings_of_earlier_releases_keep_their_meanings(switch_on, stored, shown):
    circuit = Circuit()
    for name, value in stored.items():
        Saves(circuit.flash).set(getattr(settings, name), value)
    pocket = switch_on(circuit)
    pocket.choose("More", "Settings")
    assert shown in pocket.text


@pytest.mark.parametrize("name", ["save_v1", "save_v1_long", "save_v2"])
def test_the_menus_open_on_each_earlier_save(switch_on, name):
    flash = Flash(bytes.fromhex((DATA / f"{name}.hex").read_text()).ljust(4096, b"\xff"))
    saves = Saves(flash)
    if not saves.older:
        saves.remember_wiring(b"")  # the sample's pins are not the simulator's
    pocket = switch_on(Circuit(flash=flash))
    for way in (["Continue"], ["Play", "Options"], ["Two players", "Options"], ["Puzzles"]):
        pocket.choose(*way)
        pocket.settle()
        assert pocket.screen_name in ("Play", "Options", "Puzzles")
        pocket.go_home()


def test_whose_turn_it_is_lights_a_quarter_of_the_side_and_the_score_stands_by_each(pocket):
    def lit_halves():
        rows = inked(pocket.circuit.panel)
        return [sum(sum(row[70:]) for row in rows[top : top + 24]) > 24 * 29 for top in (0, 24)]

    pocket.new_game("A friend", south="Cat", north="Fox", clock="3 min + 5 s")
    assert lit_halves() == [False, True]
    move(pocket, "13-23")
    assert lit_halves() == [True, False]
    resign(pocket)
    rematch(pocket)
    assert pocket.players == "Fox 0 Cat 1"


@pytest.mark.parametrize("way", ["a new game", "deleting it"])
@pytest.mark.parametrize(
    ("opponent", "undone", "lost"), [("Keen", False, 1), ("Keen", True, 1), ("Child", False, 0)]
)
def test_a_rated_game_that_is_dropped_counts_as_a_loss(pocket, way, opponent, undone, lost):
    pocket.new_game(opponent)
    move(pocket, "13-23")
    if undone:
        pocket.pause("Undo")
    pocket.go_home()
    if way == "a new game":
        pocket.choose("Play", "Play " + opponent)
    else:
        pocket.choose("More", "Your games", "You and " + opponent, "Delete")
    assert ("as a loss" in pocket.text) == bool(lost)
    pocket.choose(pocket.labels[1])
    pocket.restart()
    progress = Progress(pocket.app.saves)
    assert progress.totals() == (0, 0, lost) and (progress.ratings()[-1] < FIRST_RATING) == lost
    assert len(pocket.app.saves.finished()) == (lost if way == "a new game" else 0)


def test_a_game_that_ended_as_the_power_went_keeps_its_result_under_a_new_one(pocket):
    match = Match(game_of("....../..2.../....../....../....../......").start, 40)
    match.game.push(parse_move(match.game.position, "53-N"))
    library.save(pocket.app.saves, match)
    pocket.new_game("Keen")
    assert Progress(pocket.app.saves).totals() == (1, 0, 0)
