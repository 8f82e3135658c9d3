"""Loose wires, other people's parts, failures, and idling."""

import sys

import pytest

from gyges_desktop.simulator.circuit import TICKS_PERIOD, Circuit
from gyges_desktop.simulator.flash import Flash
from gyges_desktop.simulator.oled import Oled
from gyges_pocket.device.config import Config


def blinks(pocket):
    seen = set()
    for _ in range(12):
        pocket.run(100)
        seen.add(pocket.circuit.led)
    return seen == {True, False}


@pytest.fixture
def title(switch_on):
    pocket = switch_on()
    picture = pocket.circuit.oled.pixels()
    pocket.switch_off()
    assert any(picture)
    return picture


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"plugged_in": False}, "No display found"),
        ({"pins": Config().pins | {"SDA": 5, "SCL": 4}}, "SDA and SCL are swapped"),
        ({"address": 0x27}, "No display answers at 0x3C or 0x3D"),
    ],
)
def test_a_wiring_fault_explains_itself_and_recovers(switch_on, title, capsys, fault, cause):
    pocket = switch_on(Circuit(**fault))
    console = capsys.readouterr().out
    assert cause in console and "SDA to GP4, SCL to GP5" in console and blinks(pocket)
    for name in fault:
        setattr(pocket.circuit, name, getattr(Circuit(), name))
    pocket.run(1000)
    assert pocket.circuit.oled.pixels() == title and not blinks(pocket)


def test_a_missing_driver_is_named_and_awaited(title, switch_on, capsys, monkeypatch):
    monkeypatch.setattr("gyges_desktop.simulator.handheld.load_blinka", lambda: None)
    monkeypatch.setitem(sys.modules, "adafruit_displayio_ssd1306", None)
    pocket = switch_on()
    assert "lib/adafruit_displayio_ssd1306.py is missing" in capsys.readouterr().out
    assert blinks(pocket)
    monkeypatch.undo()
    pocket.run(1000)
    assert pocket.circuit.oled.pixels() == title


def test_address_0x3d_just_works(title, switch_on):
    assert switch_on(Circuit(address=0x3D)).circuit.oled.pixels() == title


@pytest.mark.parametrize("gone_for", [0, 3000])
def test_a_display_that_drops_out_in_mid_game_comes_back(pocket, gone_for):
    pocket.keys("A A A A")
    picture = pocket.circuit.oled.pixels()
    pocket.circuit.oled.reset()
    if gone_for:
        pocket.circuit.plugged_in = False
        pocket.run(gone_for)
        pocket.keys("A A")  # pressed blind, so ignored
        pocket.circuit.plugged_in = True
    pocket.run(1000)
    assert pocket.circuit.oled.pixels() == picture and pocket.game.ply == 0


def test_a_glitch_on_the_screen_heals(pocket):
    picture = pocket.circuit.oled.pixels()
    pocket.circuit.oled.ram[:] = bytes(1024)
    pocket.run(9000)
    assert pocket.circuit.oled.pixels() == picture


@pytest.mark.parametrize("version", [9, 10])
def test_a_stuck_button_is_named_and_the_others_still_work(switch_on, capsys, version):
    pocket = switch_on(Circuit(held={"DOWN"}, version=version))
    assert pocket.screen_name == "SelfTest"
    pocket.run(31000)
    assert "Button DOWN is stuck: GP7" in capsys.readouterr().out and blinks(pocket)
    pocket.keys("A A A")
    assert pocket.screen_name == "Play"
    pocket.circuit.held.clear()
    pocket.run(100)
    assert "works again" in capsys.readouterr().out and not blinks(pocket)


def test_the_self_test_shows_the_border_the_buttons_and_the_buzzer(pocket):
    pocket.choose("Settings", "Self-test")
    assert all(pocket.circuit.oled.pixels()[:128])
    pocket.run(1000)
    pocket.circuit.held.add("A")
    pocket.run(50)
    assert pocket.circuit.tone
    pocket.keys("A UP DOWN LEFT RIGHT B")
    assert pocket.text.count("*") == 6
    pocket.press("B")
    assert pocket.screen_name == "Settings"


def test_an_exception_keeps_the_game_and_offers_a_restart(pocket, capsys):
    pocket.keys("A A A A A")
    pocket.settle()
    before = pocket.position
    pocket.screen.picker.cursor = "nonsense"
    pocket.press("LEFT")
    assert pocket.app is None and "TypeError" in capsys.readouterr().err
    pocket.keys("A A")
    assert pocket.position == before


def test_a_save_that_always_fails_can_be_dropped(pocket, monkeypatch):
    pocket.keys("A A A")
    pocket.restart()
    monkeypatch.setattr("gyges_pocket.storage.saves.Saves._replay", lambda _: 1 / 0)
    pocket.press("A")
    assert pocket.app is None
    pocket.press("B")
    assert pocket.screen_name == "Title" and "Continue" not in pocket.text


def test_foreign_nvm_gives_a_notice_once(switch_on):
    pocket = switch_on(Circuit(flash=Flash(bytes(4096))))
    assert "Fresh start" in pocket.text
    pocket.restart()
    assert pocket.screen_name == "Title"


def test_other_pins_an_sh1106_and_rotation(title, switch_on, tmp_path):
    file = tmp_path / "settings.toml"
    file.write_text(
        "GYGES_SDA=2\nGYGES_SCL=3\nGYGES_A=20\nGYGES_DISPLAY=sh1106\nGYGES_ROTATION=180"
    )
    pins = Config().pins | {"SDA": 2, "SCL": 3, "A": 20}
    pocket = switch_on(Circuit(pins=pins, oled=Oled("SH1106")), file)
    assert pocket.circuit.oled.pixels() == title[::-1]
    # Blinka, unlike the board, misplaces partial refreshes on an SH1106: so no more pictures.
    pocket.press("A")
    assert pocket.screen_name == "Welcome"


def test_a_wrong_setting_is_named_on_the_screen_and_the_console(switch_on, tmp_path, capsys):
    file = tmp_path / "settings.toml"
    file.write_text("GYGES_ROTATION = 90")
    assert "GYGES_ROTATION" in switch_on(settings=file).text
    assert "settings.toml: GYGES_ROTATION" in capsys.readouterr().out


@pytest.mark.parametrize("ticks", [0, TICKS_PERIOD - 30_000, TICKS_PERIOD - 100_000])
def test_it_dims_then_blanks_across_the_wrap_and_waking_does_nothing_else(switch_on, ticks):
    pocket = switch_on(Circuit(ticks=ticks))
    oled = pocket.circuit.oled
    bright, picture = oled.contrast, oled.pixels()
    for seconds, contrast, on in (
        (40, bright, True),
        (10, 0, True),
        (125, 0, True),
        (10, 0, False),
    ):
        pocket.run(seconds * 1000)
        assert (oled.contrast, oled.on) == (contrast, on)
    pocket.press("A")
    assert (oled.contrast, oled.pixels()) == (bright, picture)


def test_brightness_and_sound_are_remembered(pocket):
    bright = pocket.circuit.oled.contrast
    pocket.choose("Settings")
    pocket.set("Brightness", "Low")
    pocket.set("Sound", "Off")
    pocket.restart()
    assert pocket.circuit.oled.contrast < bright and not pocket.app.sound.enabled
