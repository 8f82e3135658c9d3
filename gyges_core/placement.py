"""A free set-up: the players put their own pieces on their first rows."""

from .board import FULL, NORTH, SQUARES, IllegalError
from .position import Position


class Placement:
    """`first` places first and will move first."""

    def __init__(self, first: int, alternating: bool, rules: int = FULL) -> None:
        self.first = first
        self.alternating = alternating
        self.rules = rules
        self.cells = bytearray(SQUARES)
        self.placed: list[int] = []  # squares, in order

    @property
    def done(self) -> bool:
        return len(self.placed) == 12

    @property
    def turn(self) -> int:
        count = len(self.placed)
        return (self.first + (count if self.alternating else count // 6)) % 2

    def row(self) -> range:
        """The first row of the side that places next."""
        return range(30, SQUARES) if self.turn == NORTH else range(6)

    def squares(self) -> "list[int]":
        return [square for square in self.row() if not self.cells[square]]

    def in_hand(self) -> "list[int]":
        """The rings of the pieces that this side has yet to place."""
        left = [1, 1, 2, 2, 3, 3]
        for square in self.row():
            if self.cells[square]:
                left.remove(self.cells[square])
        return left

    def place(self, square: int, rings: int) -> None:
        if square not in self.squares():
            raise IllegalError("a piece is placed on an empty square of your first row")
        if rings not in self.in_hand():
            raise IllegalError("each side places two pieces of each kind")
        self.cells[square] = rings
        self.placed.append(square)

    def undo(self) -> None:
        if not self.placed:
            raise IllegalError("no piece has been placed")
        self.cells[self.placed.pop()] = 0

    def position(self) -> Position:
        return Position(self.cells, self.turn, self.rules)
