"""Games played by button presses, through the real display driver."""

import pytest
from hypothesis import given, settings
from soak import soak
from support import START, endless_game, game_of, position, positions

from gyges_core.board import BEGINNER, NORTH, SOUTH, THREE_GOALS, Move
from gyges_core.engine.levels import LEVELS
from gyges_core.opponent import Thought
from gyges_core.reading import parse_move
from gyges_desktop.records.reader import read_text
from gyges_pocket.ponder import QUIET
from gyges_pocket.storage import saves

BRISK = 30  # milliseconds a press, to return while the opponent is still at work


def play_out(pocket, levels):
    pocket.settle()
    while pocket.screen_name == "Play":
        here = pocket.position
        pocket.play(Thought(here, levels[here.turn], pocket.game.ply).finish())
        assert_drawn_as_if_afresh(pocket)
    assert pocket.screen_name == "Result"


def assert_drawn_as_if_afresh(pocket):
    """What went over the wire, piece by piece, equals the same screen drawn from nothing."""
    canvas = type(pocket.app.canvas)(lambda: None)
    canvas.clear()
    pocket.screen.draw(canvas)
    assert pocket.circuit.oled.pixels() == bytes(canvas.bitmap[at] for at in range(128 * 64))


def test_three_presses_start_a_game(pocket):
    pocket.keys("A A A")
    assert pocket.position == position(START) and "Your move" in pocket.text


def test_a_whole_game_against_the_opponent_is_won_counted_and_printed(pocket, capsys):
    pocket.new_game()
    play_out(pocket, [5])
    console = capsys.readouterr().out
    assert "You win!" in pocket.text and "Result: South" in console
    assert read_text(console).game.position == pocket.game.position
    pocket.choose("Print record")
    pocket.settle()
    assert read_text(capsys.readouterr().out).game.position == pocket.game.position
    pocket.restart()
    assert pocket.app.saves.get(saves.RESULTS + SOUTH) == 1
    pocket.choose("Results")
    assert "1 Child 1 0 0" in pocket.text


def test_the_record_is_printed_whole_if_the_player_leaves_at_once(switch_on, capsys):
    game = endless_game(60, 1)
    pocket = switch_on(game=game)
    pocket.press("B")
    pocket.choose("Resign")
    pocket.press("A", 3)
    pocket.press("B", 3)
    assert pocket.screen_name == "Title"
    assert read_text(capsys.readouterr().out).game.position == game.position


@pytest.mark.parametrize("board", ["Turns round", "Stays still"])
def test_two_players_always_see_whose_turn_it_is(pocket, board):
    pocket.new_game(
        Against="A friend", Rules="Beginner", Setup="Random", First="North", Board=board
    )
    assert pocket.text.startswith("North") and pocket.position.rules == BEGINNER
    assert pocket.screen.scene.flipped == (board == "Turns round")
    play_out(pocket, [5, 1])
    assert "South wins" in pocket.text


def test_three_goals_is_played_saved_and_undone(pocket):
    pocket.new_game(Rules="Full, 3 goals")
    pocket.play(parse_move(pocket.position, "S2-23"))
    before = pocket.position
    pocket.restart()
    pocket.press("A")
    assert pocket.position == before and before.rules == THREE_GOALS
    pocket.press("B")
    pocket.choose("Undo")
    assert pocket.position.homes == bytes([2] * 6)
    play_out(pocket, [5])
    assert max(pocket.game.position.goals) == 3


@pytest.mark.parametrize("setup", ["In turn", "Alternating"])
@pytest.mark.parametrize("against", ["1 Child", "A friend"])
def test_free_set_ups_survive_a_take_back_and_a_restart(pocket, setup, against):
    pocket.new_game(Against=against, Setup=setup)
    pocket.keys("A B UP RIGHT A")
    pocket.restart()
    pocket.press("A")
    while pocket.screen_name == "Placing":
        pocket.press("A")
        pocket.settle()
    cells = pocket.game.start.cells
    assert cells[1] == 2 and sorted(cells[:6]) == sorted(cells[30:]) == [1, 1, 2, 2, 3, 3]


def test_nothing_is_played_until_the_last_a(pocket):
    pocket.keys("A A A A DOWN A")
    assert "Drop" in pocket.text
    pocket.keys("B B")
    assert pocket.game.ply == 0 and "Lift" in pocket.text


