"""The opponent's part in a free set-up."""

from .chance import Chance
from .setups import Placement


def choose_placing(placement: Placement, chance: Chance) -> "tuple[int, int]":
    return placement.squares()[0], placement.in_hand()[0]
