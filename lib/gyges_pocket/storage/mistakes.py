"""The player's own mistakes, which a review finds and the puzzles set again.

A finished game's *notes* are a table. Its first number says how the game was reviewed. Then each
mistake is a number, followed by the better move unless it is a missed win.
"""

from __future__ import annotations

from micropython import const

from gyges_core.coach.facts import MISSED_WIN

from .packing import join_fields, pack_move, split_fields, unpack_move
from .saves import NOTES

if False:  # for the type checker
    from collections.abc import Iterator

    from gyges_core.board import Move
    from gyges_core.coach.facts import Review

    from .match import Match
    from .saves import Saves

# A move lost by force, missed a win, or only seems to have turned the game.
BLUNDERED, MISSED, TURNED = range(3)

_MOST = const(3)  # from one game
# The widths in bits of a note: its ply, what happened, whether that is solved, and its answers.
_NOTE = const((10, 2, 1, 3))
# The first has the form of a solved mistake, with the review's method in place of a ply. Method 0
# saw only wins in two, and may have blamed the wrong move, so such a game is reviewed again.
_METHOD = const(1)


class Mistakes:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def is_reviewed(self, entry: int) -> bool:
        return self._saves.table(entry + NOTES)[:1] == [join_fields(_NOTE, _METHOD, 0, 1, 0)]

    def next_to_review(self) -> int | None:
        """The game that must be, before there is a puzzle to set."""
        for entry in [entry for entry, _, _ in self.unsolved()[:1]] or self._saves.finished():
            if not self.is_reviewed(entry):
                return entry
        return None

    def keep(self, entry: int, match: Match, review: Review) -> None:
        """Notes the player's turning point, and the latest wins within two that they missed."""
        turned = review.turning_point
        found: list[tuple[int, int, list[Move]]] = []
        for ply in sorted(review.marks, key=lambda ply: (ply != turned, -ply)):
            if not match.is_players(ply):
                continue
            if review.marks[ply] == MISSED_WIN and review.turns[ply] <= 2:
                found.append((ply, MISSED, []))
            elif ply == turned:
                kind = BLUNDERED if review.turns[ply + 1] > 0 else TURNED
                found.append((ply, kind, [review.better[ply]]))
        self.note(entry, found[:_MOST])

    def note(self, entry: int, mistakes: list[tuple[int, int, list[Move]]]) -> None:
        """Keeps what a review found: a ply, what happened, and answers. What is solved stays so."""
        if self.is_reviewed(entry):
            return
        solved = [ply for at, ply, _, _ in self._notes_in(entry, solved=True) if at]
        notes = [join_fields(_NOTE, _METHOD, 0, 1, 0)]
        for ply, kind, answers in mistakes:
            notes.append(join_fields(_NOTE, ply, kind, ply in solved, len(answers)))
            notes += [pack_move(move) for move in answers]
        self._saves.put_table(entry + NOTES, notes)

    def unsolved(self) -> list[tuple[int, int, int]]:
        """The latest game's first: entry, ply, and what happened."""
        return [
            (entry, ply, kind)
            for entry in self._saves.finished()
            for _, ply, kind, _ in self._notes_in(entry)
        ]

    def answers(self, entry: int, ply: int) -> list[Move]:
        found = [answers for _, each, _, answers in self._notes_in(entry) if each == ply]
        return [unpack_move(word) for answers in found for word in answers]

    def solve(self, entry: int, ply: int) -> None:
        notes = self._saves.table(entry + NOTES)
        for at, each, kind, answers in self._notes_in(entry):
            if each == ply:
                notes[at] = join_fields(_NOTE, ply, kind, 1, len(answers))
                self._saves.put_table(entry + NOTES, notes)

    def _notes_in(
        self, entry: int, *, solved: bool = False
    ) -> Iterator[tuple[int, int, int, list[int]]]:
        """Each one's place among a game's notes, its ply, what happened, and its answers."""
        notes, at = self._saves.table(entry + NOTES), 0
        while at < len(notes):
            ply, kind, is_solved, count = split_fields(_NOTE, notes[at])
            if is_solved == solved:
                yield at, ply, kind, notes[at + 1 : at + 1 + count]
            at += 1 + count
