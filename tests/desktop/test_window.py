"""The simulator's window, by the events that SDL would send it."""

import pygame
import pytest
from support import START, game_of

from gyges_core.board import Move
from gyges_core.notation import format_board
from gyges_core.reading import parse_move
from gyges_desktop.languages import glyphs
from gyges_desktop.simulator.case import Case, size_for
from gyges_desktop.simulator.circuit import circuit_of
from gyges_desktop.simulator.commands import remembered_handheld
from gyges_desktop.simulator.window import Window
from gyges_pocket.storage.progress import Progress
from tools.pilot.glass import read_wooden_board
from tools.pilot.panels import PANELS


@pytest.fixture
def open_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield Window
    pygame.quit()


def send(window, *kinds, **details):
    for kind in kinds:
        pygame.event.post(pygame.event.Event(kind, details))
    return window.frame(500)


def strike(window, key, scancode=0, mod=0):
    send(window, pygame.KEYDOWN, pygame.KEYUP, key=key, scancode=scancode, mod=mod)


def test_it_takes_keys_and_clicks_and_closes(pocket, open_window):
    window = open_window(pocket)
    strike(window, pygame.K_DOWN)
    click = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    assert send(window, *click, button=1, pos=window.case.centre_of("A"))
    assert pocket.screen_name == "Friends" and not send(window, pygame.QUIT)


@pytest.mark.parametrize(
    ("key", "scancode"),
    [
        (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER),
        (ord("ф"), pygame.KSCAN_A),
        (pygame.K_a, pygame.KSCAN_Q),
    ],
    ids=["keypad", "Russian", "French"],
)
def test_keys_work_on_any_layout(pocket, open_window, key, scancode):
    window = open_window(pocket)
    for _ in range(2):
        strike(window, pygame.K_KP_2, pygame.KSCAN_KP_2)
    strike(window, key, scancode)
    assert pocket.screen_name == "Lessons" and not pocket.circuit.held


def test_the_help_covers_the_panel_until_a_key_which_does_nothing_else(pocket, open_window):
    window, pictures = open_window(pocket), []
    for key in (pygame.K_q, pygame.K_F1, pygame.K_RETURN):
        strike(window, key)
        pictures.append(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))
    assert pictures[0] == pictures[2] != pictures[1] and pocket.screen_name == "Title"


def test_the_case_and_its_help_follow_the_handhelds_language(pocket, open_window):
    window, cases, helps = open_window(pocket), set(), set()
    for language in ("en", "fr", "zh-TW"):
        pocket.speak(language)
        strike(window, pygame.K_F1)
        picture = pygame.display.get_surface().copy()
        panel = Case(pocket.circuit.panel, picture.get_size(), False).panel
        helps.add(pygame.image.tobytes(picture.subsurface(panel), "RGB"))
        picture.fill("black", panel)
        cases.add(pygame.image.tobytes(picture, "RGB"))
        strike(window, pygame.K_F1)
    assert len(cases) == len(helps) == 3


def test_glyphs_can_be_cut_after_a_window_has_closed():
    first = glyphs.tall("甲")
    pygame.quit()
    assert first and glyphs.tall("乙") not in (None, first)


@pytest.mark.parametrize("desktop", [(1024, 600), (800, 480), (1366, 768), (3840, 2160)])
@pytest.mark.parametrize("size", PANELS)
def test_it_fits_the_screen_and_can_fill_it(desktop, size):
    glass = PANELS[size]().panel
    width, height = size_for(glass, desktop)
    assert width <= desktop[0] and height <= desktop[1] - 60
    case = Case(glass, (width, height), False)
    assert case.button_at(case.centre_of("B")) == "B" and case.panel.width >= 240
    panel = Case(glass, desktop, True).panel
    assert pygame.Rect((0, 0), desktop).contains(panel)
    assert panel.width > desktop[0] - glass.size[0] or panel.height > desktop[1] - glass.size[1]


def test_the_key_for_b_is_a_long_press_with_five_switches(switch_on, open_window):
    pocket = switch_on(circuit_of("picoboy"), game=game_of(START))
    strike(open_window(pocket), pygame.K_ESCAPE)
    assert pocket.screen_name == "Pause"


def test_a_key_fills_the_screen_and_gives_it_back(pocket, open_window):
    window = open_window(pocket)
    before = window.case.panel
    strike(window, pygame.K_F11)
    assert window.case.panel.width > before.width
    strike(window, pygame.K_F11)
    assert window.case.panel == before