def test_undo_and_redo_outlive_a_restart(pocket):
    pocket.keys("A A A A A")
    pocket.settle()
    played = pocket.position
    pocket.press("B")
    pocket.choose("Undo")
    pocket.restart()
    pocket.keys("A B")
    assert pocket.game.ply == 0 and "(Undo)" in pocket.text
    pocket.choose("Redo")
    assert pocket.position == played


def test_the_opponent_pauses_and_moves_now_when_told(pocket):
    pocket.new_game(Against="6 Master")
    pocket.enter(parse_move(pocket.position, "13-23"), BRISK)
    thought = pocket.screen.thought
    pocket.press("B", 3)
    work = thought.work
    pocket.run(2000)
    assert pocket.screen_name == "Pause" and thought.work == work
    pocket.press("B", 3)
    pocket.press("A")
    assert pocket.game.ply == 2 and work <= thought.work < LEVELS[5].work // 2


def test_the_top_level_answers_at_once_if_it_guessed_the_move(pocket):
    pocket.new_game(Against="6 Master")
    pocket.run(30_000)
    pocket.enter(Thought(pocket.position, 5).finish(), BRISK)
    assert pocket.game.ply == 2
    assert pocket.game.move_at(1) in pocket.game.previous().legal_moves()


def test_thinking_on_the_players_time_rests_after_each_press(pocket):
    pocket.new_game(Against="6 Master")
    pocket.press("RIGHT")
    pocket.run(QUIET - 200)
    assert pocket.screen._ponder._thought is None
    pocket.run(220)
    thought = pocket.screen._ponder._thought
    pocket.press("RIGHT", 3)
    work = thought.work
    pocket.run(QUIET - 200)
    assert 0 < work == thought.work and pocket.screen._ponder._thought is thought


def test_a_wrong_guess_is_thrown_away(pocket):
    pocket.new_game(Against="6 Master")
    pocket.run(30_000)
    pocket.enter(parse_move(pocket.position, "13-23"), BRISK)
    assert pocket.game.ply == 1 and pocket.screen.thought.progress < 50


def test_resigning_asks_first(pocket):
    pocket.keys("A A A B")
    pocket.choose("Resign")
    pocket.press("B")
    assert pocket.game.outcome() is None
    pocket.keys("A A")
    assert pocket.game.outcome() == NORTH and pocket.screen_name == "Result"


def test_a_forced_pass_and_a_draw_are_shown(switch_on):
    empty = "....../" * 5 + "......"
    pocket = switch_on(game=game_of(empty))
    assert "Must pass" in pocket.text
    pocket.settle()
    assert "A draw" in pocket.text


def test_a_held_direction_repeats(pocket):
    pocket.keys("A A A A")
    seen = set()
    pocket.circuit.held.add("RIGHT")
    for _ in range(15):
        pocket.run(100)
        seen.add(pocket.screen.picker.cursor)
    assert len(seen) > 6


@given(positions())
@settings(max_examples=40)
def test_every_legal_move_and_no_other_can_be_entered(pocket, here):
    from gyges_pocket.ui.picker import Picker  # needs the simulator's stand-in modules

    def explore(picker):
        """Every cursor that the directions lead to, and what A does there."""
        cursors = [picker.cursor]
        for cursor in cursors:
            for direction in range(4):
                picker.cursor = cursor
                picker.press(direction)
                if picker.cursor not in cursors:
                    cursors.append(picker.cursor)
            picker.cursor = cursor
            if move := picker.press(4):
                yield move
            else:
                yield from explore(picker)
                picker.press(5)

    if here.starts():
        assert set(explore(Picker(here, here.turn == NORTH))) == set(here.legal_moves())


def test_the_route_to_the_cursor_is_drawn_piecemeal_without_residue(switch_on):
    pocket = switch_on(game=game_of("....../..2.../.13.../.1.23./.21.../..13.."))
    pocket.press("A")
    for _ in pocket.screen.picker.choices:
        pocket.press("RIGHT")
        assert_drawn_as_if_afresh(pocket)
    assert Move(2, 37, None) in pocket.position.legal_moves()


def test_random_presses_and_power_cuts_find_no_fault():
    seen = soak(4000, seed=1, send_every=20)
    assert seen["cuts"] and seen["Play"] and len(seen) > 12
