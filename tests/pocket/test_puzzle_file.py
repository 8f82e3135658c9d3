import hashlib
import random
from collections import Counter

import pytest
from support import position

from gyges_core.board import Move, scores
from gyges_core.coach.proofs import CoachProver
from gyges_core.jobs import finish
from gyges_pocket.screens.learn import trainer
from gyges_pocket.screens.learn.trainer import (
    HOLD,
    STOP_THE_WIN,
    WIN_IN_THREE,
    WIN_IN_TWO,
    WIN_NOW,
)
from tools.arena.solver import Solver
from tools.puzzles.make import MOST_PUZZLES, encode
from tools.puzzles.proof import falls_to_one_direction, flaw, right_moves

PUZZLES = [trainer.read_puzzle(index) for index in range(trainer.puzzle_count())]
AIMS = (WIN_NOW, STOP_THE_WIN, WIN_IN_TWO, WIN_IN_THREE, HOLD)


def sample(aim, count, first=0):
    return random.Random(aim).sample([each for each in PUZZLES[first:] if each.aim == aim], count)


def test_there_are_enough_of_every_aim_and_rating_and_no_two_alike():
    assert 600 <= len({puzzle.position for puzzle in PUZZLES}) == len(PUZZLES) <= MOST_PUZZLES
    assert min(Counter(puzzle.aim for puzzle in PUZZLES)[aim] for aim in AIMS) >= 80
    ratings = [puzzle.rating for puzzle in PUZZLES]
    assert [tens * trainer.RATING_STEP for tens in trainer._ratings()] == ratings
    assert min(ratings) >= 600 and max(ratings) <= 2400
    assert all(
        sum(low <= each < low + 200 for each in ratings) >= 10 for low in range(600, 2400, 200)
    )


def test_the_first_144_keep_their_places():
    kept = b"".join(bytes([puzzle.aim]) + puzzle.position.cells for puzzle in PUZZLES[:144])
    assert hashlib.sha256(kept).hexdigest()[:16] == "affd7322b75eea14"


def test_the_file_is_what_its_writer_writes():
    assert [file.read_bytes() == data for file, data in encode(PUZZLES).items()] == [True, True]
    for index in (-1, len(PUZZLES)):
        with pytest.raises(IndexError):
            trainer.read_puzzle(index)


@pytest.mark.parametrize("aim", AIMS)
def test_a_sample_is_proved_and_a_wrong_answer_is_not(aim):
    with Solver() as solver:
        chosen = sample(aim, 6)
        assert [flaw(solver, puzzle) for puzzle in chosen] == [None] * 6
        puzzle = sample(aim, 1, 144)[0]
        right = right_moves(solver, aim, puzzle.position)
        wrong = min(solver.moves(puzzle.position) - right, key=str)
        assert flaw(solver, puzzle._replace(answers=[wrong]))
        assert not falls_to_one_direction(puzzle.position, right)


def test_the_prover_accepts_every_stored_answer():
    prover = CoachProver()
    for aim, here, _, answers, replies in PUZZLES:
        here.check(answers[0])
        after = here.after(answers[0])
        assert len(replies) == (len(answers) if aim == WIN_IN_THREE else 0)
        if aim == WIN_NOW:
            assert scores(answers[0])
        elif aim == STOP_THE_WIN:
            assert finish(prover.threat(here)) and not finish(prover.goal(after))
        elif aim == WIN_IN_TWO:
            assert not finish(prover.defence(after))
        elif aim == HOLD:
            assert not finish(prover.punishment(here, answers[0]))
        for answer, reply in zip(answers, replies):
            here.after(answer).check(reply)
            assert not scores(finish(prover.punishment(here.after(answer), reply)))


def test_only_a_single_run_along_a_line_falls_to_one_direction():
    direct = position("....../..2.../....../....../....../......")
    assert falls_to_one_direction(direct, {Move(26, 37, None)})
    assert falls_to_one_direction(direct, {Move(26, 24, None)})
    assert not falls_to_one_direction(direct, {Move(26, 19, None), Move(26, 28, None)})
    bouncing = position("....../..2.../..1.../....../....../......")
    assert not falls_to_one_direction(bouncing, {Move(20, 37, None)})
