"""The simulator's window, by the events that SDL would send it."""

import pygame
import pytest
from support import START, game_of

from gyges_desktop.languages import glyphs
from gyges_desktop.simulator.case import Case, size_for
from gyges_desktop.simulator.circuit import circuit_of
from gyges_desktop.simulator.window import Window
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


def strike(window, key, scancode=0):
    send(window, pygame.KEYDOWN, pygame.KEYUP, key=key, scancode=scancode)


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
    x, y = corner + pygame.Vector2(73, 36) * scale
    send(window, pygame.MOUSEMOTION, pos=(int(x), int(y)))
    assert pocket.screen.scene.path == [9, 10, 16, 22] and pocket.game.ply == 0
