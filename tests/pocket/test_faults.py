"""The device layer by itself: loose wires, other people's parts, and idling."""

import random
import subprocess
import sys

import pytest
from bench import PATTERN, Bench

from gyges_desktop.errors import UserError
from gyges_desktop.simulator.circuit import TICKS_PERIOD, Circuit
from gyges_desktop.simulator.flash import Flash
from gyges_desktop.simulator.oled import Oled
from gyges_desktop.simulator.stand_ins import SimulatedFirmware
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import BUTTON_NAMES, DOWN
from gyges_pocket.device.wiring import PICO_PINS, Wiring

USUAL = Wiring().pins
SPI = {"SCK": 18, "MOSI": 19, "DC": 20, "CS": 17, "RESET": 21}
PAIRS = [(a, b) for a in PICO_PINS for b in PICO_PINS if (a % 4, b % 4) in ((0, 1), (2, 3))]
ALL_TRIED = b"\x01" + b"\x7f" * 12 + b"\x3f"


def toml(**settings):
    return "".join(f'GYGES_{name} = "{value}"\n' for name, value in settings.items()).encode()


def blinks(bench):
    seen = set()
    for _ in range(12):
        bench.run(100)
        seen.add(bench.circuit.led)
    return seen == {True, False}


@pytest.fixture
def build():
    made = []

    def build(*learned, **circuit):
        made.append(Bench(*learned, **circuit))
        return made[-1]

    yield build
    for bench in made:
        bench.switch_off()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"plugged_in": False}, "No display found"),
        ({"pins": USUAL | {"SDA": 5, "SCL": 4}}, "SDA and SCL are swapped"),
        ({"pins": USUAL | {"SDA": 0, "SCL": 2}}, "on GP0 and GP2, which cannot be used"),
        ({"address": 0x27}, "No display answers at 0x3C or 0x3D"),
        ({"pins": USUAL | {"RESET": 15}}, "GYGES_RESET"),
    ],
)
def test_a_wiring_fault_explains_itself_and_recovers(build, capsys, fault, cause):
    bench = build(**fault)
    console = capsys.readouterr().out
    assert cause in console and "SDA to GP4, SCL to GP5" in console and blinks(bench)
    for name in fault:
        setattr(bench.circuit, name, getattr(Circuit(), name))
    bench.run(1000)
    assert bench.shows_the_pattern and not blinks(bench)


def test_a_missing_driver_is_named_and_awaited(build, capsys, monkeypatch):
    monkeypatch.setattr(SimulatedFirmware, "adafruit_displayio_ssd1306", property(print), False)
    bench = build()
    assert "lib/adafruit_displayio_ssd1306 is missing" in capsys.readouterr().out
    assert blinks(bench)
    monkeypatch.undo()
    bench.run(1000)
    assert bench.shows_the_pattern


