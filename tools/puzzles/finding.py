"""Finds puzzles in games between the opponent's levels, and a beginner's among a few pieces."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from gyges_core.board import NORTH, SQUARES, Move
from gyges_core.engine.chance import Chance
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.setups import opening, random_row
from gyges_pocket.screens.learn.trainer import (
    HOLD,
    STOP_THE_WIN,
    WIN_IN_THREE,
    WIN_IN_TWO,
    WIN_NOW,
    Problem,
)
from tools.arena.solver import Solver

from .proof import MOST_ANSWERS, falls_to_one_direction, puzzle_of, right_moves

SHARES = {WIN_NOW: 7, STOP_THE_WIN: 7, WIN_IN_TWO: 9, WIN_IN_THREE: 6, HOLD: 7}
FEWEST_MOVES = 12
LONGEST_GAME = 60
LAST_PLIES = 7  # of a game, in which to look
# A beginner's, in turn: an aim, and how many pieces.
SPARSE_KINDS = [
    (WIN_NOW, 3),
    (WIN_NOW, 4),
    (STOP_THE_WIN, 4),
    (WIN_NOW, 5),
    (STOP_THE_WIN, 5),
    (WIN_IN_TWO, 5),
]
RARITY = {STOP_THE_WIN: 4, WIN_IN_TWO: 8, HOLD: 4}  # at most one plausible move in so many is right


def _endings(rng: random.Random) -> Iterator[list[Position]]:
    """The last positions of each game, turned so that South is to move."""
    while True:
        chance = Chance(rng.getrandbits(24))
        position = opening(random_row(chance), random_row(chance))
        level = rng.randint(1, 6)
        levels = rng.sample((level, max(1, level - rng.randrange(2))), 2)
        game: list[Position] = []
        while position.winner is None and len(game) < LONGEST_GAME:
            game.append(Position(position.cells[:: -1 if position.turn == NORTH else 1]))
            move = Thought(position, levels[position.turn], rng.getrandbits(24)).finish()
            position = position.after(move)
        yield game[-LAST_PLIES:]


def _is_worthy(solver: Solver, aim: int, position: Position, right: set[Move]) -> bool:
    """It needs thought, and the hint would agree with it."""
    plausible = solver.safe(position, 1) if aim == HOLD else solver.moves(position)
    if len(plausible) < FEWEST_MOVES or len(right) * RARITY.get(aim, 1) > len(plausible):
        return False
    if aim == WIN_IN_THREE and len(right) > MOST_ANSWERS:
        return False
    if aim == STOP_THE_WIN and (solver.wins(position, 2) or not solver.safe(position, 2)):
        return False
    return not falls_to_one_direction(position, right)


def new_puzzles(solver: Solver, seed: int, known: set[Position]) -> Iterator[Problem]:
    """At most one from a game, so that no two are alike, of whichever aim is most behind."""
    rng = random.Random(seed)
    found: Counter[int] = Counter()
    for positions in _endings(rng):
        rng.shuffle(positions)
        aims = sorted(SHARES, key=lambda aim: found[aim] / SHARES[aim])
        least = found[aims[0]] / SHARES[aims[0]]
        wanted = [aim for aim in aims if found[aim] / SHARES[aim] <= least + 1]
        for aim, position in ((aim, position) for aim in wanted for position in positions):
            right = set() if position in known else right_moves(solver, aim, position)
            if right and _is_worthy(solver, aim, position, right):
                found[aim] += 1
                known.add(position)
                yield puzzle_of(solver, aim, position, right)
                break


def sparse_puzzles(solver: Solver, seed: int, known: set[Position]) -> Iterator[Problem]:
    """On boards at random. A player who has yet to learn replacing can solve them."""
    rng = random.Random(seed)
    for aim, count in cycle(SPARSE_KINDS):
        while True:
            pieces = rng.sample([1, 2, 3] * 4, count) + [0] * (SQUARES - count)
            position = Position(rng.sample(pieces, SQUARES))
            right = set() if position in known else right_moves(solver, aim, position)
            puzzle = right and puzzle_of(solver, aim, position, right)
            if not puzzle or puzzle.answers[0].drop is not None:
                continue
            bounces = position.bounces(position.route(puzzle.answers[0]))
            is_rare = len(right) * RARITY.get(aim, 1) <= len(solver.moves(position))
            if (
                is_rare
                and (aim != WIN_NOW or len(bounces) >= count - 2)
                and not falls_to_one_direction(position, right)
            ):
                break
        known.add(position)
        yield puzzle
