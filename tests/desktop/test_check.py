"""`gyges check`, on a simulated handheld."""

import os

import pytest
from support import START, game_of
from test_backup import Cable

from gyges_desktop import check
from gyges_desktop.simulator.circuit import Circuit, circuit_of
from gyges_desktop.simulator.oled import Oled
from gyges_pocket.screens.play.reply import fixed_search

pytestmark = pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")


@pytest.fixture
def checked(capsys):
    """The exit status, and the report's lines by their labels."""

    def checked(handheld, to_handheld=lambda data: data):
        cable, save = Cable(handheld), bytes(handheld.circuit.flash.data)
        cable.to_handheld = to_handheld
        capsys.readouterr()
        status = cable.gyges("check")
        cable.close()
        assert handheld.circuit.flash.data == save
        lines = "".join(capsys.readouterr()).splitlines()
        return status, {line.split(":")[0]: line.partition(":")[2].strip() for line in lines}

    return checked


def test_a_sound_handheld_is_described_and_its_game_goes_on(switch_on, checked):
    pocket = switch_on(Circuit(panel=Oled("SH1106")), game=game_of(START, "13-23"))
    pocket.go_home()  # where it saves which buttons have been pressed
    pocket.choose("Continue")
    status, report = checked(pocket)
    assert status == 0 and "Wrong" not in report and len(report) < 15
    assert report["Board"] == "raspberry_pi_pico, rp2040 at 125 MHz"
    assert report["Panel"] == "SH1106, column 2, rotation 0, on I2C at 0x3C, status 0x08"
    assert "SCL GP5, UP GP6" in report["Wiring"] and report["Drive"] == "540 KB free of 1004"
    assert report["Power-cut guard"] == "works" and "of the emulated Pico's" in report["Search"]
    pocket.choose("Continue")
    assert pocket.screen_name == "Play" and pocket.screen.match.game.ply == 1
    assert pocket.app.device.spare.write(bytes(4096))


@pytest.mark.parametrize("name", ["picosystem", "picoboy", "pico-lcd-1.3"])
def test_a_ready_made_one_has_nothing_wrong(switch_on, checked, name):
    assert checked(switch_on(circuit_of(name)))[0] == 0


@pytest.mark.parametrize(
    ("circuit", "cause"),
    [
        ({"plugged_in": False}, "No display found"),
        ({"spare_in_pieces": True}, "gyges_spare.bin is in pieces"),
        ({"settings": b"GYGES_ROTATION = 45"}, "settings.toml: GYGES_ROTATION is '45'"),
        ({"held": {"LEFT"}}, "Button LEFT is stuck"),
    ],
)
def test_a_fault_is_named(switch_on, checked, circuit, cause):
    pocket = switch_on(Circuit(**circuit))
    pocket.run(11_000)
    status, report = checked(pocket)
    assert status == 1 and cause in report["Wrong"] and "Firmware" in report


def test_a_missing_spare_file_is_named(pocket, checked):
    pocket.circuit.flash.spare = None
    status, report = checked(pocket)
    assert status == 1 and "gyges_spare.bin, is missing" in report["Wrong"]
    assert report["Power-cut guard"] == "does not work"


def test_so_is_a_write_that_does_not_reach_it(pocket, checked):
    pocket.circuit.flash.rewrite_spare = lambda *_: None
    assert "did not reach" in checked(pocket)[1]["Wrong"]


def test_a_release_that_does_not_know_the_request_is_told_to_update(pocket, checked):
    status, report = checked(pocket, lambda data: data.replace(b"check", b"other"))
    assert status == 1 and "update it with `gyges deploy`" in report["gyges"]


def test_the_search_is_the_one_that_was_timed_on_the_emulator():
    thought = fixed_search()
    thought.finish()
    assert thought.work == check.EMULATED_WORK
