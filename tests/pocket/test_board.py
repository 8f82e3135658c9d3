"""The board and the cursor, as the panel's pixels show them."""

from itertools import islice

import pytest
from hypothesis import given, settings
from support import START, endless_game, game_of, positions, tangles

from gyges_core.board import NORTH, THREE_GOALS, IllegalError
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.notation import format_board
from gyges_core.reading import parse_move
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import TILES, Scene, tile_of
from tools.bench.steering import HABITS, played_moves, presses_for
from tools.pilot import glass

CROWDED = "....../..2.../.13.../.1.23./.21.../..13.."
OPPOSITE = {"UP": "DOWN", "DOWN": "UP", "LEFT": "RIGHT", "RIGHT": "LEFT"}
SHIFT = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}


def cursor(pocket):
    return glass.read_board(pocket.circuit.panel.pixels(), pocket.screen.view.size)[1]


def tile_pixels(pocket, row, column):
    """Of a square of the tall board, counted from the top left."""
    pixels = pocket.circuit.panel.pixels()
    return b"".join(pixels[(5 + row * 9 + y) * 128 + 2 + column * 16 :][:15] for y in range(9))


def assert_drawn_as_if_afresh(pocket):
    """What went over the wire, tile by tile, equals the same screen drawn from nothing."""
    before = pocket.circuit.panel.pixels()
    pocket.app.canvas.clear()
    pocket.screen.draw(pocket.app.canvas)
    pocket.app.canvas.finish()
    assert pocket.circuit.panel.pixels() == before


def test_a_full_row_reads_right_and_spans_80_pixels(switch_on):
    pocket = switch_on(game=game_of("112233/....../....../....../....../133221"))
    assert pocket.board == "112233/....../....../....../....../133221"
    lit = [x for x in range(2, 97) if pocket.circuit.panel.pixels()[53 * 128 + x]]
    assert lit[-1] - lit[0] >= 80


