"""The opponent's quick forms of the rules, held to the rules; and its evaluation and weights."""

import random
import subprocess
from array import array

import pytest
from hypothesis import given
from support import endless_game, position, positions

from gyges_core.board import (
    BEGINNER,
    FULL,
    NORTH,
    PASS,
    RULE_SETS,
    SOUTH,
    THREE_GOALS,
    Move,
    goal_of,
    opposite,
    pack,
    ranks,
    scores,
)
from gyges_core.engine import weights
from gyges_core.engine.evaluation import Scorer
from gyges_core.engine.lister import FLATTERY, Lister
from gyges_core.engine.prover import Prover
from gyges_core.engine.reach import Reach
from gyges_core.engine.views import (
    FORGOTTEN,
    MOVE,
    STAGE,
    WORTH_SHIFT,
    move_in,
    view_after,
    view_of,
    with_worth,
)
from gyges_core.game import Game
from gyges_core.jobs import finish
from gyges_core.opponent import Thought
from gyges_core.position import Position
from gyges_core.rules.routes import Routes
from gyges_core.setups import opening
from tools.arena import cases
from tools.arena.compiler import built
from tools.train import fit


def lister_for(here):
    return Lister(here.rules, weights.load_weights(here.rules))


def listed(here, ply=0, wary=False):
    groups = lister_for(here).groups(view_of(here), ply, wary=wary)
    return [move for group in groups for move in group or ()]


def can_score(here):
    return bool(finish(Prover().goal(here)))


def seen_by_mover(here, squares):
    return {opposite(square) if here.turn == NORTH else square for square in squares}


def stops(scorer, guest, live):
    return scorer._score(guest, live, 0, 1, False)


@given(positions())
def test_the_root_lists_legal_moves_that_reach_every_position_that_the_rules_do(here):
    legal = {move for move in here.legal_moves() if not scores(move)}
    found = listed(here)
    moves = [move_in(here, move) for move in found]
    assert len(set(moves)) == len(moves) and set(moves) <= legal
    assert {here.after(move) for move in moves} == {here.after(move) for move in legal}
    view = view_of(here)
    assert sorted(view_after(view, move) for move in listed(here, ply=1)) == sorted(
        view_after(view, move) for move in found
    )
    for scored, move in list(zip(found, moves))[::17]:
        assert view_after(view, scored) == view_of(here.after(move))


def test_the_opponent_obeys_a_rule_that_only_the_position_is_told_of(monkeypatch):
    """Here, that nothing may be dropped beyond the third row, and that a 3 takes two steps."""
    usual = Position.drop_rows

    def drop_rows(here, start):
        rows = usual(here, start)
        return range(max(rows.start, 18), 36) if here.turn else range(min(rows.stop, 18))

    def routes_to_find(here, start):
        steps = min(2, here.rings(start))
        return Routes(here.lifted(start), here.origin(start), steps, goal_of(here.turn))

    monkeypatch.setattr(Position, "drop_rows", drop_rows)
    monkeypatch.setattr(Position, "routes_to_find", routes_to_find)
    for seed in range(6):
        game = Game(opening("321123", "213132"))
        while game.outcome() is None and game.ply < 12:
            game.push(Thought(game.position, 4, seed + game.ply).finish())  # which checks it
        assert game.ply > 1


def test_every_set_of_rules_has_its_weights():
    assert len(weights.FILE_NAMES) == len(RULE_SETS)


@given(positions())
def test_the_quick_goals_are_those_of_the_rules(here):
    assert (None in lister_for(here).groups(view_of(here), 1)) == can_score(here)


@given(positions())
def test_the_shore_of_each_lane_is_that_of_the_rules_with_the_guest_there(here):
    view = [min(rings, 1) for rings in here.cells] + [0] * 8  # a 1 is never stuck
    reach = Reach(view)
    guests, pieces = reach.sources(here.turn)
    for square in [square for square in range(36) if not here.cells[square]]:
        lane, cells = reach.bit[square], bytearray(here.cells)
        cells[square] = 1
        shore = {piece for piece, some in pieces if some & lane}
        assert shore | ({square} if guests & lane else set()) == set(
            next(ranks(cells, here.turn, ()))
        )


@given(positions(rules=(FULL,)))
def test_the_floods_set_out_from_the_shore_of_the_rules(here):
    view = view_of(here)
    square = next(square for square in range(35, -1, -1) if view[square])
    lanes = Reach(view)
    lanes.shift(square, view[square], -1)
    landed, edges = lanes.sources(0)
    sources = {edge[0] for edge in edges if edge[1] & lanes.bit[square]}
    sources |= {square} if landed & lanes.bit[square] else set()
    nearest = next(ranks(view, SOUTH, ()))
    starts = seen_by_mover(here, here.starts())
    assert sources >= set(nearest)
    if starts & set(nearest) and len(starts) == len(nearest) > 1:
        assert sources == starts


