"""Chooses the puzzle that fits the player, and keeps their puzzle rating and streak."""

from micropython import const

from gyges_pocket.storage.saves import PUZZLES

from . import puzzle_file

if False:  # for the type checker
    from gyges_pocket.storage.progress import Progress

FIRST_PUZZLE_RATING = const(700)
COMES_BACK_AFTER = const(5)  # other puzzles

_LOWEST = const(100)  # rating
_WAITING = const(12)  # failed puzzles that are remembered; an older one is just unsolved
_SPREAD = const(121)  # rating points around the player's own


class Trainer:
    def __init__(self, progress: "Progress") -> None:
        self._progress = progress
        form = progress.puzzle_form()
        rating, self.tries, self.streak, self.best = form[:4]
        self.rating = rating or FIRST_PUZZLE_RATING
        self._failed = list(zip(form[4::2], form[5::2]))  # a puzzle, and the try at which it is due
        self.solved = progress.ticks(PUZZLES)

    def choose(self, chance: int, aim: int = -1) -> int:
        """A failed puzzle whose time has come, or else the nearest in rating that is unsolved.

        Given an `aim`, it takes only puzzles of that kind.
        """
        count = puzzle_file.count()
        aims = puzzle_file.aims() if aim >= 0 else b""
        waiting = [index for index, _ in self._failed if index < count]
        for index, due in self._failed:
            if due <= self.tries and index < count and (not aims or aims[index] == aim):
                return index
        wanted = self.rating + chance % _SPREAD - _SPREAD // 2
        best, gap = 0, 1 << 20
        for index, rating in enumerate(puzzle_file.ratings()):
            distance = abs(rating - wanted)
            if distance < gap and (not aims or aims[index] == aim):  # the tests below are slower
                distance += 10_000 * (index in self.solved) + 20_000 * (index in waiting)
                if distance < gap:
                    best, gap = index, distance
        return best

    def change(self, rating: int, solved: bool) -> int:
        """What a first try at a puzzle of this rating does to the player's."""
        expected = 1 / (1 + 10 ** ((rating - self.rating) / 400))
        change: int = round(max(40, 160 - 10 * self.tries) * (solved - expected))
        return max(change, _LOWEST - self.rating)

    def record(self, index: int, rating: int, solved: bool) -> int:
        """Counts a first try, and returns the change in the player's rating."""
        change = self.change(rating, solved)
        self.rating += change
        self.tries += 1
        self.streak = self.streak + 1 if solved else 0
        self.best = max(self.best, self.streak)
        self._failed = [failed for failed in self._failed if failed[0] != index]
        if not solved:
            self._failed = self._failed[1 - _WAITING :] + [(index, self.tries + COMES_BACK_AFTER)]
        failed = [number for pair in self._failed for number in pair]
        self._progress.save_puzzle_form([self.rating, self.tries, self.streak, self.best] + failed)
        return change
