"""Scoring every move, against the plain rules listing the replies to each."""

import time

import plain
from job import BOARDS

from gyges_core.position import Position
from gyges_core.search import Search
from gyges_core.views import view_of

SAMPLES = 6

ours = theirs = count = 0
for board in BOARDS:
    view, search = view_of(Position([int(rings) for rings in board])), Search(0)
    began = time.monotonic_ns()
    for _ in search.groups(view, 0, False):  # scores even the moves that lose
        pass
    ours += time.monotonic_ns() - began
    moves = plain.legal_moves(board)
    total = len(moves)
    moves = [moves[(2 * i + 1) * total // (2 * SAMPLES)] for i in range(SAMPLES)]
    began = time.monotonic_ns()
    for move in moves:
        plain.legal_moves(plain.after(board, move))
    theirs += (time.monotonic_ns() - began) * total // SAMPLES
    count += total
print(f"= {count} moves: {ours // count // 1000} us each, plain {theirs // count // 1000} us")
print(f"= {theirs // ours} times as fast")