def test_a_display_is_found_on_every_pair_and_nothing_else_is_driven(build):
    for sda, scl in PAIRS:
        bench = build(pins={"SDA": sda, "SCL": scl}, address=0x3C + sda % 4 // 2)
        assert bench.shows_the_pattern and bench.circuit.driven == {sda, scl}
        bench.switch_off()


def test_where_it_was_found_is_tried_first_and_a_move_is_noticed(build, capsys):
    bench = build(pins=USUAL | {"SDA": 16, "SCL": 17})
    assert "SDA on GP16, SCL on GP17" in capsys.readouterr().out
    bench.restart()
    assert bench.shows_the_pattern and "Found" not in capsys.readouterr().out
    bench.circuit.pins = USUAL
    bench.restart()
    assert bench.shows_the_pattern


def test_pull_ups_on_other_pins_do_not_mislead_the_search(build):
    bench = build(pins={"SDA": 26, "SCL": 27}, resistors=dict.fromkeys(range(12), True))
    assert bench.shows_the_pattern


def test_named_pins_are_not_second_guessed_but_half_a_pair_is_completed(build):
    wired = USUAL | {"SDA": 2, "SCL": 3}
    assert not build(pins=wired, settings=toml(SDA=0, SCL=1)).shows_the_pattern
    assert not build(pins=wired, settings=toml(SDA=0)).shows_the_pattern
    assert build(pins=wired, settings=toml(SDA=2)).shows_the_pattern


def test_a_board_with_no_gp_names_and_other_pins_works(build):
    pins = USUAL | {"SDA": 22, "SCL": 23, "A": 29, "UP": 13}
    bench = build(board="adafruit_qtpy_rp2040", pins=pins, settings=toml(A=29, UP=13))
    bench.keys("A UP")
    assert bench.shows_the_pattern and bench.presses == ["A", "UP"] and not bench.device.problems
    assert "BUZZER" not in bench.device.pins  # this board has its own LED there


@pytest.mark.parametrize("clocks", [1, 9])
@pytest.mark.parametrize("pair", [(4, 5), (26, 27)])
def test_a_display_that_holds_sda_is_freed(build, clocks, pair):
    bench = build(pins=dict(zip(("SDA", "SCL"), pair)), sda_held_for=clocks)
    assert bench.shows_the_pattern and bench.circuit.driven == set(pair)


@pytest.mark.parametrize("controller", ["SSD1306", "SH1106", "SSD1309"])
@pytest.mark.parametrize("wires", [{"SDA": 2, "SCL": 3, "RESET": 12}, SPI])
@pytest.mark.parametrize("rotation", [0, 180])
def test_every_controller_on_either_bus_with_a_reset_pin(build, controller, wires, rotation):
    settings = toml(DISPLAY=controller, ROTATION=rotation, **wires)
    bench = build(panel=Oled(controller), pins=wires, settings=settings)
    bench.device.sound.play(sound.WINNING)
    bench.run(9000)  # every patch has been sent again by now
    assert bench.circuit.panel.pixels() == (PATTERN[::-1] if rotation else PATTERN)
    assert not bench.device.problems


def test_the_default_buzzer_leaves_a_pulled_up_reset_line_alone(build):
    bench = build(pins={"SDA": 4, "SCL": 5, "RESET": 12}, resistors={12: True})
    bench.device.listener.close()
    bench.device.sound.play(sound.WINNING)
    bench.run(200)
    assert bench.shows_the_pattern and 12 not in bench.circuit.driven


@pytest.mark.parametrize("gone_for", [0, 3000])
def test_a_display_that_drops_out_comes_back(build, gone_for):
    bench = build()
    bench.press("B")
    bench.circuit.panel.reset()
    if gone_for:
        bench.circuit.plugged_in = False
        bench.run(gone_for)
        bench.keys("A A")  # pressed blind, so ignored
        bench.circuit.plugged_in = True
    bench.run(1000)
    bench.press("UP")
    assert bench.shows_the_pattern and bench.presses == ["B", "UP"]


def test_it_comes_back_as_bright_as_it_was_and_a_button_still_held_is_no_press(build):
    bench = build()
    bench.device.display.set_brightness(0)
    low = bench.circuit.panel.contrast
    bench.circuit.plugged_in = False
    bench.circuit.panel.reset()
    bench.run(1000)
    bench.circuit.held.add("A")
    bench.circuit.plugged_in = True
    bench.run(1000)
    assert bench.circuit.panel.contrast == low < 40 and not bench.presses


def test_a_glitch_on_the_screen_heals(build):
    bench = build()
    bench.circuit.panel.ram[:] = bytes(1024)
    bench.run(9000)
    assert bench.shows_the_pattern


def test_no_time_goes_on_healing_while_the_player_waits(build):
    bench = build()
    bench.circuit.panel.ram[:], bench.working = bytes(1024), True
    bench.run(2000)
    assert not any(bench.circuit.panel.ram)
    bench.working = False
    bench.run(9000)
    assert bench.shows_the_pattern


def test_a_direction_repeats_and_a_does_not(build):
    bench = build(ALL_TRIED)
    bench.press("LEFT", 380)
    assert bench.presses == ["LEFT"]
    bench.press("UP", 720)
    assert bench.presses[1:] == ["UP"] * 4
    bench.press("A", 720)
    assert bench.presses[5:] == ["A"]


def test_a_stuck_button_is_named_and_the_others_still_work(build, capsys):
    bench = build(held={"DOWN"})
    assert bench.device.buttons.held == 1 << DOWN
    bench.run(11000)
    assert "Button DOWN is stuck: GP7" in capsys.readouterr().out and blinks(bench)
    bench.keys("A UP")
    assert bench.presses == ["A", "UP"]
    bench.circuit.held.clear()
    bench.run(100)
    assert "works again" in capsys.readouterr().out and not blinks(bench)


def test_a_queue_that_overflowed_leaves_no_button_held(build):
    bench = build(ALL_TRIED, held={"A"})
    bench.circuit.held.clear()
    keys = bench.device.buttons.scanners[0][0]
    keys.scan()
    keys.clear()
    keys.overflowed = True
    bench.run(20)
    bench.press("A")
    assert bench.presses == ["A"]


def test_buttons_to_3v3_can_be_named(build):
    bench = build(to_3v3=set(BUTTON_NAMES), settings=toml(BUTTONS_TO="3v3"))
    bench.keys("A DOWN")
    assert bench.presses == ["A", "DOWN"] and not bench.asked_to_learn


@pytest.mark.parametrize("ticks", [0, TICKS_PERIOD - 30_000, TICKS_PERIOD - 100_000])
@pytest.mark.parametrize("learned", [b"", ALL_TRIED])
def test_it_dims_but_not_to_nothing_then_blanks_across_the_wrap(build, ticks, learned):
    bench = build(learned, ticks=ticks)
    if learned:
        bench.press("B")
    oled = bench.circuit.panel
    bright = oled.contrast
    bench.run(40_000)
    assert oled.contrast == bright
    bench.run(10_000)
    assert 0 < oled.contrast < bright // 10
    bench.run(125_000)
    assert oled.on
    bench.run(10_000)
    assert not oled.on and bench.device.display.blank
    bench.press("A", 110)
    assert oled.contrast == bright and bench.shows_the_pattern


def test_a_tune_plays_its_notes_and_then_lets_go_of_the_pin(build):
    bench = build()
    bench.press("A")
    bench.device.sound.play(sound.LOSING)
    heard = []
    for _ in range(150):
        bench.run(10)
        heard.append(bench.circuit.tone)
    assert list(dict.fromkeys(heard)) == [523, 440, 349, 0] and 39 <= heard.count(349) <= 41
    bench.device.sound.enabled = False
    bench.device.sound.play(sound.LOSING)
    bench.run(50)
    assert not bench.circuit.tone
    bench.device.firmware.digitalio.DigitalInOut(bench.device.firmware.pin(12))  # or "in use"


def test_console_lines_arrive_whole_and_overlong_ones_not_at_all(build):
    bench = build()
    for typed in (b"gyges ex", b"port\r\n" + b"x" * 300 + b"\n", b"y" * 301 + b"\rcaf\xe9\rrest"):
        bench.circuit.typed += typed
        bench.run(50)
    assert bench.lines == ["gyges export", "x" * 300, "caf?"]


def test_any_saved_wiring_is_survived(build):
    chance = random.Random(4)
    for _ in range(60):
        saved = bytes([1] + [chance.choice((chance.randrange(64), 127)) for _ in range(8)])
        bench = build(saved[: chance.randrange(1, 14)])
        bench.run(100)
        assert bench.shows_the_pattern
        bench.switch_off()


def test_a_second_simulator_on_one_save_is_refused_until_the_first_has_died(tmp_path):
    file = tmp_path / "nvm.bin"
    program = (
        "import sys, pathlib; from gyges_desktop.simulator.flash import Flash;"
        "f = Flash.open(pathlib.Path(sys.argv[1])); f[0:2] = b'hi'; print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program, file], **pipes) as first:
        first.stdout.readline()
        with pytest.raises(UserError, match="in use by another simulator"):
            Flash.open(file)
        first.kill()
    assert Flash.open(file)[0:3] == b"hi\xff"


def test_typed_bytes_are_thrown_away_while_there_is_no_display(build):
    bench = build(plugged_in=False)
    bench.circuit.typed += b"\x1b[C" * 200
    bench.run(600)
    assert not bench.circuit.typed  # or they would keep Ctrl-C out


def test_a_display_gets_a_tenth_of_a_second_after_its_reset(build, monkeypatch):
    times, take, reset = [], Oled.take, Oled.reset
    bench = build(pins=Wiring().pins | {"RESET": 21}, settings=b"GYGES_RESET = 21")
    bench.switch_off()
    monkeypatch.setattr(
        Oled, "reset", lambda oled: (times.append(bench.circuit.ticks), reset(oled))
    )
    monkeypatch.setattr(Oled, "take", lambda *all: (times.append(bench.circuit.ticks), take(*all)))
    bench.run(300)
    assert bench.shows_the_pattern and times[1] - times[0] >= 100
