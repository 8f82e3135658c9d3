"""What the player has achieved: results, a rating, a series, lessons and puzzles."""

from micropython import const

from .library import FRIENDS_GAME, notes_of
from .saves import LESSONS, PUZZLE_RATING, PUZZLES, RATING, RESULTS, SERIES, entry_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gyges_core.board import Move

    from .match import Match
    from .saves import Saves

EVEN_ROW = const(6)  # of the results, after the six named levels
HISTORY = const(40)  # ratings that are kept
PER_NUMBER = const(16)  # ticks

# A move lost by force, missed a win, or only seems to have turned the game.
LOST, MISSED, TURNED = range(3)

_MOST = const(0xFFFF)
_POINTS = (2, 0, 1)  # the player's, for each outcome
_PLY = const(0x3FF)  # a note is a ply, what happened there, and whether that has been solved
_KIND_SHIFT = const(10)
_KINDS = const(3)
_SOLVED = const(0x1000)
_ANSWERS_SHIFT = const(13)  # and how many moves follow it


class Progress:
    def __init__(self, saves: "Saves") -> None:
        self._saves = saves

    def finish(self, match: "Match") -> None:
        """Shelves a game that has ended, and counts it, all in one write."""
        outcome = match.result = match.game.outcome()
        assert outcome is not None
        changes = []
        if match.counts:
            row = EVEN_ROW if match.even else match.level // 10 - 1
            changes.append(self._add_one(RESULTS, row * 3 + outcome))
        if match.rated:
            from gyges_core.rating import rated

            games, history = self.rated_games(), self.ratings()
            history.append(rated(history[-1], games, match.level, _POINTS[outcome]))
            changes.append((RATING, entry_of(history[-HISTORY:] + [min(_MOST, games + 1)])))
        if match.kind == FRIENDS_GAME:
            changes.append(self._add_one(SERIES, outcome))
        self._saves.library.shelve(match, changes)

    def _add_one(self, key: int, index: int) -> "tuple[int, bytes]":
        numbers = self._saves.table(key, index + 1)
        numbers[index] = min(_MOST, numbers[index] + 1)
        return key, entry_of(numbers)

    def results(self, row: int) -> "list[int]":
        """How often a level was played to each outcome: won, lost and drawn."""
        return self._saves.table(RESULTS, row * 3 + 3)[row * 3 : row * 3 + 3]

    def totals(self) -> "tuple[int, int, int]":
        """Games against the opponent: won, drawn and lost."""
        numbers = self._saves.table(RESULTS)
        won, lost, drawn = [sum(numbers[outcome::3]) for outcome in range(3)]
        return won, drawn, lost

    def ratings(self) -> "list[int]":
        """The player's latest ratings, ending with today's."""
        from gyges_core.rating import FIRST_RATING

        return self._saves.table(RATING)[:-1] or [FIRST_RATING]

    def rated_games(self) -> int:
        return self._saves.table(RATING, 1)[-1]

    def series(self) -> "list[int]":
        """Between friends: South's wins, North's wins, and draws."""
        return self._saves.table(SERIES, 3)[:3]

    def new_series(self) -> None:
        self._saves.put_table(SERIES, ())

    def ticks(self, key: int) -> "Ticks":
        """Which LESSONS or PUZZLES are done."""
        return Ticks(self._saves, key)

    def lessons_done(self) -> int:
        return self.ticks(LESSONS).count()

    def puzzles_solved(self) -> int:
        return self.ticks(PUZZLES).count()

    def puzzle_form(self) -> "list[int]":
        """The rating (0 at first), tries, streak and best streak; then failed puzzles."""
        return self._saves.table(PUZZLE_RATING, 4)

    def save_puzzle_form(self, form: "list[int]") -> None:
        self._saves.put_table(PUZZLE_RATING, [min(_MOST, number) for number in form])

    def is_reviewed(self, entry: int) -> bool:
        return bool(self._saves.table(notes_of(entry)))

    def note_mistakes(self, entry: int, mistakes: "list[tuple[int, int, list[Move]]]") -> None:
        """Keeps what a game's first review found: a ply, what happened, and up to 7 answers."""
        from .packing import pack_move

        notes = [_SOLVED]  # never empty
        for ply, kind, answers in mistakes:
            notes.append(ply | kind << _KIND_SHIFT | len(answers) << _ANSWERS_SHIFT)
            notes += [pack_move(move) for move in answers]
        if not self.is_reviewed(entry):
            self._saves.put_table(notes_of(entry), notes)

    def _unsolved(self, entry: int) -> "Iterator[tuple[list[int], int]]":
        """A game's notes, and the place of each that is unsolved."""
        notes, at = self._saves.table(notes_of(entry)), 0
        while at < len(notes):
            if not notes[at] & _SOLVED:
                yield notes, at
            at += 1 + (notes[at] >> _ANSWERS_SHIFT)

    def mistakes(self) -> "list[tuple[int, int, int]]":
        """The unsolved ones, the latest game's first: entry, ply, and what happened."""
        return [
            (entry, notes[at] & _PLY, notes[at] >> _KIND_SHIFT & _KINDS)
            for entry in self._saves.library.finished()
            for notes, at in self._unsolved(entry)
        ]

    def answers(self, entry: int, ply: int) -> "list[Move]":
        from .packing import unpack_move

        return [
            unpack_move(word)
            for notes, at in self._unsolved(entry)
            if notes[at] & _PLY == ply
            for word in notes[at + 1 : at + 1 + (notes[at] >> _ANSWERS_SHIFT)]
        ]

    def solve_mistake(self, entry: int, ply: int) -> None:
        for notes, at in self._unsolved(entry):
            if notes[at] & _PLY == ply:
                notes[at] |= _SOLVED
                self._saves.put_table(notes_of(entry), notes)


class Ticks:
    """A set of small numbers, a bit for each."""

    def __init__(self, saves: "Saves", key: int) -> None:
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
