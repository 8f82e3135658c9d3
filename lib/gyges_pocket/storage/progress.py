"""What the player has achieved: results, a rating, a series, lessons and puzzles."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH, SOUTH
from gyges_core.coach.rating import FIRST_RATING, rated

from .match import FRIENDS_GAME, Match
from .saves import (
    LESSONS,
    PUZZLE_RATING,
    PUZZLES,
    RATING,
    RESULTS,
    SERIES,
    SERIES_LENGTH,
    Saves,
    table_change,
)

if False:  # for the type checker
    from .journal import Change

_EVEN_ROW = const(6)  # of the results, after the six named levels
_HISTORY = const(40)  # ratings that are kept
PER_NUMBER = const(16)  # ticks
LENGTHS = (0, 2, 3, 5)  # of a series, by its setting

_MOST = const(0xFFFF)
_POINTS = const((2, 0, 1))  # the player's, for each outcome


def moves_the_rating(match: Match) -> bool:
    """Of a game that has ended."""
    return match.rated or match.staked and match.game.outcome() != SOUTH


class Progress:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def count(self, match: Match) -> list[Change]:
        """What a game that has ended changes. library.shelve writes that together with the game."""
        outcome = match.game.outcome()
        assert outcome is not None
        changes = []
        if match.counts:
            row = _EVEN_ROW if match.even else match.level // 10 - 1
            changes.append(self._add_one(RESULTS, row * 3 + outcome))
        if moves_the_rating(match):
            games, ratings = self.rated_games(), self.ratings()
            rating = rated(ratings[-1], games, match.level, _POINTS[outcome])
            ratings.append(min(rating, ratings[-1]) if match.helped else rating)
            changes.append(table_change(RATING, ratings[-_HISTORY:] + [min(_MOST, games + 1)]))
        if match.kind == FRIENDS_GAME:
            changes.append(self._add_one(SERIES, outcome))
        return changes

    def _add_one(self, key: int, index: int) -> Change:
        numbers = self._saves.table(key, index + 1)
        numbers[index] = min(_MOST, numbers[index] + 1)
        return table_change(key, numbers)

    def results(self, row: int) -> list[int]:
        """How often a level was played to each outcome: won, lost and drawn."""
        return self._saves.table(RESULTS, row * 3 + 3)[row * 3 : row * 3 + 3]

    def totals(self) -> tuple[int, int, int]:
        """Games against the opponent: won, drawn and lost."""
        numbers = self._saves.table(RESULTS)
        won, lost, drawn = [sum(numbers[outcome::3]) for outcome in range(3)]
        return won, drawn, lost

    def ratings(self) -> list[int]:
        """The player's latest ratings, ending with today's."""
        return self._saves.table(RATING)[:-1] or [FIRST_RATING]

    def rated_games(self) -> int:
        return self._saves.table(RATING, 1)[-1]

    def series(self) -> list[int]:
        """Between friends: South's wins, North's wins, and draws."""
        return self._saves.table(SERIES, 3)[:3]

    def wins_needed(self) -> int:
        """To take the series; 0 if it has no end."""
        return LENGTHS[self._saves.get(SERIES_LENGTH) % len(LENGTHS)]

    def champion(self) -> int | None:
        """The side that has taken the series, if one has."""
        south, north, _ = self.series()
        taken = 0 < self.wins_needed() <= max(south, north) and south != north
        return (SOUTH if south > north else NORTH) if taken else None

    def new_series(self) -> None:
        self._saves.put_table(SERIES, ())

    def ticks(self, key: int) -> Ticks:
        """Which LESSONS or PUZZLES are done."""
        return Ticks(self._saves, key)

    def lessons_done(self) -> int:
        return self.ticks(LESSONS).count()

    def puzzles_solved(self) -> int:
        return self.ticks(PUZZLES).count()

    def puzzle_form(self) -> list[int]:
        """The rating (0 at first), tries, streak and best streak; then failed puzzles."""
        return self._saves.table(PUZZLE_RATING, 4)

    def save_puzzle_form(self, form: list[int]) -> None:
        self._saves.put_table(PUZZLE_RATING, [min(_MOST, number) for number in form])


class Ticks:
    """A set of small numbers, a bit for each."""

    def __init__(self, saves: Saves, key: int) -> None:
        self._saves, self._key = saves, key
        self._numbers = saves.table(key)

    def __contains__(self, index: int) -> bool:
        at = index // PER_NUMBER
        return at < len(self._numbers) and bool(self._numbers[at] >> index % PER_NUMBER & 1)

    def count(self) -> int:
        return sum(bin(number).count("1") for number in self._numbers)

    def add(self, index: int) -> None:
        if index not in self:
            self._numbers = self._saves.table(self._key, index // PER_NUMBER + 1)
            self._numbers[index // PER_NUMBER] |= 1 << index % PER_NUMBER
            self._saves.put_table(self._key, self._numbers)
