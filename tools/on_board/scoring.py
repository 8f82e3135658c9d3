"""Scoring every move, against the plain rules listing the replies to each."""

import gc
import time

import plain
from job import BOARDS

from gyges_core.engine.search import Search
from gyges_core.engine.views import view_of
from gyges_core.position import Position

SAMPLES = 6


def start() -> int:
    gc.collect()  # so that neither pays for the other's garbage
    return time.monotonic_ns()


def scoring(board: str, wary: bool) -> int:
    view, search = view_of(Position([int(rings) for rings in board])), Search(0)
    began = start()
    for _ in search.groups(view, 0, wary):
        pass
    return time.monotonic_ns() - began


searching = evaluating = listing = count = 0
for board in BOARDS:
    searching += scoring(board, True)
    evaluating += scoring(board, False)
    moves = plain.legal_moves(board)
    total = len(moves)
    moves = [moves[(2 * i + 1) * total // (2 * SAMPLES)] for i in range(SAMPLES)]
    began = start()
    for move in moves:
        plain.legal_moves(plain.after(board, move))
    listing += (time.monotonic_ns() - began) * total // SAMPLES
    count += total
print(f"= {count} moves; plain lists the replies to one in {listing // count // 1000} us")
for name, ours in (("scoring", searching), ("evaluating even those that lose", evaluating)):
    print(f"= {name}: {ours // count // 1000} us a move, {listing // ours} times as fast")
