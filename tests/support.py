"""Positions for tests, and the rules in their plainest form, to hold the core against."""

import random
from itertools import pairwise
from pathlib import Path

from hypothesis import strategies as st

from gyges_core.board import (
    BEGINNER,
    FULL,
    NEIGHBOURS,
    NORTH,
    PASS,
    RULE_SETS,
    SOUTH,
    THREE_GOALS,
    Move,
    scores,
)
from gyges_core.engine.prover import Prover
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.position import Position
from gyges_core.reading import parse_board, parse_move
from gyges_core.setups import opening, three_goals_opening
from gyges_pocket.storage import library
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import NORTH_ROW
from tools.arena.solver import Solver

DATA = Path(__file__).parent / "data"


def position(rows, turn=SOUTH, rules=FULL, **rest):
    return Position(parse_board(rows), turn, rules, **rest)


def game_of(rows, moves="", **options):
    game = Game(position(rows, **options))
    for text in moves.split():
        game.push(parse_move(game.position, text))
    return game


START = "321123/....../....../....../....../321123"


@st.composite
def positions(draw, rules=RULE_SETS):
    """Loose boards, crowded ones, and ones with few pieces."""
    rng = random.Random(draw(st.integers(0, 1 << 32)))
    rule_set, turn = rng.choice(rules), rng.randrange(2)
    pieces = rng.sample([1, 2, 3] * 4, 12)
    homes = [0] * 6
    for _ in range(rng.choice((0, 0, 0, 2, 7))):
        rings = pieces.pop()
        if rule_set & THREE_GOALS:
            homes[rng.randrange(2) * 3 + rings - 1] += 1
    height = rng.choice((2, 3, 4, 6, 6))
    first = 6 * rng.randint(0, 6 - height)
    cells = [0] * 36
    for square, rings in zip(rng.sample(range(first, first + 6 * height), len(pieces)), pieces):
        cells[square] = rings
    return Position(cells, turn, rule_set, homes)


def endless_game(plies, seed=1, rules=FULL):
    """Random moves that neither score nor repeat a position."""
    rng = random.Random(seed)
    game = Game(
        three_goals_opening(SOUTH, rules) if rules & THREE_GOALS else opening("321123", "213132")
    )
    while game.ply < plies:
        here = game.position
        move = rng.choice([move for move in here.legal_moves() if not scores(move)] or [PASS])
        if not game.occurrences(here.after(move)):
            game.push(move)
    return game


def plain_ends(cells, at, steps, goal, crossed=frozenset()):
    """Every route, one step at a time, in rows and columns. Rows -1 and 6 are the homes."""
    row, column = at
    if row in (-1, 6):
        onward = [(0 if row < 0 else 5, other) for other in range(6)]
    else:
        onward = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
    for to in onward:
        border = frozenset((at, to))
        if border in crossed or not 0 <= to[1] < 6:
            continue
        if to[0] in (-1, 6):
            if steps == 1 and to[0] == goal:
                yield 37 if goal == 6 else 36
            continue
        rings = cells[to[0] * 6 + to[1]]
        if steps == 1:
            yield to[0] * 6 + to[1]
        if bool(rings) == (steps == 1):
            yield from plain_ends(cells, to, steps - 1 or rings, goal, crossed | {border})


def plain_moves(here):
    north = here.turn == NORTH
    ranks = [[37 + rings for rings in (1, 2, 3) if here.waiting(here.turn)[rings - 1]]]
    for row in reversed(range(6)) if north else range(6):
        ranks.append([square for square in range(row * 6, row * 6 + 6) if here.cells[square]])
    for rank in ranks:
        moves = set()
        for start in rank:
            cells = [0 if square == start else rings for square, rings in enumerate(here.cells)]
            rings = start - 37 if start > 37 else here.cells[start]
            at = (6 if north else -1, 0) if start > 37 else divmod(start, 6)
            rows = [square // 6 for square in range(36) if cells[square]]
            for end in set(plain_ends(cells, at, rings, -1 if north else 6)) - {start}:
                if end >= 36 or not cells[end]:
                    moves.add(Move(start, end, None))
                elif not here.rules & BEGINNER:
                    for drop in range(36):
                        behind = drop // 6 < min(rows) if north else drop // 6 > max(rows)
                        allowed = not behind or any(here.waiting(1 - here.turn))
                        if allowed and not cells[drop] and (drop, rings) != (start, cells[end]):
                            moves.add(Move(start, end, drop))
        if moves:
            return moves
    return set()


def tangles():
    """The boards with the longest walks, for both sides and mirrored."""
    for line in (DATA / "tangles.txt").read_text().split():
        for rows in (line.split("/"), [row[::-1] for row in line.split("/")]):
            cells = [int(rings) for rings in "".join(rows)]
            yield from (Position(cells, SOUTH), Position(cells[::-1], NORTH))


def is_a_route(here, start, route):
    """Whether each run has its exact length and no border is crossed twice."""
    cells, left = here.lifted(start), here.rings(start)
    for square, other in pairwise(route):
        rings = cells[other] if other < 36 else 0
        if other not in NEIGHBOURS[square] or not left or left > 1 and (rings or other >= 36):
            return False
        left = left - 1 or rings
    borders = {frozenset(pair) for pair in pairwise(route)}
    return len(borders) == len(route) - 1 and left == (cells[route[-1]] if route[-1] < 36 else 0)


def plain_can_score(here):
    return any(map(scores, plain_moves(here)))


def plain_defences(here):
    """The moves that score, or after which the other side cannot."""
    moves = plain_moves(here) or {PASS}
    return (move for move in moves if scores(move) or not plain_can_score(here.after(move)))


def plain_wins_in_two(here, move):
    return scores(move) or not any(plain_defences(here.after(move)))


def played_positions(rules, count):
    """From random games in which nobody scores, or allows a goal if they can help it."""
    rng, found = random.Random(rules), []
    with Solver(rules) as solver:
        while len(found) < count:
            rows = ["".join(rng.sample("112233", 6)) for _ in range(2)]
            found.append(opening(*rows, rng.randrange(2), rules))
            for _ in range(24):
                moves = sorted(solver.safe(found[-1], 1) - solver.wins(found[-1], 1), key=str)
                if moves:
                    found.append(found[-1].after(rng.choice(moves)))
    return found[:count]


def can_score(here):
    """By the game's own walk, which is quicker than the plain rules and is held to them."""
    goal = 37 - here.turn
    return any(goal in here.routes(start, goal).ends for start in here.starts())


def winning_move(here):
    return finish(Prover().goal(here))


def conclude(saves, match):
    library.shelve(saves, match, Progress(saves).count(match))


def off_the_book(pocket):
    """Begins a game against the Master in which it must think about its first reply."""
    pocket.app.saves.set(NORTH_ROW, 1)
    pocket.new_game("Master")
