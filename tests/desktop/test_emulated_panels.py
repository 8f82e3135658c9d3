"""The emulator's colour panels and ready-made handhelds, driven by Adafruit's own drivers."""

import os
import re
import struct
import zlib
from importlib.util import find_spec
from pathlib import Path

import pytest

from tools.pico import emulator
from tools.pico.live import BUTTONS, LiveHandheld

pytestmark = pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up")

RED, GREEN, BLUE, WHITE, BLACK = (
    bytes.fromhex(colour) for colour in ("ff0000", "00ff00", "0000ff", "ffffff", "000000")
)
CORNERS = [RED, GREEN, BLUE, WHITE]  # in reading order
WIRES = ["--spi=10,11,8,9", "--reset=12"]
WAVESHARE = ["--handheld=pico-lcd-1.3"]
SQUARE = "ST7789(bus, width=240, height=240, rowstart=80, {})"
UPRIGHT = SQUARE.format("rotation=270, backlight_pin=board.GP13")

CONNECT = """
import board, busio, displayio, fourwire
from adafruit_st7735r import ST7735R
from adafruit_st7789 import ST7789
displayio.release_displays()
sck, mosi, dc, cs, reset = (getattr(board, "GP%d" % pin) for pin in {pins})
bus = fourwire.FourWire(busio.SPI(sck, mosi), command=dc, chip_select=cs, reset=reset)
display = {display}
"""
DRAW = """
import displayio, time
display.auto_refresh = False
palette = displayio.Palette(5)
for index, colour in enumerate((0, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF)):
    palette[index] = colour
bitmap = displayio.Bitmap(display.width, display.height, 5)
for corner in range(4):
    bitmap[corner % 2 * (display.width - 1), corner // 2 * (display.height - 1)] = corner + 1
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
display.refresh()
"""
OBEY = """
print("ready")
while True:
    exec(input())
    print("obeyed")
"""
KEYS = """
import keypad, microcontroller, time
pins = [getattr(microcontroller.pin, "GPIO%d" % pin) for pin in {pins}]
keys = keypad.Keys(pins, value_when_pressed=False)
print("ready")
while True:
    time.sleep(0.01)
    if event := keys.events.get():
        if event.released:
            print("key", event.key_number, "for", event.timestamp - since)
        since = event.timestamp
"""


def drive(display, pins=(10, 11, 8, 9, 12)):
    """Lights the display's four corners, and then runs each line that is typed."""
    files = {
        f"lib/{name}.py": Path(find_spec(name).origin).read_bytes()
        for name in ("adafruit_st7789", "adafruit_st7735r")
    }
    return {**files, "code.py": (CONNECT.format(pins=pins, display=display) + DRAW + OBEY).encode()}


def picture(width, height, corners=CORNERS, ground=BLACK):
    top, bottom = (
        left + ground * (width - 2) + right for left, right in (corners[:2], corners[2:])
    )
    return top + ground * width * (height - 2) + bottom


def shown(files, options, firmware=None):
    with LiveHandheld(files, options=options, firmware=firmware) as board:
        board.until("ready", exact=True)
        return board.pixels()


def obey(board, line):
    board.mark()
    board.type(line + "\n")
    board.until("obeyed", exact=True)
    return board.pixels()


def presses(console):
    return [(int(key), int(time)) for key, time in re.findall(r"key (\d) for (\d+)", console)]


@pytest.mark.parametrize(
    ("panel", "width", "height", "display"),
    [
        ("st7789", 240, 240, "ST7789(bus, rowstart=80, {})"),
        ("st7789-320x240", 320, 240, "ST7789(bus, rotation=90, {})"),
        ("st7735", 160, 128, "ST7735R(bus, rotation=90, bgr=True, {})"),
        ("st7735-128x128", 128, 128, "ST7735R(bus, colstart=2, rowstart=1, {})"),
    ],
)
def test_each_panel_is_upright_and_true_with_adafruits_settings(panel, width, height, display):
    files = drive(display.format(f"width={width}, height={height}"))
    assert shown(files, [*WIRES, f"--panel={panel}"]) == picture(width, height)


@pytest.mark.parametrize(
    ("setting", "options", "corners", "ground"),
    [
        ("rotation=90", [], [BLUE, RED, WHITE, GREEN], BLACK),
        ("", ["--upside-down"], CORNERS[::-1], BLACK),
        ("bgr=False", [], [BLUE, GREEN, RED, WHITE], BLACK),
        ("invert=False", [], [bytes(255 - part for part in each) for each in CORNERS], WHITE),
    ],
)
def test_a_wrong_setting_shows(setting, options, corners, ground):
    pixels = shown(drive(SQUARE.format(setting)), [*WIRES, "--panel=st7789", *options])
    assert pixels == picture(240, 240, corners, ground)


def test_rows_that_were_never_written_are_noise():
    pixels = shown(drive("ST7789(bus, width=240, height=240)"), [*WIRES, "--panel=st7789"])
    assert len(set(pixels[: 160 * 720])) == 2 and len(set(pixels[160 * 720 :])) > 50


@pytest.mark.parametrize("firmware", emulator.firmwares(), ids=lambda path: path.stem)
def test_waveshares_glass_is_upright_at_270_degrees(firmware):
    assert shown(drive(UPRIGHT), WAVESHARE, firmware) == picture(240, 240)


