"""The game on each handheld that the emulator has, whose wiring is not from the game's files."""

import os

import pytest

from gyges_desktop.cli import main
from gyges_desktop.simulator.circuit import circuit_of
from tools.pico import emulator
from tools.pilot import glass
from tools.pilot.panels import self_built
from tools.pilot.pilot import PicoPilot, Pilot

pytestmark = pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up")


def title_in_the_simulator(circuit):
    with Pilot(circuit) as pocket:
        pocket.run(300)
        return coarse(pocket.pixels())


def coarse(pixels):
    """The two models widen five bits of a colour to eight in different ways."""
    return bytes(value >> 3 or value & 1 for value in pixels)


def play_a_game(pilot, name):
    pilot.until("is ready")
    pilot.run(100)
    assert coarse(pilot.pixels()) == title_in_the_simulator(circuit_of(name))
    pilot.keys("A A A")
    pilot.settle()
    pilot.pause("Resume")
    pilot.settle()
    size = circuit_of(name).panel.size
    while pilot.screen.picker:
        cells = "".join(".123"[rings] for rings in pilot.position.cells)
        board = "/".join(cells[at : at + 6] for at in range(30, -1, -6))
        assert board == (
            pilot.board if size[1] == 64 else glass.read_wooden_board(pilot.pixels(), size)
        )
        pilot.play_on(5)
    assert pilot.screen_name == "Ending" and pilot.console.count("\nSouth: ") > 1
    assert not pilot.memory_errors and "settings.toml" not in pilot.console


@pytest.mark.parametrize("name", ["pico-lcd-1.3", "picoboy"])
def test_a_pico_inside_plays_a_whole_game_from_one_uf2(tmp_path, name):
    uf2, firmware = str(tmp_path / "gyges.uf2"), str(emulator.firmwares()[0])
    assert main(["deploy", "--uf2", uf2, "--firmware", firmware, "--handheld", name]) == 0
    with PicoPilot(firmware=uf2, options=["--handheld", name]) as pilot:
        play_a_game(pilot, name)


def test_the_last_table_of_names_is_taken_at_the_title():
    """With no settings, the game has read the fewest. The tables before the last hold 1,260."""
    with PicoPilot(emulator.deployed()) as pilot:
        pilot.until("is ready")
        pilot.run(1000)
        assert pilot.screen_name == "Title" and len(pilot.interned()) > 1260


@pytest.fixture(params=["macropad", "picosystem"])
def on_its_own_firmware(request):
    name = request.param
    firmware = os.environ.get(f"PICO_{name.upper()}_FIRMWARE") or pytest.skip("no firmware")
    with PicoPilot(emulator.deployed(), firmware=firmware, options=["--handheld", name]) as pilot:
        yield pilot, name


def test_a_board_plays_a_whole_game_with_no_settings(on_its_own_firmware):
    play_a_game(*on_its_own_firmware)


def test_its_display_comes_back_from_a_reload_in_the_dark(on_its_own_firmware):
    pilot, _ = on_its_own_firmware
    pilot.until("is ready")
    title = pilot.pixels()
    pilot.run(182_000)
    assert not any(pilot.pixels())
    for typed, answer in (("\x03", "Code done"), ("\x04", "is ready")):
        pilot.type(typed)
        pilot.until(answer, exact=True)
    assert pilot.pixels() == title


@pytest.mark.parametrize("name", ["macropad", "picosystem", "picopad"])
def test_a_handhelds_file_can_start_its_panel_too(name):
    """On the Pico's firmware, which has no display of its own."""
    files = emulator.deployed() | {"settings.toml": f"GYGES_HANDHELD = {name}".encode()}
    with PicoPilot(files, options=["--handheld", name]) as pilot:
        pilot.until("is ready")
        assert coarse(pilot.pixels()) == title_in_the_simulator(circuit_of(name))
        pilot.press("A")
        assert pilot.screen_name == "Ladder"


@pytest.mark.parametrize(
    ("model", "panel"),
    [
        ("st7789", ("ST7789", 240, 240)),
        ("st7789-320x240", ("ST7789", 320, 240)),
        ("st7735", ("ST7735", 160, 128)),
        ("st7735-128x128", ("ST7735", 128, 128)),
    ],
)
@pytest.mark.parametrize("turned", [False, True])
def test_a_self_built_panel_shows_what_the_simulator_does(model, panel, turned):
    circuit = self_built(*panel)
    settings = circuit.settings + b"GYGES_ROTATION = 180" * turned
    options = ["--panel", model, "--spi=18,19,20,17", "--reset=21", "--backlight=22"]
    files = emulator.deployed() | {"settings.toml": settings}
    with PicoPilot(files, options=options + ["--upside-down"] * turned) as pilot:
        pilot.until("is ready")
        assert coarse(pilot.pixels()) == title_in_the_simulator(circuit)
