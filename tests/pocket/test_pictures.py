"""The main screens, pixel for pixel. Look at a changed one, and keep it with `pytest --retake`."""

import pygame
import pytest
from support import DATA, START, game_of

from gyges_core.board import THREE_GOALS
from gyges_desktop.simulator.pictures import save_png
from tools.pilot.panels import PANELS

MIDDLE = (START, "13x14=52 63x62=63 15-24 64x61=45")
THREE = {"rules": THREE_GOALS, "homes": (2, 0, 3, 1, 2, 0), "goals": (1, 0)}

# A game to open, and keys; a dot waits.
SCREENS = {
    "title": (None, ""),
    "ladder": (None, "A"),
    "friends": (None, "DOWN A DOWN A DOWN A"),
    "key": (None, "UP A DOWN DOWN A A A A A A A A"),
    "lessons": (None, "DOWN DOWN A"),
    "lesson": (None, "DOWN DOWN A DOWN DOWN DOWN A A A . A UP UP UP UP RIGHT RIGHT"),
    "french": (None, "UP UP A DOWN A DOWN DOWN A DOWN DOWN DOWN A A"),
    "settings": (None, "UP A UP UP UP A"),
    "about": (None, "UP A UP A"),
    "first-game": (None, "A A A . A UP"),
    "clocks": (None, "DOWN A UP UP RIGHT DOWN DOWN DOWN A . A UP A . . . ."),
    "last-move": (game_of(*MIDDLE), ""),
    "lifted": (game_of(*MIDDLE), ". A UP UP RIGHT"),
    "drop": (game_of(START), ". A RIGHT A"),
    "refusal": (game_of(*MIDDLE), ". UP A"),
    "pause": (game_of(*MIDDLE), "B"),
    "handover": (game_of(START), ". A UP A ."),
    "three-goals": (game_of("....../....../..2.../....../.1..../......", **THREE), ""),
    "goal": (game_of("....../..2.../....../..2.../....../......", "33-N"), ""),
    "result": (game_of("....../..2.../....../..2.../....../......", "33-N"), ". A . . ."),
}

IN_COLOUR = (
    "title",
    "ladder",
    "key",
    "lesson",
    "last-move",
    "lifted",
    "three-goals",
    "result",
    "clocks",
)
CASES = [("128x64", name) for name in SCREENS]
CASES += [(panel, name) for panel in list(PANELS)[1:] for name in IN_COLOUR]


def dots(file):
    return pygame.image.tobytes(pygame.image.load(file), "RGB")


@pytest.mark.parametrize(("panel", "name"), CASES)
def test_a_screen_looks_as_it_did(switch_on, request, tmp_path, panel, name):
    game, keys = SCREENS[name]
    pocket = switch_on(PANELS[panel](), game=game and game.copy())
    for key in keys.split():
        pocket.run(900) if key == "." else pocket.press(key)
    reference, taken = DATA / "screens" / panel / f"{name}.png", tmp_path / f"{name}.png"
    save_png(pocket.circuit.panel, taken, 2 if panel == "128x64" else 1)
    if request.config.getoption("--retake"):
        reference.parent.mkdir(exist_ok=True)
        reference.write_bytes(taken.read_bytes())
    assert dots(taken) == dots(reference), f"look at {taken}"
