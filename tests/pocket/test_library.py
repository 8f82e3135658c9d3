"""The library, a series between friends, clocks and the rating, by the buttons."""

import pytest
from support import conclude, endless_game, game_of

from gyges_core.board import DRAW, NORTH, SOUTH
from gyges_core.game import AGREEMENT, TIME
from gyges_core.rating import FIRST_RATING, tenths_for
from gyges_core.reading import parse_move
from gyges_desktop.records.reader import read_text
from gyges_desktop.simulator.circuit import Circuit
from gyges_pocket.storage import library
from gyges_pocket.storage.library import LONGEST_GAME
from gyges_pocket.storage.match import Match
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import Saves
from gyges_pocket.storage.unpacking import open_match


def move(pocket, text):
    pocket.play(parse_move(pocket.position, text))


def resign(pocket):
    pocket.pause("More", "Resign", "Resign")
    pocket.settle()
    pocket.afresh()


def rematch(pocket):
    pocket.choose("Rematch")
    pocket.settle()


def games(pocket):
    saves = pocket.app.saves
    return [open_match(saves, entry) for entry in saves.in_progress() + saves.finished()]


def test_three_kinds_of_game_go_on_at_once_and_one_press_continues_the_last(pocket):
    pocket.new_game()
    move(pocket, "13-23")
    pocket.pause("Title")
    pocket.new_game(Against="A friend")
    move(pocket, "14-24")
    pocket.pause("Title")
    pocket.choose("Editor")
    pocket.pause("Play")
    pocket.restart()
    pocket.choose("Games")
    assert pocket.text == "Games Set position at move 1 Friends at move 1 v Child at move 2"
    pocket.choose("v Child", "Continue")
    pocket.restart()
    pocket.press("A")
    assert pocket.text.startswith("You") and [each.game.ply for each in games(pocket)] == [2, 0, 1]


def test_no_run_of_a_throws_away_a_game_in_progress(pocket):
    pocket.new_game()
    move(pocket, "13-23")
    pocket.pause("Title")
    pocket.choose("New game", "Start")
    assert "is in progress" in pocket.text
    for _ in range(6):
        pocket.afresh()
    assert pocket.game.ply == 2
    pocket.choose("Yes, start a new one")
    assert [each.game.ply for each in games(pocket)] == [0]


def test_a_variation_leaves_its_game_alone_and_a_finished_one_can_be_printed(pocket, capsys):
    pocket.new_game(Against="A friend")
    for text in ("13-23", "63-53", "14-24"):
        move(pocket, text)
    resign(pocket)
    pocket.choose("Review")
    pocket.keys("LEFT LEFT A")
    pocket.choose("Play on from here")
    pocket.settle()
    move(pocket, "64-54")
    variation, original = games(pocket)
    assert (variation.game.length, original.game.length, original.result) == (2, 3, SOUTH)
    pocket.restart()
    capsys.readouterr()
    pocket.choose("Games", "Friends", "Print the record")
    pocket.settle()
    assert read_text(capsys.readouterr().out).moves == ["13-23", "63-53", "14-24"]
    pocket.press("B")
    pocket.choose("Delete", "Delete it")
    assert len(games(pocket)) == 1


def test_a_series_keeps_its_score_and_a_rematch_swaps_the_starter_and_draws_new_rows(
    pocket, capsys
):
    pocket.new_game(Against="A friend", Setup="Random")
    first = pocket.position
    resign(pocket)
    assert "Series: South 0-1 North" in pocket.text
    rematch(pocket)
    assert pocket.position.turn == NORTH and pocket.position.cells != first.cells
    pocket.restart()
    pocket.press("A")
    capsys.readouterr()
    pocket.pause("More", "Agree a draw", "Agree a draw")
    pocket.settle()
    record = read_text(capsys.readouterr().out).game
    assert (record.outcome(), record.reason()) == (DRAW, AGREEMENT)
    pocket.afresh()
    assert "South 0-1 North and 1 drawn" in pocket.text
    pocket.new_game(Series="A new one")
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
        pocket.pause("More")
        pocket.set("Warn of a loss", warned)
        pocket.keys("B B")
        move(pocket, "13-33")
        assert ("Careful" in pocket.text) == stopped == (pocket.game.ply == 0)


