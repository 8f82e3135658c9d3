"""Ready-made handhelds, colour panels that a maker has wired, and five switches."""

import pytest

from gyges_core.reading import parse_move
from gyges_desktop import handhelds
from gyges_desktop.simulator.circuit import Circuit, circuit_of
from gyges_desktop.simulator.lcd import Lcd
from gyges_desktop.simulator.oled import Oled
from gyges_desktop.simulator.stand_ins import firmware_for
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import BUTTON_NAMES
from gyges_pocket.device.settings_file import parse
from gyges_pocket.device.start import check_chip
from gyges_pocket.device.wiring import free_pins
from tools.pilot.panels import self_built
from tools.words.proofreader import shows

# From the makers' sources: the panel, and the pins of up, down, left, right, A and B.
FACTS = {
    "pico-oled": ((128, 64), [6, 7, 8, 9, 10, 11]),
    "pico-lcd-1.3": ((240, 240), [2, 18, 16, 20, 15, 17]),
    "macropad": ((128, 64), [5, 8, 7, 9, 12, 10]),
    "picosystem": ((240, 240), [23, 20, 22, 21, 18, 19]),
    "picopad": ((320, 240), [4, 5, 3, 2, 7, 6]),
    "thumby-color": ((128, 128), [1, 3, 0, 2, 21, 25]),
    "picoboy": ((128, 64), [1, 3, 4, 2, 0, None]),
}
SPI = b"GYGES_SCK = 10\nGYGES_MOSI = 11\nGYGES_DC = 8\n"


def at_the_title(pocket):
    return pocket.screen_name == "Title" and shows(pocket.circuit.panel, "Two players", "en")


@pytest.mark.parametrize("name", handhelds.names())
def test_each_plays_a_whole_game_with_no_word_of_complaint(switch_on, capsys, name):
    pocket = switch_on(circuit_of(name))
    assert (
        pocket.circuit.panel.size,
        list(map(pocket.app.device.pins.get, BUTTON_NAMES)),
    ) == FACTS[name]
    assert at_the_title(pocket) and capsys.readouterr().out == "Gygès Pocket is ready.\n"
    pocket.keys("A A A")
    pocket.settle()
    pocket.pause("Resume")
    pocket.settle()
    pocket.play_out(4)
    assert pocket.game.outcome() is not None


@pytest.mark.parametrize("name", ["macropad", "picosystem", "picopad", "thumby-color"])
def test_a_board_is_known_by_its_id_and_its_own_display_is_used(switch_on, name):
    pocket = switch_on(circuit_of(name))
    device = pocket.app.device
    assert pocket.circuit.settings is None
    assert device.display._driver is device.firmware.board.DISPLAY


@pytest.mark.parametrize("name", ["macropad", "picosystem", "picopad"])
def test_a_display_that_another_program_has_released_is_started_again(switch_on, name):
    circuit = circuit_of(name)
    circuit.starts_display = False
    assert at_the_title(switch_on(circuit))


def test_one_that_only_its_firmware_can_start_says_so(switch_on, capsys):
    circuit = circuit_of("thumby-color")
    circuit.starts_display = False
    switch_on(circuit)
    assert "Switch off and on" in capsys.readouterr().out


def test_an_unknown_board_with_a_display_shows_the_game_and_learns_its_buttons(switch_on):
    circuit = circuit_of("picosystem")
    circuit.board = "another_badge"
    pocket = switch_on(circuit)
    assert at_the_title(pocket)
    for name in ("UP", *BUTTON_NAMES):
        pocket.press(name, 200)
    pocket.press("A")
    assert pocket.screen_name == "Ladder"


def test_a_ready_made_one_leaves_its_other_pins_alone(switch_on):
    pocket = switch_on(circuit_of("pico-lcd-1.3"))
    pocket.circuit.pins["X"] = 19
    pocket.run(5000)
    for _ in range(4):
        pocket.press("X", 200)
    assert at_the_title(pocket) and not pocket.app.device.listener
    assert pocket.circuit.driven <= {8, 9, 10, 11, 12, 13}


def test_settings_toml_wins_over_a_handhelds_file_and_that_over_what_was_learned(switch_on):
    learned = switch_on(Circuit(to_3v3=set(BUTTON_NAMES)))
    for name in ("UP", *BUTTON_NAMES):
        learned.press(name, 200)
    assert learned.app.device.buttons.to_3v3
    circuit = circuit_of("pico-lcd-1.3")
    circuit.flash, circuit.pins["B"] = learned.circuit.flash, 21
    pocket = switch_on(circuit, b'gyges_handheld = "Pico LCD 1.3"\r\nGYGES_B = 21')
    pocket.keys("A B")
    assert at_the_title(pocket)


def test_a_pin_that_settings_toml_names_is_taken_from_the_handhelds_file(switch_on):
    pins = switch_on(circuit_of("macropad"), b"GYGES_B = 5\nGYGES_A = 16").app.device.pins
    assert (pins["A"], pins["B"]) == (16, 5) and pins.get("UP") != 5 and pins.get("BUZZER") != 16


