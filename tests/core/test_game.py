import random

import pytest
from support import START, endless_game, game_of, position, tangles

from gyges_core import game as games
from gyges_core.board import DRAW, NORTH, SOUTH, THREE_GOALS, IllegalError
from gyges_core.game import AGREEMENT, GOAL, REPETITION, RESIGNATION, TIME, Game
from gyges_core.notation import print_record, record_lines
from gyges_core.position import Position

CORNERS = "1...../....../....../....../....../1....."
SHUFFLE = "11-12 61-62 12-11 62-61 "
ENDINGS = [
    (lambda game: game.resign(NORTH), SOUTH, RESIGNATION, "North resigns"),
    (lambda game: game.lose_on_time(SOUTH), NORTH, TIME, "South loses on time"),
    (Game.agree_draw, DRAW, AGREEMENT, "Draw agreed"),
]


@pytest.mark.parametrize(("end", "outcome", "reason", "line"), ENDINGS)
@pytest.mark.parametrize("back", [Game.undo, Game.redo, Game.resume, lambda game: game.seek(0)])
def test_an_ending_is_recorded_and_can_be_taken_back(end, outcome, reason, line, back):
    game = game_of(CORNERS, "11-12 61-62")
    game.undo()
    end(game)
    assert (game.outcome(), game.copy().reason()) == (outcome, reason)
    assert game.resigned == (NORTH if reason == RESIGNATION else None)
    assert list(record_lines(game))[-2:] == ["1. 11-12", line]
    with pytest.raises(IllegalError, match="over"):
        end(game)
    back(game)
    assert (game.outcome(), game.reason(), game.resigned) == (None, None, None)


@pytest.mark.parametrize("side", [-1, 2, None, "South"])
@pytest.mark.parametrize("lose", [Game.resign, Game.lose_on_time])
def test_only_a_side_can_lose(lose, side):
    game = game_of(START)
    with pytest.raises(IllegalError, match="SOUTH or NORTH"):
        lose(game, side)
    assert game.outcome() is None


def test_moves_give_their_own_reasons():
    assert game_of(CORNERS, SHUFFLE * 2).reason() == REPETITION
    assert game_of("1...../" + "....../" * 4 + "......", "61-N").reason() == GOAL


def test_fingerprints_alone_are_not_trusted(monkeypatch):
    monkeypatch.setattr(games, "_fingerprint", lambda position: b"\x80\0\0")
    game = game_of(CORNERS, SHUFFLE + "11-12")
    assert game.outcome() is None and game.occurrences(game.start) == 2
    assert game.occurrences(position(START)) == 0
    assert game.occurrences(position(CORNERS, NORTH)) == 0
    assert game_of(CORNERS, SHUFFLE * 2).outcome() == DRAW


def test_undone_positions_do_not_count():
    game = game_of(CORNERS, SHUFFLE * 2)
    game.seek(3)
    assert game.occurrences(game.start) == 1
    game.push(game.move_at(3))
    assert (game.length, game.occurrences(game.start)) == (4, 2)


@pytest.mark.parametrize("rules", [0, THREE_GOALS])
def test_a_shortened_game_remembers_how_long_it_was(rules):
    game = endless_game(30, rules=rules)
    whole, last = list(record_lines(game)), game.position
    game.shorten(20)
    game.shorten(9)
    lines = list(record_lines(game))
    assert (game.earlier, game.ply, game.position, game.copy().earlier) == (21, 9, last, 21)
    assert lines[-7:-4] == ["Played: 21", "", "11. " + whole[-5].split()[2]]
    assert lines[-4:] == whole[-4:]
    game.seek(0)
    assert game.position == game.start and game.occurrences(game.start) == 1


def test_a_shortened_game_counts_repetitions_among_the_moves_that_it_keeps():
    game = endless_game(30)
    game.shorten(9)
    kept = [game.start]
    for ply in range(game.ply):
        kept.append(kept[-1].after(game.move_at(ply)))
    assert [game.occurrences(here) for here in kept] == [1] * 10


def test_a_long_game_is_a_list_of_its_positions_through_undo_and_shortening():
    """On a board of two pieces, where positions keep coming back."""
    rng, game = random.Random(1), Game(position("1...../" + "....../" * 4 + ".....1"))
    line, longest = [game.start], 0
    for step in range(1, 400):
        moves = [move for move in game.position.legal_moves() if move.end // 6 == move.start // 6]
        game.push_trusted(rng.choice(moves))
        line.append(game.position)
        if step % 17 == 0:
            game.seek(game.ply - rng.randrange(8))
            del line[game.ply + 1 :]
        if step % 150 == 0:
            game.shorten(64)
            game, line = game.copy(), line[-game.ply - 1 :]
        other, longest = rng.choice(line), max(longest, game.ply)
        assert game.occurrences(other) == line.count(other) and game.start == line[0]
        assert (game.outcome() == DRAW) == (line.count(game.position) >= 3)
    assert longest > 100 and max(map(len, game._pages)) < 200


def test_a_record_gives_way_during_a_long_walk(capsys):
    walks = [
        (here.routes(start).steps_taken, here, start)
        for here in tangles()
        for start in here.starts()
    ]
    _, here, start = max(walks, key=lambda walk: walk[0])
    moves = [move for move in here.legal_moves() if move.start == start]
    game = Game(Position(here.cells, here.turn))
    game.push(max(moves, key=lambda move: here.routes(start, move.end).steps_taken))
    lines = list(record_lines(game))
    assert len(list(print_record(game))) > len(lines) + 3
    assert capsys.readouterr().out.strip().split("\n") == lines