def test_pointing_shows_a_route_and_plays_nothing(switch_on, open_window):
    pocket = switch_on(game=game_of(START))
    window = open_window(pocket)
    pocket.take(3)
    corner, scale = pygame.Vector2(window.case.panel.topleft), window.case.scale
    x, y = corner + pygame.Vector2(51, 36) * scale
    send(window, pygame.MOUSEMOTION, pos=(int(x), int(y)))
    assert pocket.screen.scene.path == [9, 10, 16, 22] and pocket.game.ply == 0


def drag(window, *squares):
    """Between two of the OLED's, each a row from the top and a column."""
    corner, scale = pygame.Vector2(window.case.panel.topleft), window.case.scale
    first, last = (corner + pygame.Vector2(7 + 11 * c, 9 + 9 * r) * scale for r, c in squares)
    for kind, (x, y) in zip((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), (first, last)):
        pygame.event.post(pygame.event.Event(kind, button=1, pos=(int(x), int(y))))
    window.frame(500)


def test_a_drag_makes_a_move_and_one_onto_a_piece_goes_on_to_its_drop(switch_on, open_window):
    pocket = switch_on(game=game_of(START))
    window = open_window(pocket)
    drag(window, (5, 2), (4, 2))
    assert pocket.game.move_at(0) == Move(2, 8, None)
    pocket.settle()
    drag(window, (5, 2), (5, 2))
    assert pocket.screen.picker.chosen == [33]
    drag(window, (5, 3), (2, 0))
    assert pocket.game.move_at(1) == Move(33, 32, 17)


@pytest.mark.parametrize("held", [pygame.KMOD_LCTRL, pygame.KMOD_RGUI])
def test_the_usual_keys_undo_and_redo_and_no_key_with_ctrl_plays(pocket, open_window, held):
    pocket.new_game()
    window = open_window(pocket)
    pocket.play(parse_move(pocket.position, "13-23"))
    pocket.aim(next(pocket.position.legal_moves()))
    for key in (pygame.K_a, pygame.K_RETURN, pygame.K_x, pygame.K_y):
        strike(window, key, mod=held)
    assert pocket.game.ply == 2 and pocket.screen.picker.chosen
    while pocket.screen.picker.chosen:
        strike(window, pygame.K_z, mod=held)
    plies = []
    for key, shift in ("z", 0), ("z", 0), ("y", 0), ("z", 0), ("z", pygame.KMOD_LSHIFT), ("y", 0):
        strike(window, ord(key), mod=held | shift)
        plies.append(pocket.game.ply)
    assert plies == [0, 0, 2, 0, 2, 2] and pocket.is_choosing


def test_a_gamepad_has_the_six_buttons(pocket, open_window):
    window = open_window(pocket)
    named = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    send(window, *named, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    for kind, part, values in (
        (pygame.JOYHATMOTION, {"hat": 0}, ((0, -1), (0, 0))),
        (pygame.JOYAXISMOTION, {"axis": 1}, (0.9, 0.1)),
    ):
        for value in values:
            pygame.event.post(pygame.event.Event(kind, value=value, **part))
    send(window, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, button=0)
    assert pocket.screen_name == "Puzzles"
    send(window, *named, button=pygame.CONTROLLER_BUTTON_B)
    send(
        window,
        pygame.JOYBUTTONDOWN,
        pygame.JOYDEVICEREMOVED,
        button=pygame.CONTROLLER_BUTTON_DPAD_UP,
    )
    assert pocket.screen_name == "Title" and not pocket.circuit.held


def test_one_key_changes_the_panel_in_the_middle_of_a_game_and_is_remembered(pocket, open_window):
    pocket.speak("fr")
    pocket.new_game()
    window = open_window(pocket)
    assert remembered_handheld() == "pico-oled"
    strike(window, pygame.K_F2)
    assert read_wooden_board(pocket.pixels(), (320, 240)) == format_board(pocket.position.cells)
    assert remembered_handheld() == "picopad" and pocket.language_code == "fr"
    pocket.play(parse_move(pocket.position, "13-23"))
    strike(window, pygame.K_F2)
    assert pocket.board == format_board(pocket.position.cells) and pocket.game.ply == 2
    assert remembered_handheld() == "pico-oled"


def test_a_game_that_has_just_ended_is_counted_once_though_the_panel_changes(pocket, open_window):
    pocket.new_game("Keen")
    pocket.play(parse_move(pocket.position, "13-23"))
    pocket.pause("Leave or resign", "Resign")
    strike(open_window(pocket), pygame.K_F2)
    assert pocket.screen_name == "Result" and Progress(pocket.app.saves).totals() == (0, 0, 1)