def test_a_display_that_settings_toml_names_wins_over_the_boards_own(switch_on):
    pocket = switch_on(circuit_of("macropad"), b"GYGES_SDA = 20\nGYGES_SCL = 21")
    assert pocket.pocket._device.pins["SDA"] == 20 and "SCK" not in pocket.pocket._device.pins
    assert pocket.pocket._device.firmware.board.DISPLAY is None


def test_a_handheld_that_does_not_exist_is_named(switch_on, capsys):
    pocket = switch_on(settings=b'GYGES_HANDHELD = "gameboy"')
    assert "GYGES_HANDHELD is 'gameboy', not one of macropad, " in capsys.readouterr().out
    assert pocket.screen_name == "Notice"


def test_the_macropads_amplifier_is_on_only_while_it_sounds(switch_on):
    pocket, heard = switch_on(circuit_of("macropad")), set()
    pocket.app.device.sound.play(sound.SOLVED)
    for _ in range(40):
        pocket.run(10)
        heard.add((bool(pocket.circuit.tone), pocket._chip.outputs[14]))
    assert heard == {(True, True), (False, False)}


def test_the_picopads_led_is_dark_until_a_button_sticks(switch_on):
    pocket, seen = switch_on(circuit_of("picopad")), set()
    assert pocket._chip.outputs[25] and not pocket.circuit.led
    pocket.circuit.held.add("B")
    for wait in (11_000, 256, 256):
        pocket.run(wait)
        seen.add(pocket.circuit.led)
    pocket.circuit.held.clear()
    pocket.run(100)
    assert seen == {True, False} and not pocket.circuit.led


@pytest.mark.parametrize(
    ("usb", "line", "contrast", "megahertz"),
    [(False, b"", 31, 50), (True, b"", 31, 125), (False, b"GYGES_COIN_CELL = 0", 153, 125)],
)
def test_the_picoboy_spares_its_coin_cell(switch_on, usb, line, contrast, megahertz):
    circuit = circuit_of("picoboy")
    circuit.usb, circuit.settings = usb, circuit.settings + line
    cpu = switch_on(circuit).app.device.firmware.microcontroller.cpu
    assert (circuit.panel.contrast, cpu.frequency) == (contrast, megahertz * 1_000_000)


def test_an_st7735_is_driven_no_faster_than_it_is_rated(switch_on):
    assert 0 < switch_on(self_built())._chip.spi_settings["baudrate"] <= 15_000_000


def test_an_st7789_with_no_cs_finds_the_clock_high_at_its_reset(switch_on):
    circuit = self_built("ST7789", 240, 240)
    del circuit.pins["CS"]
    pocket = switch_on(circuit, circuit.settings.replace(b"GYGES_CS", b"#"))
    assert at_the_title(pocket) and pocket._chip.clock_at_reset == 1


@pytest.mark.parametrize("name", ["ILI9341", "SH1107", ""])
def test_an_unknown_panel_on_spi_is_not_driven_and_the_known_are_named(switch_on, capsys, name):
    pocket = switch_on(settings=SPI + f'GYGES_DISPLAY = "{name}"'.encode())
    said = capsys.readouterr().out
    assert f"'{name}', but the game knows only SSD1306, SH1106, SSD1309, ST7789, ST7735" in said
    assert "is ready" not in said and not pocket.circuit.driven


@pytest.mark.parametrize(
    "panel",
    [("ST7789", 240, 240), ("ST7789", 320, 240), ("ST7735", 160, 128), ("ST7735", 128, 128)],
)
def test_a_self_built_colour_panel_works_from_settings_toml(switch_on, panel):
    assert at_the_title(switch_on(self_built(*panel)))


def test_it_needs_neither_a_size_nor_a_backlight(switch_on, capsys):
    pins = {
        "SCK": 10,
        "MOSI": 11,
        "DC": 8,
        "UP": 2,
        "DOWN": 3,
        "LEFT": 4,
        "RIGHT": 5,
        "A": 6,
        "B": 7,
    }
    lines = "".join(f"GYGES_{name} = {pin}\n" for name, pin in pins.items())
    pocket = switch_on(
        Circuit(panel=Lcd(240, 240), pins=pins), b"GYGES_DISPLAY=st7789\n" + lines.encode()
    )
    assert at_the_title(pocket) and "settings.toml" not in capsys.readouterr().out
    pocket.run(181_000)
    assert not any(pocket.pixels())
    pocket.press("A", 110)
    assert at_the_title(pocket)


