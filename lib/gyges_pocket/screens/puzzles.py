"""The puzzles, read from their file one at a time."""

import os

from gyges_core.position import Position
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from gyges_pocket.files import DATA
from gyges_pocket.storage import saves
from gyges_pocket.ui.canvas import Canvas
from gyges_pocket.ui.screen import Screen

from .challenge import DEFEND, FORCE, SCORE, Challenge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App

FILE = DATA + "puzzles.bin"
RECORD = 10  # bytes: the kind, then four squares to a byte. South is to move.
AIMS = (SCORE, DEFEND, FORCE)

_PROMPTS = {SCORE: "Win now", DEFEND: "Stop their win", FORCE: "Win in two"}
_COLUMNS = 24
_STEPS = {LEFT: -1, RIGHT: 1, UP: -_COLUMNS, DOWN: _COLUMNS}


def count() -> int:
    return os.stat(FILE)[6] // RECORD


def read(index: int) -> "tuple[str, Position]":
    with open(FILE, "rb") as file:
        file.seek(index * RECORD)
        data = file.read(RECORD)
    return AIMS[data[0]], Position(byte >> shift & 3 for byte in data[1:] for shift in (6, 4, 2, 0))


class Puzzles(Screen):
    """A box for each puzzle, filled once it is solved."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.count = count()
        unsolved = [index for index in range(self.count) if not self._is_solved(index)]
        self.index = unsolved[0] if unsolved else 0
        self.solved = 0

    def _is_solved(self, index: int) -> bool:
        return self.app.saves.is_done(saves.PUZZLES, index)

    def appear(self) -> None:
        self.solved = sum(self._is_solved(index) for index in range(self.count))

    def press(self, button: int) -> None:
        if button == B:
            self.app.close()
        elif button == A:
            self.app.push(Puzzle(self.app, self))
        else:
            self.index = (self.index + _STEPS[button]) % self.count

    def draw(self, canvas: Canvas) -> None:
        before = canvas.shown("cursor")
        if canvas.changed("cursor", self.index):
            for index in range(self.count) if before is None else (before, self.index):
                x, y = 4 + index % _COLUMNS * 5, 11 + index // _COLUMNS * 7
                canvas.fill(x, y, 5, 7, 0)
                if index == self.index:
                    canvas.frame(x, y, 5, 7)
                if self._is_solved(index):
                    canvas.fill(x + 1, y + 2, 3, 3)
                else:
                    canvas.fill(x + 2, y + 3, 1, 1)
                canvas.send()
            canvas.line(0, "Puzzles", inverse=True, right=f"{self.solved} of {self.count} solved")
            prompt = _PROMPTS[read(self.index)[0]]
            canvas.line(7, f"{self.index + 1}. {prompt}", right="@ Try")


class Puzzle(Challenge):
    def __init__(self, app: "App", shelf: Puzzles) -> None:
        self.shelf = shelf
        aim, position = read(shelf.index)
        super().__init__(app, position, aim, f"Puzzle {shelf.index + 1}", _PROMPTS[aim])

    def solved(self) -> None:
        self.app.saves.mark_done(saves.PUZZLES, self.shelf.index)

    def onward(self) -> None:
        self.app.close()
        if self.shelf.index + 1 < self.shelf.count:
            self.shelf.index += 1
            self.shelf.press(A)


create = Puzzles
