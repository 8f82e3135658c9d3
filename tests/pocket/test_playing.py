"""Games played by button presses, and read from the panel."""

import gc
import weakref
from itertools import combinations

import pytest
from support import DATA, START, endless_game, game_of, off_the_book, position

from gyges_core.board import BEGINNER, NORTH, SOUTH, THREE_GOALS
from gyges_core.notation import format_board
from gyges_core.opponent import Thought
from gyges_core.reading import parse_move
from gyges_desktop.records.reader import read_text
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.flash import Flash
from gyges_pocket.storage.progress import Progress
from tools.bench.boards import holding
from tools.bench.soak import soak

BRISK = 10  # milliseconds a press, to return while the opponent is still at work


def test_three_presses_start_a_game_and_more_of_them_play_nothing(pocket):
    pocket.keys("A A A")
    assert pocket.board == START and pocket.text.startswith("You")
    for _ in range(6):
        pocket.press("A")
    assert pocket.game.ply == 0


def test_two_friends_are_three_presses_from_a_game_with_no_coach(pocket):
    pocket.keys("DOWN A A")
    assert pocket.board == START and (pocket.match.level, pocket.match.warned) == (0, 0)


def test_a_whole_game_against_the_opponent_is_won_counted_and_printed(pocket, capsys):
    pocket.new_game()
    pocket.play_out(5)
    console = capsys.readouterr().out
    assert "You win!" in pocket.text and "Result: South" in console and "North: " in console
    assert read_text(console).game.position == pocket.game.position
    pocket.press("A")
    assert "★ First win over Child" in pocket.text and pocket.labels[0] == "Next: Novice"
    pocket.press("A")
    assert pocket.match.level == 20
    pocket.restart()
    pocket.choose("Play")
    assert "Play Novice" in pocket.text
    pocket.press("LEFT")
    assert "1 won, 0 lost Play Child" in pocket.text


def test_the_winning_piece_is_seen_to_arrive_and_the_last_board_waits(switch_on):
    pocket = switch_on(game=game_of("....../..2.../....../....../....../......"))
    pocket.enter(parse_move(pocket.position, "53-N"))
    goals = set()
    while pocket.screen.busy:
        goals.add(pocket.pixels()[: 5 * 128])
        pocket.run(30)
    pocket.run(30_000)
    assert len(goals) > 4 and pocket.caption == "South wins! In one move"
    pocket.press("A")
    assert pocket.screen_name == "Result" and not pocket.app.saves.in_progress()


def test_a_win_a_loss_and_a_draw_look_and_sound_different(switch_on):
    tunes, cards = [], []
    for rows, turn in (("....../..2.../", SOUTH), ("/..2.../......", NORTH), ("", SOUTH)):
        empty = "/".join(["......"] * (4 if rows else 6))
        start = position(empty + rows if turn else rows + empty, turn)
        pocket = switch_on(Circuit(flash=Flash(holding(start, 50))))
        pocket.press("A", 10)
        if pocket.screen.picker:
            pocket.enter(parse_move(start, "53-N"), 10)
        while not pocket.app.saves.finished():
            pocket.run(5)
        tunes.append(())
        for _ in range(100):
            tunes[-1] += (pocket.circuit.tone,) * (pocket.circuit.tone not in (0, *tunes[-1]))
            pocket.run(20)
        pocket.press("A")
        cards.append(pocket.pixels())
    assert all(tunes) and len(set(tunes)) == 3
    for one, other in combinations(cards, 2):
        assert sum(a != b for a, b in zip(one, other)) > 800


def test_steady_tapping_is_answered_and_plays_no_move(pocket):
    pocket.new_game()
    pocket.enter(parse_move(pocket.position, "13-23"))
    while "Skip" not in pocket.text:
        pocket.run(10)
    pocket.press("A")
    for lifted in (True, False) * 5:
        pocket.press("A")
        assert pocket.game.ply == 2 and bool(pocket.screen.picker.chosen) == lifted


@pytest.mark.parametrize("still", [False, True])
def test_the_change_of_turn_is_a_card_and_the_last_move_can_be_seen_again(switch_on, still):
    pocket = switch_on(game=game_of(START))
    if still:
        pocket.pause("Settings", "Friends' board")
        pocket.keys("B B")
    pocket.enter(parse_move(pocket.position, "14-15-35"))
    pocket.run(900)
    assert "to move" in pocket.text and sum(pocket.circuit.panel.pixels()) < 1500
    pocket.settle()
    board = format_board(pocket.position.cells)
    assert pocket.screen.head == "North" and pocket.board == (board if still else board[::-1])
    pocket.pause("See the last move")
    frames = set()
    while pocket.screen.busy:
        frames.add(pocket.board)
        pocket.run(60)
    assert len(frames) >= 4 and START in frames and pocket.screen.head == "North"


def test_three_goals_is_played_saved_and_undone(pocket):
    pocket.new_game(rules="Full, 3 goals")
    pocket.play(parse_move(pocket.position, "S2-23"))
    before = pocket.position
    pocket.restart()
    pocket.press("A")
    pocket.settle()
    assert pocket.position == before and before.rules == THREE_GOALS
    pocket.pause("Undo")
    pocket.settle()
    assert pocket.position.homes == bytes([2] * 6)
    pocket.play_out(4)
    assert max(pocket.game.position.goals) == 3


def test_the_choices_of_a_new_game_hold_and_are_remembered(pocket):
    pocket.new_game("Casual", rules="Beginner", first="They", row="Stairs 112233")
    assert (pocket.game.ply, pocket.match.level, pocket.position.rules) == (1, 30, BEGINNER)
    assert pocket.game.start.cells[:6] == bytes((1, 1, 2, 2, 3, 3))
    pocket.restart()
    pocket.choose("Play")
    assert "Play Casual" in pocket.text
    pocket.choose("Options")
    assert "Beginner > First to move They" in pocket.text