def test_a_blocked_shore_passes_the_floods_on_to_the_next_row():
    def sources(rows):
        return {edge[0] for edge in Reach(view_of(position(rows))).sources(0)[1]}

    assert sources("....../....../....../....../2...../3.....") == {0, 6}  # if the guest blocks it
    assert sources("....../....../....../....../113311/223322") == set(range(12))
    assert sources("....../....../....../....../223311/123312") == set(range(6))


def test_the_floods_nearly_always_agree_with_the_rules_on_safety():
    safety_differs = total = 0
    for game in cases.games()[:25]:
        game.seek(game.ply // 2)
        here = game.position
        trusted = {move & MOVE for move in listed(here, wary=True)}
        for move in listed(here):
            total += 1
            safety_differs += (move & MOVE in trusted) == can_score(here.after(move_in(here, move)))
    assert safety_differs < total / 100


@given(positions())
def test_lanes_do_not_leak_into_each_other(here):
    view = view_of(here)
    guest = next(rings for rings in view if rings)
    view[view.index(guest)] = 0
    scorer = Scorer(view, weights.load_weights(here.rules))
    alone = [
        stops(scorer, guest, scorer.lanes.bit[square])[0]
        for square in range(36)
        if not view[square]
    ]
    assert stops(scorer, guest, sum(scorer.lanes.rows)) == alone


@given(positions())
def test_a_scorer_keeps_nothing_stale_from_one_lifted_piece_to_the_next(here):
    view, loaded = view_of(here), weights.load_weights(here.rules)
    shared = Scorer(view, loaded)
    for start in [square for square in range(36) if view[square]]:
        shared.lift(start, view[start])
        fresh = Scorer(view[:start] + [0] + view[start + 1 :], loaded)
        assert sorted(stops(shared, view[start], sum(shared.lanes.rows))) == sorted(
            stops(fresh, view[start], sum(fresh.lanes.rows))
        )
        shared.put_back()


@pytest.mark.parametrize("level", [2, 5])
def test_of_the_scorers_that_a_stale_pointer_may_keep_only_one_holds_tables(level, monkeypatch):
    made = []

    def kept_scorer(*args):
        made.append(Scorer(*args))
        return made[-1]

    def holds_tables(scorer):
        reach = scorer._reach
        return any((scorer._keys, *scorer._lists, reach._ones, reach._twos, reach._near))

    def full():
        return sum(map(holds_tables, made))

    monkeypatch.setattr("gyges_core.engine.lister.Scorer", kept_scorer)
    for game in cases.games()[:4]:
        game.seek(4)
        assert max(full() for _ in Thought(game.position, level).steps) == 1
        made.clear()


def test_the_board_evaluates_as_the_teacher_does(tmp_path, monkeypatch):

    program = built(fit.TEACHER / "probe.c", "-lm")
    rng, boards, scored_moves = random.Random(1), [], []
    games = [endless_game(plies, plies, rules) for plies in range(2, 20) for rules in (0, 2)]
    printed = subprocess.check_output(program, input="", text=True)
    (tmp_path / "made.bin").write_bytes(fit.packed(fit.parsed(printed)))
    monkeypatch.setattr(weights, "file_of", lambda _: str(tmp_path / "made.bin"))
    for here in [game.position for game in games]:
        moves = listed(here)
        for move in rng.sample(moves, min(len(moves), 30)):
            boards.append("".join(map(str, view_after(view_of(here), move))))
            scored_moves.append(move)
    answers = subprocess.check_output(program, input="\n".join(boards), text=True).splitlines()
    errors = [
        abs(float(answer) * 50 - FLATTERY - (move >> WORTH_SHIFT))
        for answer, move in zip(answers[-len(boards) :], scored_moves)
    ]
    assert sum(error <= 1 for error in errors) > 0.97 * len(errors)


def test_a_scored_move_keeps_its_parts_within_a_small_int():
    move = pack(Move(40, 35, 34)) | FORGOTTEN
    for worth in (-1000, -1, 0, 1000):
        scored = with_worth(move, worth)
        assert (scored >> WORTH_SHIFT, scored & STAGE) == (worth, FORGOTTEN)
        assert -(1 << 30) <= scored < 1 << 30
    assert pack(PASS) == MOVE


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_file_of_weights_has_every_table(rules):
    for name, parts in weights.load_weights(rules).items():
        unused = name == "waiting" and not rules & THREE_GOALS
        assert unused or all(any(part) for part in parts), name


def test_a_new_table_starts_at_zero_and_shifts_no_other(monkeypatch):
    kept = weights.load_weights(BEGINNER) | {"new": [array("i", [0] * 5)]}
    first, *rest = weights.TABLES
    monkeypatch.setattr(weights, "TABLES", (first, ("new", 1, 5), *rest[:-1]))
    del kept[rest[-1][0]]
    assert weights.load_weights(BEGINNER) == kept


def test_the_weights_are_found_beside_a_compiled_module(monkeypatch):
    monkeypatch.setattr(weights, "__file__", "/gyges_core/engine/weights.mpy")
    assert weights.file_of(BEGINNER) == "/gyges_core/engine/beginner.bin"
