"""The player's rating: Elo's scale, on which 200 points more score about 76%."""

from __future__ import annotations

from gyges_core.board import const

FIRST_RATING = 800
HIGHEST_RATING = 4000

# The opponent at levels 1, 1.5, 2 ... 6, as tools/arena/ladder.py fits them.
_HALF_LEVELS = const((400, 595, 730, 850, 1040, 1175, 1325, 1510, 1680, 2120, 2260))
# What a result that nobody expected is worth. It shrinks as in a running mean, to the least.
_FIRST_STEP = const(900)
_LEAST_STEP = const(32)
# The percent that a player is expected to score, when 0, 100, 200 ... points ahead.
_EXPECTED = const((50, 64, 76, 85, 91, 95, 97, 98, 99, 99))


def rating_of(tenths: int) -> int:
    """The opponent's rating at a level of 10 to 60 tenths."""
    return _between(_HALF_LEVELS, tenths - 10, 5)


def tenths_for(rating: int) -> int:
    """The level, in tenths, that makes the most even match for a player of this rating."""
    return min(range(10, 61), key=lambda tenths: abs(rating_of(tenths) - rating))


def rated(rating: int, games_so_far: int, tenths: int, score: int) -> int:
    """The rating after one more game. `score` is 0 for a loss, 1 for a draw and 2 for a win."""
    step = max(_LEAST_STEP, _FIRST_STEP // (games_so_far + 1))
    return max(0, min(HIGHEST_RATING, rating + change(rating - rating_of(tenths), score, step)))


def change(lead: int, score: int, step: int) -> int:
    """The points that a `score` gains for one who was `lead` ahead. A `step` is the most."""
    expected = _between(_EXPECTED, abs(lead), 100)
    surprise = 50 * score - (expected if lead > 0 else 100 - expected)
    return (step * surprise + 50) // 100


def _between(table: tuple[int, ...], at: int, spacing: int) -> int:
    """Reads a table whose entries are `spacing` apart, along straight lines between them."""
    index, rest = divmod(min(at, (len(table) - 1) * spacing), spacing)
    return table[index] + ((table[index + 1] - table[index]) * rest // spacing if rest else 0)
