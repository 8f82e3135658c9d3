"""The emulated Pico boots again, however it was stopped."""

import os
import re

import pytest

from tools.pico import emulator

pytestmark = pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up")

COUNTS_BOOTS = b"""
import microcontroller, time
nvm = microcontroller.nvm
boots = bytes(nvm[:8]).count(b"\\0") + 1
nvm[boots - 1] = 0
print("ready", boots)
"""


def boots_in(console):
    return re.findall(r"ready (\d)", console)


def test_it_boots_after_a_cut_a_tear_a_load_and_a_drag(tmp_path):
    saved = tmp_path / "flash"
    ready = r"until ready \d\n"
    commands = [ready, f"save {saved}", "cut", ready, "cut", "tear 1", "wait 5", ready]
    commands += [f"load {saved}", ready, f"drag {os.environ['PICO_FIRMWARE']}", ready]
    console = emulator.emulate({"code.py": COUNTS_BOOTS}, commands)
    assert "power cut during" in console
    assert boots_in(console) == ["1", "2", "4", "2", "3"]  # the torn page kept its first half


def test_until_does_not_match_what_was_printed_before_a_cut():
    code = COUNTS_BOOTS + b"print('half an escape \\x1b]0;', end='')\ntime.sleep(60)"
    commands = ["wait 3", "cut", r"until ready \d\n"]
    console = emulator.emulate({"code.py": code}, commands)
    assert boots_in(console) == ["1", "2"]
    assert "half an escape" in console and "\x1b" not in console


def test_the_firmware_can_reset_itself_and_remembers_why():
    code = b"""
import watchdog
print(microcontroller.cpu.reset_reason)
time.sleep(0.1)
if boots == 1:
    microcontroller.reset()
if boots == 2:
    microcontroller.watchdog.timeout = 0.1
    microcontroller.watchdog.mode = watchdog.WatchDogMode.RESET
    time.sleep(1)
microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)
microcontroller.reset()
"""
    commands = ["until ready 3", "until safe mode"]
    console = emulator.emulate({"code.py": COUNTS_BOOTS + code}, commands, None, ["--timeout=20"])
    assert boots_in(console) == ["1", "2", "3"]
    reasons = [line.split(".")[-1] for line in console.splitlines() if "ResetReason" in line]
    assert reasons == ["POWER_ON", "SOFTWARE", "WATCHDOG"]


def test_a_file_of_the_wrong_size_is_not_loaded(tmp_path):
    (tmp_path / "short").write_bytes(b"\0" * 4096)
    with pytest.raises(emulator.EmulatorError, match="not a flash image"):
        emulator.run(None, [f"load {tmp_path / 'short'}"])
