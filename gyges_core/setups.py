"""The ways to begin: preset rows, random rows, and the empty board of three goals."""

from .board import FULL, SOUTH, SQUARES, THREE_GOALS, IllegalError
from .chance import Chance
from .position import Position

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
