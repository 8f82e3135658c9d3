"""The Master's first moves: the books, their reader and their writer."""

import random
from collections import Counter
from pathlib import Path

import pytest

from gyges_core.board import BEGINNER, FULL, NORTH, SOUTH, Move
from gyges_core.engine import openings, weights
from gyges_core.engine.chance import Chance
from gyges_core.engine.openings import MIRROR, book_move
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.setups import PRESETS, opening, three_goals_opening
from tools.arena.solver import Solver
from tools.train import fit
from tools.train.book import ROWS, SEVERAL, board_page, judging, page, row_page

DEFAULT = PRESETS[0][1]


def start(mine, theirs, turn=SOUTH, rules=FULL):
    cells = [*mine, *bytes(24), *theirs]
    return Position(cells[::-1] if turn == NORTH else cells, turn, rules)


def choices(here, seeds=40):
    return {book_move(here, Chance(seed)) for seed in range(seeds)}


def mirrored(cells):
    return bytes(cells[square] for square in MIRROR)


@pytest.mark.parametrize("rules", [FULL, BEGINNER])
def test_every_start_has_a_legal_move_for_either_side(rules):
    for number, (mine, theirs) in enumerate((a, b) for a in ROWS for b in ROWS):
        here = start(mine, theirs, number % 2, rules)
        here.check(book_move(here, Chance(number)))


@pytest.mark.parametrize("rules", [FULL, BEGINNER])
def test_a_sample_of_starts_has_several_moves_that_allow_no_win_in_two(rules):
    rng = random.Random(rules)
    with Solver(rules) as solver:
        for _ in range(10):
            here = start(rng.choice(ROWS), rng.choice(ROWS), rng.randrange(2), rules)
            moves = choices(here)
            assert len(moves) >= SEVERAL
            assert not any(solver.wins(here.after(move), 2) for move in moves)


@pytest.mark.parametrize("rules", [FULL, BEGINNER])
@pytest.mark.parametrize("turn", [SOUTH, NORTH])
def test_on_the_default_rows_the_master_opens_in_many_ways_and_with_no_search(turn, rules):
    here, played = opening(DEFAULT, DEFAULT, turn, rules), Counter()
    for seed in range(36):
        thought = Thought(here, 6, seed)
        cells = here.after(thought.finish()).cells
        played[min(cells, mirrored(cells))] += 1
        assert thought.work < 100
    assert len(played) >= 5 and max(played.values()) <= 0.4 * 36


@pytest.mark.parametrize("rules", [FULL, BEGINNER])
def test_on_the_default_rows_each_first_move_has_an_answer_or_loses_in_two(rules):
    first = opening(DEFAULT, DEFAULT, SOUTH, rules)
    with Solver(rules) as solver:
        for seed, here in enumerate(map(first.after, first.legal_moves())):
            move = book_move(here, Chance(seed))
            assert here.is_legal(move) if move else solver.wins(here, 2)


@pytest.mark.parametrize(
    "here",
    [
        three_goals_opening(),
        start((1, 1, 1, 2, 2, 2), (1, 2, 3, 3, 3, 3)),
        start((3, 2, 1, 1, 2, 3), (1, 1, 2, 3, 3, 0)),
        start((3, 2, 1, 1, 2, 0), ROWS[0]),
        opening(DEFAULT, "112233").after(Move(2, 8, None)),
    ],
)
def test_other_boards_are_not_in_the_book(here):
    assert choices(here, 4) == {None}


@pytest.mark.parametrize("rows", [rows for _, rows in PRESETS])
def test_the_master_opens_the_book_only_where_it_has_a_move(rows, monkeypatch):
    """On the board, its code would stay in memory for the whole search."""
    first, found = opening(rows, rows), []
    monkeypatch.setattr(
        openings, "book_move", lambda *asked: found.append(book_move(*asked)) or found[-1]
    )
    second = first.after(Thought(first, 5.1).finish())
    Thought(second, 5.1).finish()
    assert all(found) and len(found) >= (2 if rows == DEFAULT else 1)


def test_club_and_a_search_with_a_limit_do_without_it():
    here = opening(DEFAULT, DEFAULT)
    for thought in (Thought(here, 5), Thought(here, 6, work=5000)):
        thought.finish()
        assert thought.work > 1000


def test_a_row_page_gives_each_facing_row_its_own_moves_also_in_the_mirror(tmp_path, monkeypatch):
    row, moves = ROWS[0], [Move(start, 6 + start, None) for start in range(6)] + [Move(0, 1, 9)]
    (tmp_path / "book").write_bytes(page(row, moves, range(1, 91)))
    monkeypatch.setattr(openings, "file_of", lambda *_: tmp_path / "book")
    for good, theirs in enumerate(ROWS, 1):
        here = start(row, theirs)
        wanted = {here.after(move).cells for bit, move in enumerate(moves) if good >> bit & 1}
        assert {here.after(move).cells for move in choices(here, 60)} == wanted
        other = Position(mirrored(here.cells))
        assert {mirrored(other.after(move).cells) for move in choices(other, 60)} == wanted


@pytest.mark.thorough
def test_a_short_lesson_gives_weights_and_pages_that_the_board_can_read(tmp_path, monkeypatch):
    tables = fit.teach(BEGINNER, 1, tmp_path / "samples", (1, 1))
    assert len(fit.packed(tables)) == Path(weights.file_of(BEGINNER)).stat().st_size
    whole, other = start(ROWS[5], ROWS[5], rules=BEGINNER), start(ROWS[0], ROWS[9], rules=BEGINNER)
    with judging(BEGINNER, tmp_path / "samples") as judge:
        pages = board_page(judge, whole, 2) + row_page(judge, ROWS[0], BEGINNER)
    (tmp_path / "book").write_bytes(pages)
    monkeypatch.setattr(openings, "file_of", lambda *_: tmp_path / "book")
    assert len(choices(whole)) == 2 and len(choices(other)) >= SEVERAL
    assert choices(whole) <= set(whole.legal_moves()) and choices(other) <= set(other.legal_moves())
