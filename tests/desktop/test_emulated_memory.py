"""Each of the live emulated handheld's detectors can fire, and can stay silent."""

import pytest

from tools.pico import emulator
from tools.pico.interpreter import Modules
from tools.pico.live import LiveHandheld

pytestmark = pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up")

# It calls the function whose name is typed.
CODE = b"""
import gc, sys, time, usb_cdc
import greedy
kept = []
def nothing():
    return [bytes(100) for _ in range(10)] and None
def caught():
    greedy.ask(1_000_000)
def fill():
    chain = None
    try:
        while True:
            chain = (chain, bytes(1000))
    except MemoryError:
        pass
def count():
    gc.collect()
    return gc.mem_free()
def keep():
    kept.append(bytearray(30_000))
def litter():
    for _ in range(200):
        bytes(1000)
def open_and_forget():
    for _ in range(3):
        open("code.py")
def descend(depth):
    return depth and descend(depth - 1)
def ten():
    descend(10)
def twelve():
    descend(12)
def fourteen():
    descend(14)
def bottomless():
    try:
        descend(1000)
    except RuntimeError as error:
        return error
def load():
    __import__("guest")
def hold():
    kept.append(sys.modules["guest"].job)
def unload():
    del sys.modules["guest"]
def decoys():
    kept.append(([dict, 1, 2, kept], {"name": "guest"}))
def clear():
    while kept:
        kept.pop()
def intern():
    setattr(greedy, "never" + "_seen", 1)
def serve(port):
    if port.in_waiting:
        print("result", globals()[port.read(port.in_waiting).decode()](), "end")
print("ready")
while True:
    serve(usb_cdc.console)
    time.sleep(0.02)
"""
GREEDY = b"""
def ask(size):
    try:
        bytearray(size)
    except MemoryError:
        pass
"""
FILES = {"code.py": CODE, "greedy.py": GREEDY, "guest.py": b"def job(): pass"}


class Servant(LiveHandheld):
    def call(self, *names):
        for name in names:
            self.type(name)
            result = self.until("result (.*) end")[1]
        return result


@pytest.fixture(params=emulator.firmwares(), ids=lambda path: path.stem)
def board(request):
    with Servant(FILES, firmware=request.param) as board:
        board.until("ready")
        yield board


def test_every_memory_error_is_noted_though_the_program_catches_it(board):
    board.call("nothing", "litter")
    assert board.memory_errors == []
    began = board.now
    board.call("caught")
    (error,) = board.memory_errors
    assert (error.size, error.module) == (1_000_000, "greedy") and began < error.time < board.now
    board.call("fill")
    assert [error.module for error in board.memory_errors] == ["greedy", "__main__"]
    assert board.least_free < 10_000 and board.pystack_errors == []


def test_the_free_heap_is_what_the_board_itself_prints(board):
    board.samples.clear()
    board.call("nothing")
    assert board.least_free is None
    printed = int(board.call("count"))
    assert [sample.free for sample in board.samples] == [printed]
    board.call("keep", "litter")
    less = printed - 30_000 + 8192  # mem_free rounds the part that the heap has yet to take
    assert len(board.samples) > 2 and board.least_free < less
    board.call("open_and_forget")  # these have finalisers
    now = board.now
    assert board.free() == board.samples[-1].free < less and board.now == now


@pytest.mark.parametrize("firmware", emulator.firmwares(), ids=lambda path: path.stem)
def test_the_free_heap_on_demand_is_what_the_board_would_find(firmware):
    code = b"""
import gc, time
def main():
    kept = []
    for size in (10, 5_000, 60_000):
        kept.append(bytearray(size))
        [bytes(90) for _ in range(200)]
        print("ready")
        time.sleep(0.1)
        gc.collect()
        print("free", gc.mem_free())
    time.sleep(60)
main()
"""
    with LiveHandheld({"code.py": code}, firmware=firmware) as board:
        for _ in range(3):
            board.until("ready")
            assert board.free() == int(board.until(r"free (\d+)\n")[1])


def test_the_pystacks_peak_and_its_exhaustion(board):
    peaks = []
    for name in ("ten", "twelve", "fourteen", "ten"):
        board.call(name)
        peaks.append(board.pystack[0])
    frame = (peaks[1] - peaks[0]) // 2
    assert frame > 0 and peaks[2] == peaks[3] == peaks[1] + 2 * frame
    assert board.pystack_errors == []
    assert board.call("bottomless") == "pystack exhausted"
    peak, size = board.pystack
    assert size in (1536, 2048) and size - frame < peak <= size
    assert [error.module for error in board.pystack_errors] == ["__main__"]
    assert board.memory_errors == []


def test_modules_that_stay_alive_and_interned_names(board):
    board.call("decoys", "load", "unload", "load")
    assert board.modules() == Modules(twice=[], dropped=[])
    board.call("hold", "unload")
    assert board.modules() == Modules(twice=[], dropped=["guest"])
    board.call("load")
    assert board.modules() == Modules(twice=["guest"], dropped=["guest"])
    board.call("clear")
    assert board.modules() == Modules(twice=[], dropped=[])

    before = board.interned()
    board.call("nothing")
    assert "bottomless" in before and "print" not in before and board.interned() == before
    board.call("intern")
    assert board.interned() == [*before, "never_seen"]
