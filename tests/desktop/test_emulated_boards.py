"""Each firmware that is set up runs with no option to say which board it is for."""

import re

import pytest

from gyges_desktop.cli import main
from tools.pico import emulator, fat

pytestmark = [
    pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up"),
    pytest.mark.parametrize("firmware", emulator.firmwares(), ids=lambda path: path.stem),
]
TO_THE_TITLE = ["until is ready", "wait 0.2", "shot"]


def board_of(firmware):
    return re.search(rb"BOARD=(\w+)", firmware.read_bytes())[1].decode()


def test_nvm_the_drive_and_the_led_are_where_the_firmware_expects(firmware):
    code = b"""
import board, digitalio, microcontroller
print(bytes(microcontroller.nvm[:3]))
microcontroller.nvm[4093:] = b"out"
led = digitalio.DigitalInOut(board.LED)
led.switch_to_output(True)
led.value = False
print("blinked")
"""
    nvm = b"in!".ljust(4096, b"\xff")
    run = emulator.run({"code.py": code}, [], nvm, ["--timeout=20"], firmware=firmware)
    assert "b'in!'" in run.console and "blinked" in run.console
    assert run.nvm == nvm[:-3] + b"out"
    assert len(run.drive) == (0x7F000 if board_of(firmware).endswith("_w") else 0x100000)
    files = fat.Drive(run.drive).files
    assert files["code.py"] == code and board_of(firmware).encode() in files["boot_out.txt"]


def test_the_game_starts_from_a_folder_and_from_its_uf2(firmware, tmp_path):
    uf2 = tmp_path / "gyges.uf2"
    deploy = ["deploy", "--uf2", str(uf2), "--firmware", str(firmware)]
    assert main([*deploy, "--board", board_of(firmware)]) == 0
    for files, image in ((emulator.deployed(), firmware), (None, uf2)):
        console = emulator.emulate(files, TO_THE_TITLE, None, ["--timeout=30"], image)
        assert "Traceback" not in console and console.count("#") > 400


def test_another_firmware_can_be_dragged_over_this_one(firmware):
    others = emulator.firmwares()
    other = others[others.index(firmware) - 1]
    commands = [f"drag {other}", "until Press any key"]
    run = emulator.run(None, commands, None, ["--timeout=30"], firmware=firmware)
    assert f"ID:{board_of(other)}\r".encode() in fat.Drive(run.drive).files["boot_out.txt"]
