"""The whole game on other people's parts, and the three screens that help with them."""

import re

import pytest

from gyges_core.game import Game
from gyges_core.notation import format_board
from gyges_core.reading import parse_move
from gyges_core.setups import opening
from gyges_desktop.simulator.circuit import Circuit
from gyges_desktop.simulator.oled import Oled
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.wiring import Wiring
from gyges_pocket.storage.saves import Saves
from tools.bench import blind
from tools.pilot.pilot import Pilot

USUAL = Wiring().pins
SPI = {"SCK": 18, "MOSI": 19, "DC": 20, "CS": 17, "RESET": 21}
SIX = " ".join(BUTTON_NAMES)


def pictures_of_a_move(pocket):
    """After each step, since each is sent as a few small patches."""
    pictures = []
    for square in parse_move(pocket.position, "13x14=52"):
        pocket.take(square)
        pocket.settle()
        pictures.append(pocket.circuit.panel.pixels())
    return pictures


@pytest.mark.parametrize("spi", [False, True])
@pytest.mark.parametrize(
    ("controller", "column"), [("SSD1306", 2), ("SSD1309", 2), ("SH1106", 2), ("SH1106", 0)]
)
def test_the_picture_during_play_is_the_same_on_every_panel(switch_on, controller, column, spi):
    start = opening("321123", "321123")
    usual = switch_on(game=Game(start))
    wanted = pictures_of_a_move(usual)
    wires = SPI if spi else {"SDA": 4, "SCL": 5}
    named = wires | {"DISPLAY": controller, "COLUMN": column}
    settings = "".join(f"GYGES_{name} = {value}\n" for name, value in named.items()).encode()
    pins = {name: USUAL[name] for name in BUTTON_NAMES} | wires
    pocket = switch_on(Circuit(panel=Oled(controller, column), pins=pins), settings, Game(start))
    assert pocket.board == format_board(start.cells)
    assert pictures_of_a_move(pocket) == wanted and len(set(wanted)) == 3


def self_test(switch_on, circuit):
    circuit.held.add("B")
    pocket = switch_on(circuit)
    circuit.held.clear()
    pocket.run(100)
    return pocket


def facts(pocket):
    seen = ""
    for _ in range(5):
        seen += pocket.text
        pocket.run(2000)
    return seen


@pytest.fixture
def title(switch_on):
    return switch_on().circuit.panel.pixels()


def test_the_self_test_shows_the_frame_the_buttons_and_the_buzzer(pocket):
    pocket.choose("More", "Settings", "Self-test, wiring")
    pixels = pocket.circuit.panel.pixels()
    assert all(pixels[:128] + pixels[-128:] + pixels[::128] + pixels[127::128])
    pocket.run(1000)
    pocket.circuit.held.add("A")
    pocket.run(50)
    assert pocket.circuit.tone and pocket.text.count("*") == 1
    pocket.keys("A " + SIX)
    assert pocket.text.count("*") == 6 and "Right GP9" in pocket.text
    pocket.press("B")
    assert pocket.screen_name == "Settings"


def test_a_stuck_button_opens_it_but_keeps_nobody_there(switch_on):
    pocket = switch_on(Circuit(held={"DOWN"}))
    pocket.run(11_000)
    assert "Down GP7!" in pocket.text
    pocket.run(20_000)
    assert pocket.screen_name == "Title"


def test_new_buttons_are_asked_for_in_turn_kept_and_shown(switch_on, title):
    pins = dict(zip(("SDA", "SCL", *BUTTON_NAMES), (26, 27, 11, 12, 4, 5, 28, 0)))
    pocket = switch_on(Circuit(pins=pins, to_3v3=set(BUTTON_NAMES)))
    pocket.press("A")
    for name in BUTTON_NAMES:
        assert f"Press {name.title()}" in pocket.text
        pocket.press(name)
        if name == "LEFT":
            pocket.press("DOWN")
            assert "That was Down again" in pocket.text and "Left GP4" in pocket.text
    assert pocket.circuit.panel.pixels() == title
    pocket.restart()
    pocket.choose("More", "Settings", "Self-test, wiring")
    shown = facts(pocket)
    assert "SDA GP26, SCL GP27" in shown and "Buttons to 3V3" in shown and "A GP28" in shown


def test_buttons_that_were_learned_wrong_can_be_learned_again(switch_on):
    pocket = switch_on(Circuit(to_3v3=set(BUTTON_NAMES)))
    pocket.keys("A B A RIGHT LEFT DOWN UP")
    pocket.switch_off()
    pocket = self_test(switch_on, pocket.circuit)
    pocket.press("LEFT", 1000)
    assert pocket.screen_name == "SelfTest"
    pocket.press("LEFT", 2200)
    pocket.keys(SIX)
    pocket.choose("More", "Settings")
    assert pocket.screen_name == "Settings"


def test_a_notice_that_no_known_button_can_close_is_no_trap(switch_on):
    pins = USUAL | {"SDA": 10, "SCL": 11, "A": 2, "B": 3}
    pocket = switch_on(Circuit(pins=pins), b"GYGES_SDA=10\nGYGES_SCL=11")
    assert "GYGES_A, GYGES_B need other pins" in pocket.text
    pocket.keys("A " + SIX)
    assert pocket.screen_name == "Title"
    pocket.restart()
    assert pocket.screen_name == "Title"


