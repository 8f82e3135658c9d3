"""The live emulated handheld's view of the running program's objects."""

import array
import sys

import pytest

from tools.pico import emulator
from tools.pico.live import LiveHandheld

pytestmark = pytest.mark.skipif(not emulator.is_set_up(), reason="the emulated Pico is not set up")

VALUES = """[
    0, -1, 2**30 - 1, -(2**30), 2**30, -(3**50), 1.5, -0.25, None, True, False,
    "", "name", "Gyg" + chr(232) + "s " * 20, b"", bytes(range(256)),
    bytearray(b"abc"), bytearray(),
    (), (1, (2, [3])), [], {}, {"a": 1, (2, 3): [4]}, {1, "two"}, frozenset((3,)), range(9, -3, -2),
    array.array("h", (-2, 300)), memoryview(b"abcdef")[2:4], int,
]"""

# Both the board and the PC have this module.
SHARED = """
from collections import namedtuple
Step = namedtuple("Step", ("start", "end"))
class Base:
    busy = False
    made = 0
class Square(Base):
    def __init__(self, side):
        Base.made += 1
        self.side, self._area = side, None
    @property
    def area(self):
        self._area = self._area or self.side**2
        return self._area
    def doubled(self):
        return type(self)(2 * self.side)
class Leap(Step):
    def length(self):
        return self.end - self.start
class Pile(list):
    pass
"""

CODE = f"""
import array, board, gc, keypad, time
from on_both import *
class Pocket(Square):
    colour = "red"
    def task(self):
        yield
pocket = Pocket(1)
pocket.values = {VALUES}
pocket.gaps = dict(a=1, b=2, c=3)
del pocket.gaps["b"]
pocket.loop = [pocket]
pocket.loop.append(pocket.loop)
pocket.step, pocket.leap, pocket.pile = Step(1, 2), Leap(3, 7), Pile((5, 6))
pocket.failure, pocket.running, pocket.function = KeyError(1), pocket.task(), lambda: 0
pocket.squares, pocket.changing = [Square(3)], [Square(10) for _ in range(20)]
keys = keypad.Keys((board.GP10, board.GP11), value_when_pressed=False)
def obey(event):
    if event and event.pressed:
        for square in pocket.changing:
            square.side += 1
        if event.key_number:
            for at in range(20):  # one by one, since the stack may still point at the list
                pocket.changing[at] = None
            tidy()
def tidy():
    gc.collect()
    pocket.more = [Square(-1) for _ in range(500)]  # these take the places that are free
print("ready")
while True:
    obey(keys.events.get())
    time.sleep(0.01)
"""


@pytest.fixture(scope="module")
def on_both(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    (folder / "on_both.py").write_text(SHARED)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield __import__("on_both")
    del sys.modules["on_both"]


@pytest.fixture(scope="module", params=emulator.firmwares(), ids=lambda path: path.stem)
def board(request, on_both):
    files = {"code.py": CODE.encode(), "on_both.py": SHARED.encode()}
    with LiveHandheld(files, firmware=request.param) as board:
        board.until("ready")
        yield board


def test_plain_values_are_pythons_own(board):
    expected = eval(VALUES, {"array": array})
    assert board.pocket.values == expected
    assert list(map(type, board.pocket.values)) == list(map(type, expected))
    assert board.pocket.gaps == {"a": 1, "c": 3}
    loop = board.pocket.loop
    assert loop[0] is board.pocket and loop[1] is loop


def test_an_instance_has_the_boards_data_and_the_pcs_methods(board, on_both):
    square = board.pocket.squares[0]
    assert isinstance(square, on_both.Square) and type(square).__name__ == "Square"
    assert vars(square) == {"side": 3, "_area": None}
    assert square.area == 9 and square.busy is False
    assert square.made >= 3 and not hasattr(square, "scene")
    assert type(square.doubled()) is on_both.Square and square.doubled().area == 36


def test_what_the_pc_stores_in_a_view_does_not_reach_the_board(board):
    square = board.pocket.squares[0]
    square.side = 4
    board.run(20)
    assert square.side == 3


def test_a_class_that_only_the_board_has(board, on_both):
    pocket = board.pocket
    assert (type(pocket).__module__, type(pocket).__name__) == ("__main__", "Pocket")
    assert isinstance(pocket, on_both.Square) and pocket.area == 1
    assert pocket.colour == "red" and hasattr(pocket, "task")


def test_namedtuples_and_classes_that_extend_containers(board, on_both):
    pocket = board.pocket
    assert type(pocket.step) is on_both.Step and pocket.step == (1, 2)
    assert pocket.leap == (3, 7) and pocket.leap.length() == 4
    assert isinstance(pocket.pile, on_both.Pile) and pocket.pile == [5, 6]


def test_anything_else_is_true_and_has_its_types_name(board):
    things = board.pocket.running, board.pocket.function, board.pocket.failure
    assert all(things)
    assert [type(thing).__name__ for thing in things] == ["generator", "function", "KeyError"]


def test_a_view_follows_its_instance_and_keeps_its_last_state(board):
    changing = board.pocket.changing
    board.press("A")
    assert changing[0].side == 11 and board.pocket.changing[0] is changing[0]
    board.press("B")
    assert {square.side for square in changing} == {12} and not any(board.pocket.changing)
    assert {square.side for square in board.pocket.more} == {-1}
