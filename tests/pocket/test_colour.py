"""The board on a colour panel, read from its pixels."""

from itertools import groupby

import pytest
from support import START, game_of

from gyges_core.board import Move
from gyges_pocket.ui.scene import tiles_of
from tools.art import build, pieces
from tools.pilot.panels import PANELS

each_panel = pytest.mark.parametrize("panel", list(PANELS)[1:])
MIDDLE = (START, "13x14=52 63x62=63 15-24 64x61=45")


def test_the_pictures_on_the_drive_are_those_that_the_tool_draws():
    for file, content in build.files().items():
        assert file.read_bytes() == content, "run python -m tools.art.build"


@pytest.mark.parametrize("side", [13, 15, 26, 30])
@pytest.mark.parametrize("rings", [1, 2, 3])
def test_a_piece_has_as_many_rings_as_it_takes_steps(side, rings):
    shades = [pieces.pixel(rings, side, column, side // 2) for column in range(side)]
    lights = [sum(pieces.palette()[shade]) for shade in shades]
    assert (
        sum(lit for lit, _ in groupby(light > 0.75 * max(lights) for light in lights)) == 2 * rings
    )


def test_a_route_the_last_move_and_a_threat_differ_in_colour_and_in_shape(switch_on):
    pocket = switch_on(PANELS["240x240"](), game=game_of(START))
    scene, seen = pocket.screen.scene, []
    across = tiles_of([12, 13, 14, 15])
    played = scene.position, Move(2, 8, None)
    for scene.path, scene.last, scene.dotted in (
        (across, None, []),
        (across, played, []),
        ([], None, across),
    ):
        pocket.screen.draw(pocket.app.canvas)
        row = pocket.pixels()[3 * 240 * 105 :]
        line = [row[3 * x : 3 * x + 3] for x in range(17, 92)]
        seen.append((line[0], len(list(groupby(line))) > 1))
    assert len({colour for colour, _ in seen}) == 3
    assert [dotted for _, dotted in seen] == [False, False, True]


def test_the_last_move_is_told_from_a_route_by_its_marks(switch_on):
    scene = switch_on(PANELS["240x240"](), game=game_of(*MIDDLE)).screen.scene
    assert scene.last and {scene.path[0], scene.path[-1]} <= set(scene.marks)


@each_panel
@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_no_text_touches_an_edge_and_nothing_is_left_black(switch_on, panel, language):
    circuit = PANELS[panel]()
    circuit.add_setting("LANGUAGE", language)
    pocket, width = switch_on(circuit), circuit.panel.size[0]
    for keys in ("", "A", "A A", "A", "B", "UP UP A"):
        pocket.keys(keys)
        pixels = pocket.pixels()
        dots = [pixels[at : at + 3] for at in range(0, len(pixels), 3)]
        edges = dots[width - 1 :: width] + dots[-width:] + dots[width * 3 // 4 : width]
        assert len(set(edges)) == 1 and sum(edges[0]) > 100, pocket.screen_name
