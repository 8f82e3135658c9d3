"""What makes a position a puzzle. All that is claimed here rests on the arena's exact solver."""

import math

from gyges_core.board import NORTH_HOME, PASS, Move, pack
from gyges_core.position import Position
from gyges_core.rules.trail import Trail
from gyges_pocket.screens.learn.trainer import (
    HOLD,
    RATING_STEP,
    STOP_THE_WIN,
    WIN_IN_THREE,
    WIN_IN_TWO,
    WIN_NOW,
    Problem,
)
from tools.arena.solver import Solver

EASIEST, HARDEST = 600, 2400
MOST_ANSWERS = 2  # that the file holds for a win in three

# A rating is its aim's base, and more for each bounce that must be seen, for each halving of the
# share of right moves, for each step of the answer and each piece that could be lifted, and if no
# threat points the way.
BASE = {WIN_NOW: 380, STOP_THE_WIN: 420, WIN_IN_TWO: 800, HOLD: 1000, WIN_IN_THREE: 1300}
PER_BOUNCE = {WIN_NOW: 110, STOP_THE_WIN: 80, WIN_IN_TWO: 60, HOLD: 50, WIN_IN_THREE: 50}
PER_HALVING = {WIN_NOW: 0, STOP_THE_WIN: 80, WIN_IN_TWO: 70, HOLD: 80, WIN_IN_THREE: 60}
PER_STEP = 15
PER_PIECE = 20
QUIET = 200


def right_moves(solver: Solver, aim: int, position: Position) -> set[Move]:
    """The first moves that achieve `aim`. Empty also if the aim misdescribes the position."""
    if aim == WIN_NOW:
        return solver.wins(position, 1)
    if solver.wins(position, 1 if aim in (WIN_IN_TWO, STOP_THE_WIN) else 2):
        return set()
    if aim == STOP_THE_WIN:
        return solver.safe(position, 1) if solver.wins(position.after(PASS), 1) else set()
    if aim == HOLD:
        holding = solver.safe(position, 2)
        return holding if holding < solver.safe(position, 1) else set()
    return solver.wins(position, 2 if aim == WIN_IN_TWO else 3)


def puzzle_of(solver: Solver, aim: int, position: Position, right: set[Move]) -> Problem:
    """Chooses the answer to keep: the plainest, and of the parries one that also holds."""
    answers = sorted(right, key=lambda move: (_bounces(position, move), pack(move)))
    if aim == STOP_THE_WIN:
        holding = solver.safe(position, 2)
        answers.sort(key=lambda move: move not in holding)
    replies = []
    if aim == WIN_IN_THREE:
        replies = [_best_defence(solver, position.after(move)) for move in answers]
    else:
        del answers[1:]
    return Problem(
        aim, position, _rating(solver, aim, position, answers[0], len(right)), answers, replies
    )


def _best_defence(solver: Solver, position: Position) -> Move:
    """Of the replies that allow no goal at once, the one that leaves the fewest wins in two."""
    replies = sorted(solver.safe(position, 1), key=pack)
    return min(replies, key=lambda reply: len(solver.wins(position.after(reply), 2)))


def _bounces(position: Position, move: Move) -> int:
    return len(position.bounces(position.route(move)))


def _rating(solver: Solver, aim: int, position: Position, answer: Move, right: int) -> int:
    bounces = _bounces(position, answer)
    rating = BASE[aim] + PER_HALVING[aim] * math.log2(len(solver.moves(position)) / right)
    if aim != WIN_NOW:  # add the plainest route of the threat that is stopped, or made
        attacking = aim in (WIN_IN_TWO, WIN_IN_THREE)
        idle = (position.after(answer) if attacking else position).after(PASS)
        threats = solver.wins(idle, 1)
        bounces += min((_bounces(idle, threat) for threat in threats), default=0)
        rating += 0 if threats else QUIET
    rating += PER_BOUNCE[aim] * bounces + PER_PIECE * len(position.starts())
    rating += PER_STEP * (len(position.route(answer)) - 1)
    return min(HARDEST, max(EASIEST, round(rating / RATING_STEP) * RATING_STEP))


def _held(square: int) -> set[int]:
    """Where the cursor ends up when one direction is held."""
    row, column = divmod(square, 6)
    return {row * 6, row * 6 + 5, column, 30 + column, NORTH_HOME}


def falls_to_one_direction(position: Position, right: set[Move]) -> bool:
    """Whether a piece can be lifted, and a right move made by holding one direction and pressing A.

    Any piece counts as the first, and the same direction or another may be held for a drop.
    """
    return any(
        move.end in _held(move.start)
        and (move.drop is None or move.drop in _held(move.end))
        and Trail(position, move.start).land(move.end)
        for move in right
    )


def flaw(solver: Solver, puzzle: Problem) -> str | None:
    """What is wrong with a puzzle, if anything."""
    aim, position, _, answers, _ = puzzle
    right = right_moves(solver, aim, position)
    if not answers or not set(answers) <= right:
        return "its answer is not right"
    # The first 144 cannot change, and meet only this: the cursor begins on the middle piece.
    first = position.starts()[(len(position.starts()) - 1) // 2]
    at_once = {move for move in right if move.start == first and move.drop is None}
    if falls_to_one_direction(position, at_once):
        return "it falls to holding one direction"
    if puzzle != puzzle_of(solver, aim, position, right):
        return "its answers, replies or rating are not as computed"
    return None
