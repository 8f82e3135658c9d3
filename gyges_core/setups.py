"""The ways to begin: preset rows, random rows, rows placed by hand, and three goals."""

from __future__ import annotations

from .board import FULL, NORTH, SOUTH, SQUARES, THREE_GOALS, IllegalError
from .position import Position

if False:  # for the type checker
    from .engine.chance import Chance

# Rows seen in public play, as their owner sees them. The names are ours.
PRESETS = (
    ("Valley", "321123"),
    ("Peak", "123321"),
    ("Waves", "123123"),
    ("Stairs", "112233"),
    ("Gate", "312213"),
    ("Hook", "231123"),
    ("Ridge", "113223"),
    ("Zigzag", "213132"),
)


def random_row(chance: Chance) -> str:
    """Any of the 90 rows, each as likely as another."""
    left = list("112233")
    return "".join(left.pop(chance.below(count)) for count in range(6, 0, -1))


def opening(south: str, north: str, turn: int = SOUTH, rules: int = FULL) -> Position:
    """The start with these two rows, each read from its owner's left."""
    for row in (south, north):
        if sorted(row) != list("112233"):
            raise IllegalError(f"a first row has two pieces of each kind, unlike '{row}'")
    cells = [int(rings) for rings in south] + [0] * 24 + [int(north[5 - i]) for i in range(6)]
    return Position(cells, turn, rules)


def three_goals_opening(turn: int = SOUTH, rules: int = FULL) -> Position:
    return Position(bytes(SQUARES), turn, rules | THREE_GOALS, [2] * 6)


class Placement:
    """`first` places first and will move first."""

    def __init__(self, first: int, rules: int = FULL, *, alternating: bool) -> None:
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

    def squares(self) -> list[int]:
        return [square for square in self.row() if not self.cells[square]]

    def in_hand(self) -> list[int]:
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
