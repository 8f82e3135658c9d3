"""The opponent's levels: 1 to 6 for a caller, and inside the game always in tenths.

docs/benchmarks.md has their strength, and their time on the board.
"""

from __future__ import annotations

from gyges_core.board import HIGHEST_LEVEL, LOWEST_LEVEL, GygesError, const

_TOP = const(2000)  # beyond any score
_FAR_AHEAD = const(21)  # ten times this score, either way, halves what a move deserves
_CALM = const(3000)  # work for which a choice must stand, to count as settled
_CLEAR = const(100_000)  # the larger, the less blindness counts

# A line for each half level from 1 to 6. The tenths between them are interpolated.
#   noise      how far a move's worth is blurred, in points
#   work       the budget for looking ahead. A unit is about 0.16 ms on the emulated Pico
#   blindness  how easily it overlooks a goal that takes bounces
#   hunch      the score from which it has the prover look for a win in two
#   worry      the score below which it has the prover make sure that it allows none
_STYLES = (
    (1800, 0, 4000, _TOP, -_TOP),
    (1350, 0, 850, _TOP, -_TOP),
    (1000, 0, 70, _TOP, -_TOP),
    (710, 0, 5, _TOP, -_TOP),
    (670, 0, 0, _TOP, -_TOP),
    (310, 0, 0, _TOP, -_TOP),
    (145, 2550, 0, _TOP, -_TOP),
    (70, 2550, 0, _TOP, -_TOP),
    (15, 2550, 0, -260, -_TOP),
    (12, 22000, 0, -_TOP, _TOP),
    (8, 49000, 0, -_TOP, _TOP),
)


def tenths_of(level: float) -> int:
    """Raises GygesError unless `level` is one of 1, 1.1, 1.2 ... 6."""
    if type(level) in (int, float) and LOWEST_LEVEL - 1 < level * 10 < HIGHEST_LEVEL + 1:
        tenths = round(level * 10)
        if abs(level * 10 - tenths) < 0.001:  # the board's floats have only 22 bits
            return tenths
    raise GygesError(f"level {level!r} is not from 1 to {HIGHEST_LEVEL // 10}, in tenths")


def style_of(tenths: int) -> list[int]:
    """A level's line of the table."""
    index, rest = divmod(tenths - LOWEST_LEVEL, 5)
    below, above = _STYLES[index], _STYLES[index + (rest > 0)]
    return [low + (high - low) * rest // 5 for low, high in zip(below, above)]


def sight(blindness: int, route: list[int], bounces: int) -> int:
    """The percent chance of noticing a goal. Each turn hides it a little, and each bounce a lot."""
    steps = [other - square for square, other in zip(route, route[1:-1])]
    turns = sum([step != other for step, other in zip(steps, steps[1:])])
    return 100 * _CLEAR // (_CLEAR + blindness * pow(bounces, 4) * (2 + turns))


def urgency(cells: bytes, score: int, lead: int, calm: int) -> int:
    """The percent of the budget that a move deserves. It may pass 100.

    Thought pays least while few pieces have come out, when one side is far ahead, when the best
    move has a `lead` of many points, and when it has been the best for much `calm` work.
    """
    out, ahead = 24 - cells[6:30].count(b"\0"), abs(score) // _FAR_AHEAD
    percent = min(out + 1, 9) * 1700 // (100 + ahead * ahead) * 36 // (36 + lead)
    return percent if calm > _CALM else percent * 7 // 4