def test_dimming_and_blanking_use_the_backlight(switch_on):
    pocket = switch_on(circuit_of("picosystem"))
    panel, levels = pocket.circuit.panel, []
    for wait in (0, 46_000, 136_000):
        pocket.run(wait)
        levels.append(panel.backlight)
    pocket.press("A")
    assert levels[0] == panel.backlight > levels[1] > levels[2] == 0 and at_the_title(pocket)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (b"GYGES_DISPLAY = ST7789", "toml.spi_needs"),
        (b"GYGES_SIZE = 240x240", "toml.colour_only"),
        (b"GYGES_ROTATION = 90", "toml.not_a_choice"),
        (SPI + b"GYGES_DISPLAY = ST7735\nGYGES_SIZE = 240x240", "toml.not_a_choice"),
        (SPI + b"GYGES_DISPLAY = ST7789\nGYGES_SIZE = 240x135", "toml.not_a_choice"),
        (SPI + b"GYGES_DISPLAY = ST7789\nGYGES_ROW = -1", "toml.not_a_choice"),
    ],
)
def test_a_mistake_about_a_colour_panel_is_named(text, key):
    assert parse(text).problems[0][0] == key


def test_a_colour_panels_settings_may_stand_in_any_order_and_any_case():
    text = b'GYGES_SIZE = "128 X 128"\nGYGES_INVERT = true\nGYGES_DISPLAY = "st7735s"\n' + SPI
    named = parse(text).named
    assert (named["DISPLAY"], named["SIZE"], named["INVERT"]) == (4, 3, 1)


@pytest.fixture
def five(switch_on):
    circuit = Circuit(settings=b'GYGES_B = "none"')
    del circuit.pins["B"]
    return switch_on(circuit)


def test_with_five_switches_a_long_press_is_b_and_the_title_says_so(five, capsys):
    assert five.text.endswith("&: hold @") and "settings.toml" not in capsys.readouterr().out
    five.press("A", 400)
    assert five.screen_name == "Ladder"
    five.circuit.held.add("A")
    five.run(500)
    assert five.screen_name == "Title"
    five.run(2000)
    five.circuit.held.clear()
    five.run(100)
    assert five.screen_name == "Title"


@pytest.mark.parametrize(("held", "button"), [(100, "A"), (600, "B")])
def test_a_press_made_while_the_game_is_busy_counts_by_its_own_length(five, held, button):
    five.keys("DOWN")
    buttons, circuit = five.app.device.buttons, five.circuit
    for down, wait in (({"A"}, held), (set(), 900), ({"UP"}, 10)):
        circuit.held = down
        buttons.scanners[0][0].scan()
        circuit.ticks += wait
    now = five.app.device.now()
    assert [BUTTON_NAMES[buttons.poll(now)] for _ in range(2)] == [button, "UP"]


def test_five_switches_are_learned_and_then_left_in_peace(five):
    five.circuit.pins.update(UP=16, DOWN=17, LEFT=18, RIGHT=19, A=20)
    for name in ("UP", *BUTTON_NAMES[:5]):
        five.press(name, 200)
    five.keys("A A A")
    five.settle()
    five.play(parse_move(five.position, "13-23"))
    five.pause("Undo")
    five.go_home()
    five.run(5000)
    assert five.game.ply == 0 and not five.app.device.listener


def test_buttons_that_cannot_be_learned_lead_to_the_manual(pocket, capsys):
    pocket.circuit.pins["X"] = 20
    pocket.press("X", 200)
    pocket.run(31_000)
    assert "key matrix" in pocket.text and "hardware.md" in pocket.text
    assert "key matrix or an analog stick" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["settings.toml.txt", "Settings.TOML.txt", "settings.txt"])
def test_a_misnamed_settings_file_is_named(switch_on, capsys, name):
    switch_on(Circuit(strays=(name, "settings.toml.bak"), plugged_in=False))
    said = capsys.readouterr().out
    assert f"{name} is not read: rename it" in said and ".bak" not in said


def test_a_pin_is_the_boards_own_only_by_a_whole_word():
    firmware = firmware_for(Circuit(board="made_up"))
    pin, board = firmware.microcontroller.pin, firmware.board
    board.OLED_DC, board.STATUS_LED = pin.GPIO24, pin.GPIO2
    assert 24 in free_pins(firmware) and 2 not in free_pins(firmware)


def test_a_pin_that_the_board_names_for_its_oled_may_be_named(switch_on, capsys):
    pins = {"SCK": 26, "MOSI": 27, "DC": 24, "CS": 22, "RESET": 23}
    circuit = Circuit(panel=Oled("SH1106"), pins=pins, board="made_up", starts_display=True)
    lines = "".join(f"GYGES_{name} = {pin}\n" for name, pin in pins.items())
    assert at_the_title(switch_on(circuit, b"GYGES_DISPLAY = SH1106\n" + lines.encode()))
    assert "settings.toml" not in capsys.readouterr().out


@pytest.mark.parametrize("chip", ["samd51", "ESP32S3"])
def test_another_chip_is_refused(chip):
    with pytest.raises(NotImplementedError):
        check_chip(firmware_for(Circuit(chip=chip)))
