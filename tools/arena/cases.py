"""The arena's solved positions and decided games, in the game's own types."""

from pathlib import Path
from typing import NamedTuple

from gyges_core.board import SOUTH, Move
from gyges_core.game import Game
from gyges_core.position import Position

from .players import parse_moves
from .solver import RULES, move_in


class Case(NamedTuple):
    position: Position
    kind: str
    answers: set[Move]


def solved(name: str = "tactics") -> list[Case]:
    """The positions of tactics.txt or hints.txt, each with South to move."""
    cases = []
    for rules, kind, board, *answers in _lines(name):
        position = _position(board, RULES[rules])
        moves = {move_in(position, move) for move in parse_moves(answers)}
        cases.append(Case(position, kind, moves))
    return cases


def games() -> list[Game]:
    played = []
    for board, *moves in _lines("games"):
        game = Game(_position(board, RULES["full"]))
        for move in parse_moves(moves):
            game.push(move_in(game.position, move))
        played.append(game)
    return played


def hard_positions() -> list[Position]:
    """Boards bred for long routes or many moves, and their mirror images, for either mover."""
    positions = []
    for (board,) in _lines("hard"):
        for rows in (board, "/".join(row[::-1] for row in board.split("/"))):
            positions += [_position(rows, RULES["full"]), _position(rows[::-1], RULES["full"])]
    return positions


def _position(board: str, rules: int) -> Position:
    return Position(map(int, board.replace("/", "")), SOUTH, rules)


def _lines(name: str) -> list[list[str]]:
    text = Path(__file__).with_name(f"{name}.txt").read_text()
    return [line.split() for line in text.splitlines()]
