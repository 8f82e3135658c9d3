"""Working the live emulated handheld: time, buttons, the console, the panel and the power."""

import re

import pytest

from tools.pico import emulator
from tools.pico.live import LiveHandheld, ProgramEnded, ProgramStuck

pytestmark = pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up")
every_firmware = pytest.mark.parametrize("firmware", emulator.firmwares(), ids=lambda at: at.stem)

# A turn of its loop takes one event, and A makes the turn last 300 ms.
LOOP = b"""
import board, keypad, supervisor, time
keys = keypad.Keys((board.GP6, board.GP10), value_when_pressed=False)
event, now = keypad.Event(), supervisor.ticks_ms
pocket = {"in a turn": False, "events": []}
print("ready")
while True:
    if keys.events.get_into(event):
        pocket["in a turn"] = True
        pocket["events"].append((event.key_number, event.pressed, event.timestamp))
        began = now()
        while event.key_number and event.pressed and now() - began < 300:
            pass
        pocket["in a turn"] = False
"""


def live(code, **settings):
    return LiveHandheld({"code.py": code}, **settings)


@every_firmware
def test_a_run_goes_on_until_the_program_has_taken_every_press(firmware):
    with live(LOOP, firmware=firmware) as board:
        board.until("ready")
        began = board.now
        board.press("A", exact=True)
        assert board.now - began == pytest.approx(120, abs=0.001) and board.pocket["in a turn"]
        with pytest.raises(emulator.EmulatorError, match="only while the program rests"):
            board.free()
        board.press("UP")
        assert not board.pocket["in a turn"] and 290 < board.now - began < 330
        events = board.pocket["events"]
        assert [event[:2] for event in events] == [(1, True), (1, False), (0, True), (0, False)]
        assert events[1][2] - events[0][2] == pytest.approx(60, abs=21)  # a scan every 20 ms
        board.hold("UP")
        board.run(200)
        assert board.pocket["events"][-1][:2] == (0, True)
        with pytest.raises(ValueError, match="no button 'C'"):
            board.press("C")


@every_firmware
def test_a_sleep_is_a_rest_and_the_end_of_the_program_is_told(firmware):
    code = b"import time\npocket = 1\nprint('ready')\ntime.sleep(5)\ntime.sleep(-1)"
    with live(code, firmware=firmware) as board:
        board.until("ready")
        began = board.now
        board.mark()
        board.run(1000)
        assert board.now - began == pytest.approx(1000, abs=0.001)
        assert board.asleep > 0.95 and board.pocket == 1
        with pytest.raises(ProgramEnded, match="ValueError: seconds"):
            board.run(4500)
        assert board.pocket is None
        board.type("\x04")
        board.until("ready")
        assert board.pocket == 1


def test_waiting_gives_up_on_a_program_that_never_rests():
    with live(b"print('ready')\nwhile True: pass") as board:
        board.until("ready", exact=True)
        board.patience = 100
        board.mark()
        with pytest.raises(ProgramStuck, match="no rest within 100 ms"):
            board.run(10)
        with pytest.raises(ProgramStuck, match="no 'ready' in 100 ms"):
            board.until("ready")
        assert board.asleep == 0


def test_the_panels_pixels_and_the_times_of_its_changes():
    code = b"""
import board, busio, time
bus = busio.I2C(board.GP5, board.GP4, frequency=400_000)
bus.try_lock()
bus.writeto(0x3C, b"\\x00\\x8d\\x14\\xa1\\xc8\\xaf")
print("ready")
time.sleep(0.1)
bus.writeto(0x3C, b"\\x40\\x01\\x00\\x04")
time.sleep(0.05)
bus.writeto(0x3C, b"\\x00\\x42")  # everything moves up two rows
time.sleep(60)
"""
    with live(code) as board:
        board.until("ready")
        board.mark()
        board.run(90)
        assert board.changes is None and board.pixels() == bytes(128 * 64)
        board.run(30)
        assert [divmod(at, 128) for at, lit in enumerate(board.pixels()) if lit] == [(0, 0), (2, 2)]
        board.run(100)
        assert [divmod(at, 128) for at, lit in enumerate(board.pixels()) if lit] == [
            (0, 2),
            (62, 0),
        ]
        assert board.changes == pytest.approx((100, 150), abs=2)
        board.switch_off()
        assert not any(board.pixels())


@every_firmware
def test_nvm_outlasts_a_cut_a_reset_and_a_tear(firmware):
    code = b"""
import microcontroller, sys, time
class Pocket: pass
pocket = Pocket()
pocket.boots = microcontroller.nvm[0] = microcontroller.nvm[0] + 1
print("ready", pocket.boots)
time.sleep(0.01)
print("got", input())
microcontroller.reset()
"""
    with live(code, nvm=bytes(4096), firmware=firmware) as board:
        assert not board.is_on and board.pocket is None
        board.until("ready")
        first = board.pocket
        board.switch_off()
        assert not board.is_on and board.pocket is None
        assert board.until(r"ready (\d)")[1] == "2"
        second = board.pocket
        board.type("this\n")
        board.until("ready 3")
        assert "this" in board.console
        assert (first.boots, second.boots, board.pocket.boots, board.nvm[0]) == (1, 2, 3, 3)
        erases = board.erases
        board.switch_off()
        board.tear(1)
        board.run(10_000)
        assert not board.is_on and board.erases == erases + 1
        assert board.nvm == b"\xff" * 2048 + bytes(2048)
        assert emulator.Run("", board.flash).nvm == board.nvm


@every_firmware
def test_being_watched_changes_neither_time_nor_memory(firmware):
    code = b"""
import board, gc, keypad, time
keys, event, pocket = keypad.Keys((board.GP6,), value_when_pressed=False), keypad.Event(), []
def deep(): deep()
for turn in range(20):
    for job in (deep, lambda: bytearray(1 << 20), lambda: [bytes(300) for _ in range(turn)]):
        try:
            pocket.append(job())
        except Exception:
            pass
    keys.events.get_into(event)
    time.sleep(0.003)
    print("turn", turn, time.monotonic_ns(), gc.mem_free(), id([]))
for _ in range(5000):  # enough calls for one stray cycle in each to show on the clock
    keys.events.get_into(event)
print("turn last", time.monotonic_ns())
print("done")
time.sleep(60)
"""
    alone = emulator.run({"code.py": code}, ["until done"], firmware=firmware)
    with live(code, firmware=firmware) as board:
        board.until("turn 0")
        while "done" not in board.console:
            board.run(2.3)
            board.free(), board.modules(), board.pocket
        assert len(board.memory_errors) == len(board.pystack_errors) == 20
        assert board.flash == alone.flash
    turns = re.findall("turn .*", board.console)
    assert len(turns) == 21 and turns == re.findall("turn .*", alone.console)


def test_what_the_emulator_refuses_is_told(tmp_path):
    with pytest.raises(emulator.EmulatorError, match="the panels are"):
        live(b"", options=["--panel", "crt"])
    with pytest.raises(emulator.EmulatorError, match="not CircuitPython"):
        LiveHandheld(flash=b"\xff" * emulator.DRIVE.stop)
    with live(b"") as board:
        pass
    with pytest.raises(emulator.EmulatorError, match="closed"):
        board.run(1)