def test_a_clock_runs_only_on_its_turn_and_not_in_menus_or_while_off(pocket):
    pocket.new_game(Against="A friend", Clock="3 min + 5 s")
    pocket.run(20_000)
    assert "S 2:40 N 3:00" in pocket.text
    pocket.press("B")
    pocket.run(40_000)
    pocket.switch_off()
    pocket.circuit.ticks += 600_000
    pocket.run(300)
    pocket.press("A")
    assert "S 2:40 N 3:00" in pocket.text
    move(pocket, "13-23")
    assert "N 3:00 S 2:45" in pocket.text or "N 3:00 S 2:44" in pocket.text
    pocket.run(100_000)
    pocket.restart()
    assert 80_000 <= pocket.match.left[NORTH] <= 95_000


def test_a_flag_falls_and_the_record_says_so(pocket, capsys):
    pocket.new_game(Against="A friend", Clock="3 min + 5 s")
    pocket.take(2)
    pocket.run(183_000)
    assert "North wins On time" in pocket.text and pocket.match.result == NORTH
    assert read_text(capsys.readouterr().out).game.reason() == TIME


def test_an_even_match_is_rated_and_follows_the_rating(pocket):
    pocket.choose("Rating")
    pocket.press("A")
    pocket.settle()
    assert pocket.match.level == tenths_for(FIRST_RATING) and pocket.match.rated
    resign(pocket)
    rating = Progress(pocket.app.saves).ratings()[-1]
    assert (
        f"Your rating: {rating} ({rating - FIRST_RATING})" in pocket.text and rating < FIRST_RATING
    )
    rematch(pocket)
    assert pocket.match.level == tenths_for(rating)
    pocket.restart()
    pocket.choose("Rating")
    assert f"Rating {rating}?" in pocket.text and "Rated games: 1" in pocket.text


@pytest.mark.parametrize("label", ["Hint", "Threat", "Undo"])
def test_help_unrates_a_game_and_says_so_first(pocket, label):
    pocket.new_game(Against="4 Keen")
    move(pocket, "13-23")
    pocket.press("B")
    pocket.point_at(label)
    assert "This unrates the game" in pocket.text and pocket.match.rated
    pocket.press("A")
    pocket.restart()
    pocket.press("A")
    resign(pocket)
    progress = Progress(pocket.app.saves)
    assert "not rated" in pocket.text and (progress.rated_games(), progress.totals()) == (
        0,
        (0, 0, 1),
    )


@pytest.mark.parametrize(
    ("against", "warn", "note"),
    [
        ("1 Child", False, "unrated: coached"),
        ("5 Club", True, "unrated: warnings"),
        ("5 Club", False, "Start rated"),
    ],
)
def test_the_new_game_menu_says_whether_the_game_will_be_rated(pocket, against, warn, note):
    if warn:
        pocket.choose("Settings", "Warn of a loss")
        pocket.press("B")
    pocket.choose("New game", "Play now")
    pocket.set("Against", against)
    assert note in pocket.text
    pocket.choose("Start")
    assert pocket.match.rated == ("unrated" not in note)


def test_a_long_menu_scrolls(switch_on):
    circuit = Circuit()
    for plies in range(2, 26, 2):
        match = Match(endless_game(0).start, 10)
        match.game = endless_game(plies)
        match.game.resign(SOUTH)
        conclude(Saves(circuit.flash), match)
    pocket = switch_on(circuit)
    pocket.choose("Games")
    assert pocket.text.count("v Child") == 7 and pocket.text.endswith("lost in 6")
    pocket.press("UP")
    assert pocket.text.count("v Child") == 7 and pocket.text.endswith("lost in 1")


def test_a_rematch_keeps_the_clock_and_the_handicap(pocket):
    pocket.new_game(Against="A friend", Clock="5 min + 10 s", Warn="North")
    resign(pocket)
    rematch(pocket)
    assert (pocket.match.minutes, pocket.match.increment, pocket.match.warned) == (5, 10, 2)


@pytest.mark.parametrize("way", ["review", "warning"])
def test_help_from_elsewhere_unrates_a_game_too(pocket, way):
    pocket.new_game(Against="4 Keen")
    if way == "review":
        pocket.pause("Title")
        pocket.choose("Games", "v Keen")
        assert "unrates" in pocket.text
        pocket.choose("Review, or play on")
    else:
        pocket.pause("Settings", "Warn of a loss")
        assert "Unrated" in pocket.text and pocket.match.rated
        pocket.keys("B B")
        move(pocket, "13-23")
    assert not pocket.match.rated
