"""The player's own mistakes, which a review finds and the puzzles set again.

A finished game's *notes* are a table. Each mistake is a number, followed by the moves that answer
it where the prover cannot judge one.
"""

from __future__ import annotations

from micropython import const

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


class Mistakes:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def is_reviewed(self, entry: int) -> bool:
        return bool(self._saves.table(entry + NOTES))

    def unreviewed(self) -> list[int]:
        return [entry for entry in self._saves.finished() if not self.is_reviewed(entry)]

    def keep(self, entry: int, match: Match, review: Review) -> None:
        """Notes the player's turning point and latest missed wins."""
        turned = review.turning_point[0] if review.turning_point else -1
        found: list[tuple[int, int, list[Move]]] = []
        for ply in sorted(review.marks, key=lambda ply: (ply != turned, -ply)):
            if not match.is_players(ply):
                continue
            if review.missed_a_win(ply):
                found.append((ply, MISSED, []))
            elif ply == turned:
                found.append((ply, BLUNDERED if review.proved(ply) else TURNED, review.answers))
        self.note(entry, found[:_MOST])

    def note(self, entry: int, mistakes: list[tuple[int, int, list[Move]]]) -> None:
        """Keeps what a game's first review found: a ply, what happened, and up to 7 answers."""
        notes = [join_fields(_NOTE, 0, 0, 1, 0)]  # a solved one, so that it is never empty
        for ply, kind, answers in mistakes:
            notes.append(join_fields(_NOTE, ply, kind, 0, len(answers)))
            notes += [pack_move(move) for move in answers]
        if not self.is_reviewed(entry):
            self._saves.put_table(entry + NOTES, notes)

    def unsolved(self) -> list[tuple[int, int, int]]:
        """The latest game's first: entry, ply, and what happened."""
        return [
            (entry, ply, kind)
            for entry in self._saves.finished()
            for _, ply, kind, _ in self._unsolved_in(entry)
        ]

    def answers(self, entry: int, ply: int) -> list[Move]:
        found = [answers for _, each, _, answers in self._unsolved_in(entry) if each == ply]
        return [unpack_move(word) for answers in found for word in answers]

    def solve(self, entry: int, ply: int) -> None:
        notes = self._saves.table(entry + NOTES)
        for at, each, kind, answers in self._unsolved_in(entry):
            if each == ply:
                notes[at] = join_fields(_NOTE, ply, kind, 1, len(answers))
                self._saves.put_table(entry + NOTES, notes)

    def _unsolved_in(self, entry: int) -> Iterator[tuple[int, int, int, list[int]]]:
        """Each one's place among a game's notes, its ply, what happened, and its answers."""
        notes, at = self._saves.table(entry + NOTES), 0
        while at < len(notes):
            ply, kind, solved, count = split_fields(_NOTE, notes[at])
            if not solved:
                yield at, ply, kind, notes[at + 1 : at + 1 + count]
            at += 1 + count
