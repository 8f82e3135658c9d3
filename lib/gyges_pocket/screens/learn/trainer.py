"""The puzzles: their file, the one that fits the player next, and the player's puzzle rating.

tools/puzzles writes and proves the files. South is to move, under the full rules. The first has a
byte for each puzzle's rating, in tens, and then a record for each:

    aim (1) | board, four squares to a byte (9) | answer (3)

A win in three takes the board too long to prove. So the second has a record for each of those:

    its place in the first (2) | reply, answer, reply (3 each; PASS if there is only one answer)
"""

from __future__ import annotations

import os
from collections import namedtuple

from micropython import const

from gyges_core.board import PASS, unpack, unpack_cells
from gyges_core.position import Position
from gyges_pocket import DATA
from gyges_pocket.storage.saves import PUZZLE_KIND, PUZZLES

if False:  # for the type checker
    from collections.abc import Iterator

    from gyges_pocket.storage.saves import Saves


WIN_NOW, STOP_THE_WIN, WIN_IN_TWO, WIN_IN_THREE, HOLD = range(5)  # the aims
HINT, SOLUTION = 1, 2  # the help that can be asked for
WRONG_MOVE, HINTED, RIGHT_MOVE = range(3)  # how a try went

# `answers` has one right first move. For a win in three it has them all, and `replies` the best
# defence to each; otherwise that is empty.
Problem = namedtuple("Problem", ("aim", "position", "rating", "answers", "replies"))

PUZZLE_FILE = DATA + "puzzles.bin"
REPLY_FILE = DATA + "replies.bin"
RECORD = const(13)
RATING_STEP = const(10)
_MOVES_AT = const(10)
_MOVE_SIZE = const(3)
_REPLIES = const(11)  # the size of their record
_AT_A_TIME = const(64)  # ratings, since a large block may not fit beside a board

FIRST_PUZZLE_RATING = const(700)
COMES_BACK_AFTER = const(5)  # other puzzles

SPARSE = const(720)  # the place of the first puzzle with few pieces. So have those after it
_FIRST_TRIES = const(6)  # which are given such puzzles

_LOWEST = const(100)  # rating
_WAITING = const(12)  # failed puzzles that are remembered; an older one is just unsolved
_SPREAD = const(121)  # rating points around the player's own


def puzzle_count() -> int:
    return os.stat(PUZZLE_FILE)[6] // (1 + RECORD)


def _ratings() -> Iterator[int]:
    """In tens."""
    with open(PUZZLE_FILE, "rb") as file:
        for left in range(puzzle_count(), 0, -_AT_A_TIME):
            yield from file.read(min(left, _AT_A_TIME))


def _aims() -> Iterator[int]:
    with open(PUZZLE_FILE, "rb") as file:
        file.seek(puzzle_count())
        while record := file.read(RECORD):
            yield record[0]


def read_puzzle(index: int) -> Problem:
    total = puzzle_count()
    if not 0 <= index < total:
        raise IndexError(f"there is no puzzle {index}")
    with open(PUZZLE_FILE, "rb") as file:
        file.seek(index)
        rating = file.read(1)[0] * RATING_STEP
        file.seek(total + index * RECORD)
        data = file.read(RECORD)
    if data[0] == WIN_IN_THREE:
        with open(REPLY_FILE, "rb") as file:
            while record := file.read(_REPLIES):
                data += record[2:] if record[0] << 8 | record[1] == index else b""
    cells = unpack_cells(data[1:_MOVES_AT])
    moves = [
        unpack(int.from_bytes(data[at : at + _MOVE_SIZE], "big"))
        for at in range(_MOVES_AT, len(data), _MOVE_SIZE)
    ]
    answers = [move for move in moves[::2] if move != PASS]
    return Problem(
        data[0], Position(cells), rating, answers, [move for move in moves[1::2] if move != PASS]
    )


class Trainer:
    def __init__(self, saves: Saves) -> None:
        from gyges_pocket.storage.progress import Progress  # an own mistake has no room for it

        self._saves = saves
        self._progress = progress = Progress(saves)
        form = progress.puzzle_form()
        rating, self.tries, self.streak, self.best = form[:4]
        self.rating = rating or FIRST_PUZZLE_RATING
        self._failed = list(zip(form[4::2], form[5::2]))  # a puzzle, and the try at which it is due
        self.solved = progress.ticks(PUZZLES)

    def choose(self, chance: int) -> int:
        """A failed puzzle whose time has come, or else the nearest in rating that is unsolved.

        If the player has chosen a kind, it takes only those. The first few have few pieces.
        """
        count, aim = puzzle_count(), self._saves.get(PUZZLE_KIND) - 1
        waiting = [index for index, _ in self._failed if index < count]
        for index, due in self._failed:
            if due <= self.tries and index < count and aim in (-1, read_puzzle(index).aim):
                return index
        wanted = self.rating + chance % _SPREAD - _SPREAD // 2
        crowded = 5_000 * (self.tries < _FIRST_TRIES)
        best, gap, aims = 0, 1 << 20, _aims()
        for index, tens in enumerate(_ratings()):
            distance = abs(tens * RATING_STEP - wanted) + (crowded if index < SPARSE else 0)
            if (aim < 0 or next(aims) == aim) and distance < gap:  # the tests below are slower
                distance += 10_000 * (index in self.solved) + 20_000 * (index in waiting)
                if distance < gap:
                    best, gap = index, distance
        return best

    def change(self, rating: int, *, solved: bool) -> int:
        """What a first try at a puzzle of this rating does to the player's."""
        from gyges_core.coach.rating import change

        points = change(self.rating - rating, 2 * solved, max(40, 160 - 10 * self.tries))
        return max(points, _LOWEST - self.rating)

    def record(self, index: int, points: int, *, solved: bool) -> None:
        """Counts a first try, which moves the rating by so many `points`."""
        self.tries += 1
        self.streak = self.streak + 1 if solved else 0
        self.best = max(self.best, self.streak)
        self._failed = [failed for failed in self._failed if failed[0] != index]
        if not solved:
            self._failed = self._failed[1 - _WAITING :] + [(index, self.tries + COMES_BACK_AFTER)]
        self.move_rating(points)

    def move_rating(self, points: int) -> None:
        self.rating += points
        failed = [number for pair in self._failed for number in pair]
        self._progress.save_puzzle_form([self.rating, self.tries, self.streak, self.best] + failed)
