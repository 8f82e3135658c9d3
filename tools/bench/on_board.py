"""Times the rules and the coach on the board, for routines.py, which writes job.py."""

import gc
import time

from job import CASES, MEMORY, ROUTINE

from gyges_core.board import PASS, unpack
from gyges_core.coach.advice import advise
from gyges_core.coach.facts import Review
from gyges_core.coach.review import best_moves, survey
from gyges_core.engine.prover import Prover
from gyges_core.game import Game
from gyges_core.position import Position
from gyges_core.rules.trail import Trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def free() -> int:
    gc.collect()
    return int(gc.mem_free())  # type: ignore[attr-defined]


def lift(game: Game, start: int) -> "Iterator[None]":
    return game.position.routes_to_find(start).find()


def starts(game: Game, _: int) -> "Iterator[None]":
    game.position.starts()
    yield None


def trail(game: Game, start: int) -> "Iterator[None]":
    under_way = Trail(game.position, start)
    landed = True
    while landed:
        for square in range(36):
            landed = bool(game.position.cells[square]) and under_way.land(square)
            yield None
            if landed:
                break


def first_step(game: Game, _: int) -> "Iterator[None]":
    if not (yield from game.position.find_goal()):
        yield from game.position.after(PASS).find_goal()


def hint(game: Game, _: int) -> "Iterator[None]":
    return advise(game.position)


def defence(game: Game, _: int) -> "Iterator[None]":
    return Prover().defence(game.position)


def goal(game: Game, _: int) -> "Iterator[None]":
    return Prover().goal(game.position)


def win_in_two(game: Game, _: int) -> "Iterator[None]":
    return Prover().win_in_two(game.position)


def turning_point(game: Game, _: int) -> "Iterator[int]":
    review = Review(game)
    for step in survey(review):
        if review.turning_point is not None:
            return
        yield step


def study(game: Game, _: int) -> "Iterator[None]":
    return best_moves(game, 3, None)


def whole_review(game: Game, _: int) -> "Iterator[int]":
    return survey(Review(game))


def measure(game: Game, extra: int) -> None:
    """Prints milliseconds in all and between two yields, and the most bytes held at a yield."""
    least = before = free()
    longest = 0
    began = last = time.monotonic_ns()
    for count, _ in enumerate(globals()[ROUTINE](game, extra)):
        if MEMORY and not count % MEMORY:
            least = min(least, free())
        now = time.monotonic_ns()
        longest, last = max(longest, now - last), now
    now = time.monotonic_ns()
    print("=", (now - began) // 10**6, max(longest, now - last) // 10**6, before - least)


for cells, turn, rules, moves, extra in CASES:
    game = Game(Position(cells, turn, rules))
    for at in range(0, len(moves), 3):
        game.push_trusted(unpack(int.from_bytes(moves[at : at + 3], "big")))
    measure(game, extra)