@pytest.mark.parametrize("seed", range(3))
def test_pieces_read_right_when_marked_and_under_the_cursor(switch_on, seed):
    game = endless_game(12, seed)
    pocket = switch_on(game=game)
    for square in [square for square in range(36) if game.position.cells[square]]:
        pocket.steer(tile_of(square))
        assert pocket.board == format_board(game.position.cells)
        assert cursor(pocket) == (5 - square // 6, square % 6)


def test_the_second_set_of_pieces_differs_for_each_kind(switch_on):
    pocket = switch_on(game=game_of(START))
    strokes = [tile_pixels(pocket, 0, column) for column in range(3)]
    pocket.pause("Settings", "Pieces")
    pocket.keys("B B")
    towers = [tile_pixels(pocket, 0, column) for column in range(3)]
    assert len({*strokes, *towers}) == 6 and sum(towers[0]) > sum(towers[1]) > sum(towers[2])


@pytest.mark.parametrize("turn", [0, NORTH])
@pytest.mark.parametrize("lifted", [False, True])
def test_a_direction_moves_one_square_that_way_and_its_opposite_undoes_it(switch_on, turn, lifted):
    pocket = switch_on(game=game_of(CROWDED, turn=turn))
    if lifted:
        pocket.press("A")
    pocket.steer(tile_of(14))
    for button in ("UP", "LEFT", "DOWN", "DOWN", "RIGHT", "RIGHT", "UP"):
        row, column = cursor(pocket)
        pocket.press(button)
        assert cursor(pocket) == (row + SHIFT[button][0], column + SHIFT[button][1])
        pocket.press(OPPOSITE[button])
        assert cursor(pocket) == (row, column)
        pocket.press(button)


def test_a_held_direction_repeats_and_stops_at_the_edge(switch_on):
    pocket = switch_on(game=game_of(START))
    pocket.press("RIGHT", 1500)
    assert cursor(pocket) == (5, 5)
    pocket.press("LEFT", 1500)
    assert cursor(pocket) == (5, 0)


def test_every_habit_of_steering_arrives_soon():
    moves = list(islice(played_moves(7), 120))
    for habit in HABITS:
        counts = [presses_for(position, move, habit) for position, move in moves]
        assert None not in counts and sum(counts) <= 10.5 * len(moves)


@given(positions())
@settings(max_examples=12)
def test_every_legal_move_and_no_other_can_be_entered_and_each_refusal_fits(pocket, here):
    def explore(picker):
        depth, marked = len(picker.chosen), picker.scene.choices
        for tile in range(TILES):
            picker.scene.cursor = tile
            if picker._at_origin():
                continue
            assert bool(picker.action()) == (tile in marked)
            try:
                picker.press(A)
            except IllegalError as refusal:
                assert tile not in marked and len(pocket.app.canvas.wrap(str(refusal))) <= 2
                continue
            if picker.move:
                yield picker.move
                picker.move = None
            else:
                if picker.is_lifting:
                    finish(picker.finding())
                yield from explore(picker)
                picker.press(B)
                assert len(picker.chosen) == depth

    if here.starts():
        assert set(explore(Picker(Scene(here, here.turn, flipped=here.turn == NORTH)))) == set(
            here.legal_moves()
        )


@pytest.mark.parametrize(
    ("squares", "reason"),
    [
        ([14], "not on your shore"),
        ([0], "no piece to move here"),
        ([2, 35], "one step a ring"),
        ([2, 8], "border twice"),
        ([2, 36], "opponent's goal"),
        ([2, 14, 35], "behind the opponent's shore"),
        ([2, 14, 25], "empty square"),
    ],
)
def test_a_on_any_other_choice_says_why_not_and_hides_no_piece(switch_on, squares, reason):
    pocket = switch_on(game=game_of("....../.3..../....../..1.../....../..2.2."))
    for square in squares:
        pocket.take(square)
    assert reason in pocket.text and pocket.board.split("/")[1] == ".3...." and pocket.game.ply == 0


def test_legal_stops_are_marked_and_the_route_leaves_no_residue(switch_on):
    pocket = switch_on(game=game_of(CROWDED))
    pocket.take(2)
    stops = {move.end for move in pocket.position.legal_moves() if move.start == 2}
    for square in [square for square in range(36) if not pocket.position.cells[square]]:
        assert sum(tile_pixels(pocket, 5 - square // 6, square % 6)) == (
            9 if square in stops else 1
        )
    for tile in pocket.screen.scene.choices:
        pocket.steer(tile)
        assert_drawn_as_if_afresh(pocket)


def test_a_landing_a_drop_and_an_unmarked_piece_all_look_different(switch_on):
    pocket = switch_on(game=game_of("1...../....../....../....../....../11..1.", "11x12=34 61-51"))
    pocket.pause("Undo")
    pocket.settle()
    assert pocket.board == format_board(pocket.position.cells[::-1])
    assert len({tile_pixels(pocket, *at) for at in ((0, 4), (2, 2), (0, 1))}) == 3


def test_both_shores_and_both_goals_are_shown(switch_on):
    pixels = switch_on(game=game_of(CROWDED)).circuit.panel.pixels()
    bars = [sum(pixels[(9 + 9 * row) * 128 :][:2]) for row in range(6)]
    assert bars == [0, 1, 0, 0, 0, 2]
    assert pixels[2:10] == bytes((1, 1, 0, 0) * 2) and all(pixels[63 * 128 + 2 : 63 * 128 + 97])


def test_three_goals_shows_the_waiting_pieces_and_the_score(switch_on):
    rows = "....../....../..2.../....../....../......"
    pocket = switch_on(
        game=game_of(rows, rules=THREE_GOALS, homes=(2, 0, 1, 0, 1, 0), goals=(2, 1))
    )
    pocket.press("UP")
    row = pocket.circuit.panel.pixels()[61 * 128 :][:128]
    assert [sum(row[2 + 16 * column :][:15]) // 3 for column in range(6)] == [1, 1, 0, 0, 3, 0]
    assert "South 2 North 1" in pocket.text


def test_nothing_is_played_until_the_last_a_and_b_steps_back(switch_on):
    pocket = switch_on(game=game_of(START))
    for square in (2, 3):
        pocket.take(square)
    assert "Drop" in pocket.text
    pocket.press("B")
    assert "Replace" in pocket.text
    pocket.press("B")
    assert pocket.game.ply == 0 and "Lift" in pocket.text and pocket.board == START
    pocket.play(parse_move(pocket.position, "13x14=33"))
    assert pocket.game.ply == 1


def test_the_cursor_moves_and_b_puts_back_while_a_tangled_piece_is_being_lifted(switch_on):
    def slices(here):
        return max(sum(1 for _ in here.routes_to_find(start).find()) for start in here.starts())

    here = max(tangles(), key=slices)
    pocket = switch_on(game=Game(here))
    start = max(here.starts(), key=lambda start: sum(1 for _ in here.routes_to_find(start).find()))
    pocket.steer(tile_of(start))
    pocket.run(700)
    pocket.press("A", 1)
    pocket.press("B", 1)
    pocket.run(200)
    assert not pocket.screen.picker.chosen and "Lift" in pocket.text
