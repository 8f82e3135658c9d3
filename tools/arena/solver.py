"""Exact answers from sparring.c, which shares no code with the game, in the game's own types."""

from gyges_core.board import BEGINNER, FULL, NORTH, Move, turned
from gyges_core.position import Position

from .players import Engine, PlainMove, sparring_command

RULES = {"full": FULL, "beginner": BEGINNER}


def board_of(position: Position) -> str:
    """The position as plain.py has it, from the mover's side."""
    board = "".join(map(str, position.cells))
    return board[::-1] if position.turn == NORTH else board


def move_in(position: Position, plain: PlainMove) -> Move:
    move = Move(plain[0], plain[1], plain[2] if len(plain) > 2 else None)
    return turned(move) if position.turn == NORTH else move


class Solver(Engine):
    """For one goal only. A side with no move counts as not having lost."""

    def __init__(self, rules: int = FULL) -> None:
        super().__init__(sparring_command(), "beginner" if rules & BEGINNER else "full")

    def moves(self, position: Position) -> set[Move]:
        return self._answer(position, "moves")

    def wins(self, position: Position, turns: int) -> set[Move]:
        """The moves that force a goal within this many of the mover's turns."""
        return self._answer(position, f"wins {turns}")

    def safe(self, position: Position, turns: int) -> set[Move]:
        """The moves after which the opponent can force none within this many of theirs."""
        return self._answer(position, f"safe {turns}")

    def _answer(self, position: Position, question: str) -> set[Move]:
        return {move_in(position, move) for move in self.listed(board_of(position), question)}