def test_learning_says_when_settings_toml_overrules_it(switch_on):
    pocket = switch_on(Circuit(pins=USUAL | {"UP": 2}), b"GYGES_UP = 3")
    pocket.keys("UP " + SIX)
    assert "It names other pins" in pocket.text


def answering(controller, status, column=2, upside_down=False):
    panel = Oled(controller, column, upside_down)
    panel.id = status
    return panel


def asked_for(pocket):
    return re.search(r"To keep this picture: Press (\w+)", pocket.text)[1].upper()


@pytest.mark.parametrize(
    ("panel", "keys", "fact"),
    [
        (("SH1106", 0), "RIGHT", "SH1106, column 2"),  # which cannot be read
        (("SH1106", 6), "RIGHT", "SH1106, column 2"),  # a copy that answers as an SSD1306
        (("SSD1309", 8), "LEFT", "SSD1306"),
        (("SH1106", 8, 0), "RIGHT", "SH1106, column 0"),
        (("SH1106", 8, 0, True), "UP RIGHT RIGHT", "Picture turned over"),
        (("SSD1306", 6, 2, True), "RIGHT RIGHT RIGHT RIGHT DOWN", "Picture turned over"),
    ],
)
def test_a_wrong_picture_is_put_right_blind_and_kept_by_sight(switch_on, title, panel, keys, fact):
    pocket = self_test(switch_on, Circuit(panel=answering(*panel)))
    pocket.keys(f"A A A {keys} A")
    for _ in range(6):
        pocket.press(asked_for(pocket), 700)  # long enough to repeat
    pocket.restart()
    assert pocket.circuit.panel.pixels() == title
    pocket.choose("More", "Settings", "Self-test, wiring")
    assert fact in facts(pocket)


@pytest.mark.parametrize("right", range(6))
def test_one_wrong_direction_puts_the_picture_back(switch_on, title, right):
    pocket = self_test(switch_on, Circuit())
    pocket.keys("A A RIGHT A")
    for _ in range(right):
        pocket.press(asked_for(pocket))
    pocket.press("UP" if asked_for(pocket) != "UP" else "LEFT")
    assert pocket.screen_name == "SelfTest"
    pocket.restart()
    assert pocket.circuit.panel.pixels() == title


@pytest.mark.parametrize("controller", blind.PANELS)
def test_random_presses_leave_the_title_as_it_was(controller):
    for seed in range(5):
        with Pilot(Circuit(panel=Oled(controller)), seed) as pilot:
            assert blind.shows_the_title(pilot, seed, 80)


def test_each_panel_that_is_plugged_in_says_what_it_is(switch_on, title):
    circuit = Circuit()
    for panel in (("SH1106", 8), *(("SSD1306", status) for status in (3, 4, 6, 7))):
        for circuit.panel in (Oled("SH1106"), answering(*panel)):
            pocket = switch_on(circuit)
            assert circuit.panel.pixels() == title
            pocket.switch_off()


@pytest.mark.parametrize("status", [6, 0])
def test_an_ssd1306_that_an_earlier_release_kept_as_an_sh1106_is_lit(switch_on, title, status):
    circuit = Circuit(panel=answering("SSD1306", status))
    Saves(circuit.flash).remember_wiring(bytes([1, *[127] * 8, 1, 2, 127, 127, 63]))
    pocket = switch_on(circuit)
    assert pocket.pixels() == title if status else sum(pocket.pixels()) > 0.9 * sum(title)


@pytest.mark.parametrize("leave", ["B", "wait", "cut"])
def test_a_picture_that_is_not_kept_is_put_back(switch_on, title, leave):
    pocket = self_test(switch_on, Circuit())
    pocket.keys("A A RIGHT UP")
    if leave == "B":
        pocket.press("B")
    elif leave == "wait":
        pocket.run(31_000)
    if leave != "cut":
        assert "Leave" in pocket.text and not pocket.app.device.named
    pocket.restart()
    assert pocket.circuit.panel.pixels() == title


def test_a_picture_that_settings_toml_fixes_says_so(switch_on):
    settings = b"GYGES_DISPLAY = SSD1306\nGYGES_ROTATION = 0"
    pocket = self_test(switch_on, Circuit(settings=settings))
    pocket.keys("A A")
    for key in ("RIGHT", "UP"):
        pocket.press(key)
        assert "Set in settings.toml" in pocket.text


def test_a_panel_whose_driver_is_not_on_the_drive_is_not_tried(switch_on, capsys):
    pocket = self_test(switch_on, Circuit())
    del pocket.app.device.firmware.adafruit_displayio_sh1106
    pocket.keys("A A RIGHT")
    assert "The next has no driver" in pocket.text
    assert "circup install adafruit_displayio_sh1106" in capsys.readouterr().out
    pocket.press("B")
    assert "Leave" in pocket.text


def test_a_wrong_setting_is_named_on_the_screen_and_the_console(switch_on, capsys):
    assert "GYGES_ROTATION" in switch_on(settings=b"GYGES_ROTATION = 90").text
    assert "settings.toml: GYGES_ROTATION" in capsys.readouterr().out


def test_a_display_that_drops_out_in_mid_move_shows_the_move_again(switch_on):
    pocket = switch_on(game=Game(opening("321123", "321123")))
    pocket.take(2)
    picture = pocket.circuit.panel.pixels()
    pocket.circuit.panel.reset()
    pocket.run(1000)
    assert pocket.circuit.panel.pixels() == picture