def test_the_picopads_glass_is_upright_at_270_degrees():
    display = "ST7789(bus, width=320, height=240, rotation=270, backlight_pin=board.GP16)"
    assert shown(drive(display, (18, 19, 17, 21, 20)), ["--handheld=picopad"]) == picture(320, 240)


def test_the_glass_is_black_while_unlit_asleep_off_or_reset():
    with LiveHandheld(drive(UPRIGHT), options=WAVESHARE) as board:
        board.until("ready", exact=True)
        for darken, restore in (
            ("display.brightness = 0", "display.brightness = 0.1"),
            ("bus.send(0x10, b'')", "bus.send(0x11, b'')"),
            ("bus.send(0x28, b'')", "bus.send(0x29, b'')"),
            ("bus.send(0x01, b'')", "[bus.send(code, b'') for code in (0x11, 0x21, 0x29)]"),
        ):
            assert not any(obey(board, darken)) and board.changes
            assert obey(board, restore) == picture(240, 240) and board.changes
        obey(board, "bitmap.dirty(); display.refresh()")
        assert board.changes is None
        assert not any(obey(board, "bus.reset()"))


def test_half_a_frame_sent_by_dma_takes_as_long_as_its_bits():
    with LiveHandheld(drive(UPRIGHT), options=WAVESHARE) as board:
        board.until("ready", exact=True)
        obey(board, r"bus.send(0x2A, b'\0\0\0\xef'); bus.send(0x2B, b'\0\x50\x01\x3f')")
        pixels = obey(board, r"bus.send(0x2C, b'\x07\xe0' * 28800)")
        first, last = board.changes
    assert {pixels[at + 360 : at + 720] for at in range(0, len(pixels), 720)} == {GREEN * 120}
    assert last - first == pytest.approx(28800 * 16 / (125_000 / 6), rel=0.01)  # 24 MHz is 125 / 6


def test_the_commands_report_on_a_colour_panel(tmp_path):
    shot = tmp_path / "shot.png"
    commands = ["until ready", f"shot {shot}", "contrast", r"type display.brightness = 0.2\n"]
    commands += ["until obeyed", "contrast", r"type display.brightness = 0\n", "watch 0.2", "pins"]
    console = emulator.emulate(drive(UPRIGHT), commands, options=WAVESHARE)
    assert re.findall(r"contrast: (\d+)", console) == ["255", "51"]
    assert "panel: first" in console and "GP13" in console
    data = shot.read_bytes()
    assert struct.unpack_from(">2I2B", data, 16) == (240, 240, 8, 2)
    rows = zlib.decompress(data[41:-16])
    assert b"".join(rows[at + 1 : at + 721] for at in range(0, len(rows), 721)) == picture(240, 240)


def test_a_backlight_can_be_a_plain_output():
    with LiveHandheld(drive(SQUARE.format("rotation=270")), options=WAVESHARE) as board:
        board.until("ready", exact=True)
        assert not any(board.pixels())
        light = "import digitalio; digitalio.DigitalInOut(board.GP13).switch_to_output(True)"
        assert obey(board, light) == picture(240, 240)


def test_with_five_buttons_b_is_a_long_press_of_a():
    files, options = {"code.py": KEYS.format(pins=(1, 3, 4, 2, 0)).encode()}, ["--handheld=picoboy"]
    commands = ["until ready", *(f"press {button}" for button in BUTTONS)]
    with LiveHandheld(files, options=options) as board:
        board.until("ready")
        for button in BUTTONS:
            board.press(button, hold=100)
    for console in (board.console, emulator.emulate(files, commands, options=options)):
        keys, times = zip(*presses(console), strict=True)
        assert keys == (0, 1, 2, 3, 4, 4) and times == pytest.approx([100] * 5 + [700], abs=25)


@pytest.mark.parametrize(
    ("handheld", "pins", "expected"),
    [
        ("macropad", (5, 8, 7, 9, 12, 10), picture(128, 64, [b"\1"] * 4, b"\0")),
        ("picosystem", (23, 20, 22, 21, 18, 19), picture(240, 240)),
    ],
    ids=["macropad", "picosystem"],
)
def test_a_boards_own_firmware_has_its_display_ready(handheld, pins, expected):
    firmware = os.environ.get(f"PICO_{handheld.upper()}_FIRMWARE")
    if not firmware:
        pytest.skip(f"there is no firmware for the {handheld}")
    code = "import board\ndisplay = board.DISPLAY" + DRAW
    if handheld == "macropad":  # red and blue would be too dark to light a pixel
        code += "palette[1] = palette[3] = 0xFFFFFF\ndisplay.refresh()"
    files = {"code.py": (code + KEYS.format(pins=pins)).encode()}
    with LiveHandheld(files, options=[f"--handheld={handheld}"], firmware=firmware) as board:
        board.until("ready")
        for button in BUTTONS:
            board.press(button)
        assert board.pixels() == expected and board.free() > 50_000
    assert [key for key, _ in presses(board.console)] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("option", "complaint"),
    [
        ("--handheld=gameboy", "the handhelds are"),
        ("--panel=st7789", "needs --spi"),
        ("--backlight=13", "only a colour panel"),
        ("--buttons=1,2,3,4", "5 or 6"),
    ],
)
def test_options_that_make_no_sense_are_refused(option, complaint):
    with pytest.raises(emulator.EmulatorError, match=complaint):
        emulator.run(None, options=[option])
