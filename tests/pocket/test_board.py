"""The board and the cursor, as the panel's pixels show them."""

import random
from itertools import islice, product

import pytest
from hypothesis import given, settings
from support import START, endless_game, game_of, positions, tangles

from gyges_core.board import NORTH, THREE_GOALS, IllegalError
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.notation import format_board
from gyges_core.reading import parse_move
from gyges_desktop.languages import catalogue
from gyges_pocket.device.buttons import BUTTON_NAMES, A, B
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import TILES, Scene, tile_of, tiles_of
from tools.bench.steering import HABITS, played_moves, presses_for
from tools.pilot import errands, glass
from tools.pilot.panels import PANELS

CROWDED = "....../..2.../.13.../.1.23./.21.../..13.."
OPPOSITE = {"UP": "DOWN", "DOWN": "UP", "LEFT": "RIGHT", "RIGHT": "LEFT"}
SHIFT = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}


def cursor(pocket):
    return glass.read_board(pocket.circuit.panel.pixels())[1]


def tile_pixels(pocket, row, column):
    """Of a square, counted from the top left."""
    pixels = pocket.circuit.panel.pixels()
    return b"".join(pixels[(5 + row * 9 + y) * 128 + 2 + column * 11 :][:11] for y in range(9))


def assert_drawn_as_if_afresh(pocket):
    """What went over the wire, tile by tile, equals the same screen drawn from nothing."""
    before = pocket.circuit.panel.pixels()
    pocket.app.canvas.clear()
    pocket.screen.draw(pocket.app.canvas)
    pocket.app.canvas.finish()
    assert pocket.circuit.panel.pixels() == before


@pytest.mark.parametrize("seed", range(3))
def test_pieces_read_right_when_marked_and_under_the_cursor(switch_on, seed):
    game = endless_game(12, seed)
    pocket = switch_on(game=game)
    for square in [square for square in range(36) if game.position.cells[square]]:
        pocket.steer(tile_of(square))
        assert pocket.board == format_board(game.position.cells)
        assert cursor(pocket) == (5 - square // 6, square % 6)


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
        ([2, 8], "one border between squares twice"),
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


def holes_in(tile):
    """Its dark areas that do not reach its edge."""
    dark, holes = {divmod(at, 11) for at, lit in enumerate(tile) if not lit}, 0
    while dark:
        area = [dark.pop()]
        for y, x in area:
            near = {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)} & dark
            area += near
            dark -= near
        holes += all(0 < y < 8 and 0 < x < 10 for y, x in area)
    return holes


def test_a_piece_has_as_many_rings_as_it_takes_steps(switch_on):
    pocket = switch_on(game=game_of("123.../....../....../....../....../.....1"))
    assert [holes_in(tile_pixels(pocket, 0, column)) for column in range(4)] == [1, 2, 3, 0]


def test_both_shores_are_shown_and_each_goal_has_posts(switch_on):
    pixels = switch_on(game=game_of(CROWDED)).circuit.panel.pixels()
    bars = [sum(pixels[(9 + 9 * row) * 128 :][:2]) for row in range(6)]
    assert bars == [0, 1, 0, 0, 0, 2]
    own, theirs = (pixels[y * 128 + 3 : y * 128 + 67] for y in (3, 60))
    assert theirs == b"\1\1" + bytes(60) + b"\1\1" and 24 < sum(own) < 40 and own[0] == own[-1] == 1


def test_three_goals_shows_the_waiting_pieces_and_the_score(switch_on):
    rows = "....../....../..2.../....../....../......"
    pocket = switch_on(
        game=game_of(rows, rules=THREE_GOALS, homes=(2, 0, 1, 0, 1, 0), goals=(2, 1))
    )
    pocket.press("UP")
    homes = [
        b"".join(pocket.pixels()[y * 128 + 2 + 11 * column :][:11] for y in range(57, 64))
        + bytes(22)
        for column in range(6)
    ]
    assert [holes_in(home) for home in homes] == [1, 1, 0, 0, 3, 0]
    assert "North 1 South 2" in pocket.players


def test_the_cursor_the_last_move_a_hint_and_a_threat_show_together(switch_on):
    pocket, seen = switch_on(game=game_of(START)), set()
    scene, across = pocket.screen.scene, tiles_of([12, 13, 14])
    for scene.cursor, scene.path, scene.hints, scene.dotted in product(
        (-1, across[1]), ([], across), ([], across[1:2]), ([], across)
    ):
        pocket.screen.paint()
        seen.add(tile_pixels(pocket, 3, 1))
    assert len(seen) == 16


@pytest.mark.parametrize("language", catalogue.codes())
@pytest.mark.parametrize("panel", PANELS)
def test_the_board_has_one_place_and_size_on_every_screen_of_a_game(switch_on, panel, language):
    """The glass reads it at fixed places, after every press."""
    circuit, seen = PANELS[panel](), set()
    circuit.add_setting("LANGUAGE", language)
    pocket = switch_on(circuit)
    press = pocket.press

    def press_and_read(*button):
        press(*button)
        scene = getattr(pocket.screen, "scene", None)
        if scene and pocket.app.drawn and not (scene.hand or pocket.screen.busy):
            if panel != "128x64":
                read = glass.read_wooden_board(pocket.pixels(), circuit.panel.size)
            assert (pocket.board if panel == "128x64" else read) == format_board(scene.pieces[6:42])
            seen.add((pocket.screen_name, bool(pocket.screen.lines)))

    pocket.press = press_and_read
    pocket.new_game("Keen")
    pocket.keys("UP A DOWN")
    pocket.pause("Hint")
    pocket.read_on()
    pocket.play_on(3)
    pocket.press("LEFT")
    pocket.pause("Leave or resign", "Resign")
    pocket.press("UP")
    for errand in (errands.path("Lessons", "Steps", "A", "A"), errands.puzzle):
        pocket.go_home()
        errand(pocket)
    assert {name for name, _ in seen} == {"Play", "Hint", "Ending", "Lesson", "RatedPuzzle"}
    assert {("Play", False), ("Play", True)} <= seen


def test_with_legal_moves_hidden_nothing_gives_a_goal_away(switch_on):
    def goal_with_a_piece_in_hand(board):
        pocket = switch_on(game=game_of(board))
        pocket.pause("Settings", "Legal moves")
        pocket.keys("B B A")
        return pocket.pixels()[: 5 * 128], pocket.screen.scene.choices

    winning = goal_with_a_piece_in_hand("....../..2.../....../....../....../......")
    assert winning == goal_with_a_piece_in_hand("....../..1.../....../....../....../......")
    assert not winning[1]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize(
    ("language", "rules", "clock"),
    [("en", "Full", "None"), ("zh-TW", "Full, 3 goals", "3 min + 5 s")],
)
def test_what_was_drawn_bit_by_bit_is_what_is_drawn_afresh(
    switch_on, panel, language, rules, clock
):
    circuit, rng = PANELS[panel](), random.Random(1)
    circuit.add_setting("LANGUAGE", language)
    pocket = switch_on(circuit)
    pocket.new_game("A friend", rules=rules, clock=clock)
    for _ in range(25):
        for button in rng.choices(BUTTON_NAMES, (3, 2, 2, 2, 5, 1), k=6):
            pocket.press(button)
        assert_drawn_as_if_afresh(pocket)