@pytest.mark.parametrize("setup", ["Place a whole row", "Place one by one"])
@pytest.mark.parametrize("against", ["Child", "A friend"])
def test_free_set_ups_survive_a_take_back_and_a_restart(pocket, setup, against):
    pocket.new_game(against, rows=setup)
    pocket.press("A")
    pocket.keys("B UP RIGHT A")
    pocket.restart()
    pocket.press("A")
    while pocket.screen_name == "Placing":
        pocket.press("A")
        pocket.settle()
    cells = pocket.game.start.cells
    assert cells[1] == 2 and sorted(cells[:6]) == sorted(cells[30:]) == [1, 1, 2, 2, 3, 3]


def test_undo_and_redo_are_offered_only_when_they_apply_and_outlive_a_restart(pocket):
    pocket.new_game()
    pocket.play(parse_move(pocket.position, "13-23"))
    played = pocket.position
    pocket.press("B")
    assert "Redo" not in pocket.labels
    pocket.choose("Undo")
    assert pocket.board == START
    pocket.restart()
    pocket.keys("A B")
    assert pocket.game.ply == 0 and "Undo" not in pocket.labels
    pocket.choose("Redo")
    pocket.settle()
    assert pocket.position == played


@pytest.fixture
def thoughts(monkeypatch):
    """A weak reference to each that is begun."""
    begun, begin = [], Thought.__init__

    def noted(thought, *arguments):
        begun.append(weakref.ref(thought))
        begin(thought, *arguments)

    monkeypatch.setattr(Thought, "__init__", noted)
    return begun


def test_the_opponent_gives_its_memory_to_a_menu_and_moves_now_when_told(pocket, thoughts):
    off_the_book(pocket)
    pocket.enter(parse_move(pocket.position, "13-23"), BRISK)
    while not thoughts:
        pocket.run(1)
    pocket.press("B", 3)
    pocket.run(2000)
    gc.collect()
    assert "Hint" not in pocket.labels and pocket.game.ply == 1 and thoughts[0]() is None
    pocket.press("B", 3)
    while len(thoughts) < 2:
        pocket.run(1)
    thought = thoughts[1]()
    unhurried = Thought(pocket.game.position, 6)
    unhurried.finish()
    pocket.press("A")
    assert pocket.game.ply == 2 and thought.work < min(20_000, unhurried.work / 2)


def test_nobody_thinks_on_the_players_time(pocket, thoughts):
    pocket.new_game("Master")
    pocket.play(parse_move(pocket.position, "13-23"))
    pocket.run(5000)
    assert len(thoughts) == 1 and not pocket.screen.busy


def test_a_resigns_only_when_that_is_pointed_at(pocket):
    pocket.new_game()
    pocket.play(parse_move(pocket.position, "13-23"))
    pocket.pause("Leave or resign")
    pocket.keys("A A")
    assert pocket.screen_name == "Play" and pocket.game.outcome() is None
    pocket.pause("Leave or resign", "Resign")
    pocket.settle()
    assert "You lost By resignation" in pocket.text and pocket.match.result == NORTH
    assert Progress(pocket.app.saves).totals() == (0, 0, 1)


def test_a_forced_pass_and_a_draw_are_shown(switch_on, capsys):
    pocket = switch_on(game=game_of("....../" * 5 + "......"))
    assert "South: pass" in capsys.readouterr().out and "A draw By repetition" in pocket.text


def test_the_game_that_ran_out_of_memory_goes_on(switch_on):
    pocket = switch_on(game=read_text((DATA / "out-of-memory.txt").read_text()).game)
    for start in pocket.position.starts():
        pocket.take(start)
        assert pocket.screen.scene.choices
        pocket.press("B")
    assert pocket.text.startswith("North")


def test_the_editor_carries_a_position_into_a_game_that_counts_for_nothing(pocket):
    pocket.choose("More", "Set up a position")
    pocket.pause("Clear the board")
    pocket.keys("A RIGHT A A UP A A A")
    assert pocket.board == "....../....../....../....../.3..../12...."
    pocket.press("B")
    pocket.set("To move", "North")
    pocket.choose("Play")
    pocket.settle()
    assert pocket.game.start == position("....../....../....../....../.3..../12....", NORTH)
    pocket.play_out(4)
    progress = Progress(pocket.app.saves)
    assert pocket.match.result in (SOUTH, NORTH) and (
        progress.totals(),
        progress.rated_games(),
    ) == ((0, 0, 0), 0)


def test_the_editor_sets_waiting_pieces_and_the_score(pocket):
    pocket.choose("More", "Set up a position")
    pocket.press("B")
    pocket.set("Rules", "Full, 3 goals")
    pocket.choose("Clear the board")
    pocket.keys("DOWN A A A A A A B")  # the fifth 1 does not exist, so it starts again
    pocket.set("Goals", "0-1")
    pocket.choose("Play")
    here = pocket.game.start
    assert (here.rules, here.goals, here.homes) == (THREE_GOALS, b"\0\1", b"\1\0\0\0\0\0")


def test_random_presses_and_power_cuts_find_no_fault():
    seen = soak(3000, seed=1)
    assert seen["cuts"] and seen["games finished"] and seen["with a clock"] and len(seen) > 20


def test_a_record_is_printed_whole_though_the_player_presses_on(switch_on, capsys):
    game = endless_game(60, 1)
    pocket = switch_on(game=game)
    pocket.pause("Leave or resign")
    pocket.point_at("Agree a draw")
    for button in "ABA":
        pocket.press(button, 3)
    pocket.run(2000)
    assert read_text(capsys.readouterr().out).game.position == game.position
