"""The puzzles, read from their file one at a time. tools/puzzles writes and proves it.

The file has a byte for each puzzle's rating, in tens, and then a record for each:

    aim (1) | board, four squares to a byte (9) | answer, reply, answer, reply (3 each)

South is to move, under the full rules. Moves are packed, and PASS fills the places not in use.
"""

import os
from collections import namedtuple

from gyges_core.board import PASS, const, unpack
from gyges_core.position import Position
from gyges_pocket import DATA

if False:  # for the type checker
    from collections.abc import Iterator

WIN_NOW, STOP_THE_WIN, WIN_IN_TWO, WIN_IN_THREE, HOLD = range(5)

# `answers` has one right first move. For a win in three it has them all, and `reply` the best
# defence to each; otherwise `reply` is empty.
Problem = namedtuple("Problem", ("aim", "position", "rating", "answers", "reply"))

PUZZLE_FILE = DATA + "puzzles.bin"
RECORD = const(22)
RATING_STEP = const(10)
_MOVES_AT = const(10)
_MOVE_SIZE = const(3)


def count() -> int:
    return os.stat(PUZZLE_FILE)[6] // (1 + RECORD)


def ratings() -> "Iterator[int]":
    with open(PUZZLE_FILE, "rb") as file:
        tens = file.read(count())
    return (rating * RATING_STEP for rating in tens)


def aims() -> bytes:
    with open(PUZZLE_FILE, "rb") as file:
        file.seek(count())
        return bytes(file.read(RECORD)[0] for _ in range(count()))


def read(index: int) -> Problem:
    total = count()
    if not 0 <= index < total:
        raise IndexError(f"there is no puzzle {index}")
    with open(PUZZLE_FILE, "rb") as file:
        file.seek(index)
        rating = file.read(1)[0] * RATING_STEP
        file.seek(total + index * RECORD)
        data = file.read(RECORD)
    cells = [byte >> shift & 3 for byte in data[1:_MOVES_AT] for shift in (6, 4, 2, 0)]
    moves = [
        unpack(int.from_bytes(data[at : at + _MOVE_SIZE], "big"))
        for at in range(_MOVES_AT, RECORD, _MOVE_SIZE)
    ]
    answers = [move for move in moves[::2] if move != PASS]
    return Problem(
        data[0], Position(cells), rating, answers, [move for move in moves[1::2] if move != PASS]
    )
