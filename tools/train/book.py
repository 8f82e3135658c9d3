"""Works out the Master's first moves for one rule set, and writes its book in gyges_core/engine.

The moves are judged by the teacher, which learns from the positions that fit.py has kept.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import permutations
from pathlib import Path
from statistics import mean
from subprocess import PIPE, Popen

from gyges_core.board import SOUTH, Move, pack, pack_cells
from gyges_core.coach.proofs import CoachProver
from gyges_core.engine.openings import MIRROR
from gyges_core.engine.views import view_of
from gyges_core.engine.weights import FILE_NAMES, file_of
from gyges_core.jobs import finish
from gyges_core.position import Position
from gyges_core.setups import PRESETS, opening
from tools.arena.compiler import built

from .fit import FLAGS, TEACHER

ROWS = sorted(set(permutations((1, 1, 2, 2, 3, 3))))
ROW_MOVES = 8  # the bits of a byte
DEFAULT_MOVES = 7  # on the default rows, where most games begin
SEVERAL = 3  # the fewest moves for any board
AS_GOOD = 0.02  # in the chance of winning

# The depths of the searches whose opinions are averaged, and how many moves are kept after each.
SIEVES = (((0,), 40), ((0, 1), 20), ((0, 1, 2), 12))
DEPTHS = (0, 2, 3)
SAMPLE = 7  # a row's moves are sieved against every seventh row

Judge = Callable[[Position, Move, Sequence[int]], float]  # the mover's chance, by these depths


@contextmanager
def judging(rules: int, samples: Path) -> Iterator[Judge]:
    def chance(view: str, depth: int) -> float:
        assert process.stdout
        print(depth, view, file=process.stdin, flush=True)
        return float(process.stdout.readline())

    def judge(position: Position, move: Move, depths: Sequence[int]) -> float:
        view = "".join(map(str, view_of(position.after(move))))
        return mean(chance(view, depth) for depth in depths)

    command = [str(word) for word in (built(TEACHER / "judge.c", *FLAGS), rules, samples)]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        yield judge


def different_moves(position: Position, mirrors: bool) -> list[Move]:
    """One for each board that can follow; if `mirrors`, a board's mirror image counts as it."""
    moves = {}
    for move in position.legal_moves():
        cells = position.after(move).cells
        moves[min(cells, bytes(cells[square] for square in MIRROR)) if mirrors else cells] = move
    return list(moves.values())


def sieved(judge: Judge, positions: Sequence[Position], moves: list[Move]) -> list[Move]:
    for depths, kept in SIEVES:
        worths = {move: mean(judge(each, move, depths) for each in positions) for move in moves}
        moves = sorted(moves, key=worths.__getitem__)[-kept:]
    return moves


def best_of(position: Position, worths: dict[Move, float], least: int) -> Iterator[Move]:
    """The `least` best moves that allow no win in two, and any others that are as good."""
    prover, enough = CoachProver(), max(worths.values()) - AS_GOOD
    for move in sorted(worths, key=worths.__getitem__, reverse=True):
        if (least > 0 or worths[move] > enough) and not finish(prover.punishment(position, move)):
            least -= 1
            yield move


def page(cells: Sequence[int], moves: Iterable[Move], rest: Iterable[int] = ()) -> bytes:
    body = b"".join(pack(move).to_bytes(3, "big") for move in moves) + bytes(rest)
    return pack_cells(cells) + bytes([len(body)]) + body


def board_page(judge: Judge, position: Position, count: int, mirrors: bool = False) -> bytes:
    """Nothing, if there is a win in two: the Master finds that by itself."""
    if finish(CoachProver().win_in_two(position)):
        return b""
    moves = sieved(judge, [position], different_moves(position, mirrors))
    worths = {move: judge(position, move, DEPTHS) for move in moves}
    return page(position.cells, list(best_of(position, worths, count))[:count])


def row_page(judge: Judge, row: Sequence[int], rules: int) -> bytes:
    starts = [Position([*row, *bytes(24), *theirs], SOUTH, rules) for theirs in ROWS]
    moves = sieved(judge, starts[::SAMPLE], different_moves(starts[0], False))
    table = [{move: judge(start, move, DEPTHS) for move in moves} for start in starts]

    def without(spared: Move) -> float:
        rest = [move for move in moves if move != spared]
        return sum(sum(sorted(worths[move] for move in rest)[-SEVERAL:]) for worths in table)

    while len(moves) > ROW_MOVES:
        moves.remove(max(moves, key=without))
    good = []
    for start, worths in zip(starts, table):
        best = best_of(start, {move: worths[move] for move in moves}, SEVERAL)
        good.append(sum(1 << moves.index(move) for move in best))
    return page(row, moves, good)


def pages(judge: Judge, rules: int) -> Iterator[bytes]:
    """The default start, the answers to each first move there, and then every other start."""
    default = opening(PRESETS[0][1], PRESETS[0][1], SOUTH, rules)
    yield board_page(judge, default, DEFAULT_MOVES, True)
    for move in different_moves(default, True):
        yield board_page(judge, Position(default.after(move).cells[::-1], SOUTH, rules), SEVERAL)
    for row in ROWS:
        if row <= row[::-1]:
            print("row", *row, flush=True)
            yield row_page(judge, row, rules)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=FILE_NAMES[:2])
    parser.add_argument("samples", type=Path, help="the file that was given to fit.py as --samples")
    args = parser.parse_args()
    if not args.samples.is_file():
        parser.error(f"there is no file {args.samples}")
    rules = FILE_NAMES.index(args.rules)
    with judging(rules, args.samples) as judge:
        book = b"".join(pages(judge, rules))
    Path(file_of(rules, ".book")).write_bytes(book)


if __name__ == "__main__":
    main()
