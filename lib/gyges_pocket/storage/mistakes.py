"""The player's own mistakes, which a review finds and the puzzles set again.

A finished game's *notes* are a table. Each mistake is a number, followed by the moves that answer
it where the prover cannot judge one.
"""

from micropython import const

from .move_codes import pack_move, unpack_move
from .saves import NOTES

if False:  # for the type checker
    from collections.abc import Iterator

    from gyges_core.board import Move
    from gyges_core.coach.review import Review

    from .match import Match
    from .saves import Saves

# A move lost by force, missed a win, or only seems to have turned the game.
BLUNDERED, MISSED, TURNED = range(3)

_MOST = const(3)  # from one game
_PLY = const(0x3FF)  # a note is a ply, what happened there, and whether that has been solved
_KIND_SHIFT = const(10)
_KINDS = const(3)
_SOLVED = const(0x1000)
_ANSWERS_SHIFT = const(13)  # and how many moves follow it


class Mistakes:
    def __init__(self, saves: "Saves") -> None:
        self._saves = saves

    def is_reviewed(self, entry: int) -> bool:
        return bool(self._saves.table(entry + NOTES))

    def keep(self, entry: int, match: "Match", review: "Review") -> None:
        """Notes the player's turning point and latest missed wins."""
        turned = review.turning_point[0] if review.turning_point else -1
        found: list[tuple[int, int, list[Move]]] = []
        for ply in sorted(review.marks, key=lambda ply: (ply != turned, -ply)):
            if match.is_opponent((match.game.start.turn + ply) % 2):
                continue
            if review.missed_a_win(ply):
                found.append((ply, MISSED, []))
            elif ply == turned:
                found.append((ply, BLUNDERED if review.proved(ply) else TURNED, review.answers))
        self.note(entry, found[:_MOST])

    def note(self, entry: int, mistakes: "list[tuple[int, int, list[Move]]]") -> None:
        """Keeps what a game's first review found: a ply, what happened, and up to 7 answers."""
        notes = [_SOLVED]  # never empty
        for ply, kind, answers in mistakes:
            notes.append(ply | kind << _KIND_SHIFT | len(answers) << _ANSWERS_SHIFT)
            notes += [pack_move(move) for move in answers]
        if not self.is_reviewed(entry):
            self._saves.put_table(entry + NOTES, notes)

    def unsolved(self) -> "list[tuple[int, int, int]]":
        """The latest game's first: entry, ply, and what happened."""
        return [
            (entry, notes[at] & _PLY, notes[at] >> _KIND_SHIFT & _KINDS)
            for entry in self._saves.finished()
            for notes, at in self._unsolved_in(entry)
        ]

    def answers(self, entry: int, ply: int) -> "list[Move]":
        return [
            unpack_move(word)
            for notes, at in self._unsolved_in(entry)
            if notes[at] & _PLY == ply
            for word in notes[at + 1 : at + 1 + (notes[at] >> _ANSWERS_SHIFT)]
        ]

    def solve(self, entry: int, ply: int) -> None:
        for notes, at in self._unsolved_in(entry):
            if notes[at] & _PLY == ply:
                notes[at] |= _SOLVED
                self._saves.put_table(entry + NOTES, notes)

    def _unsolved_in(self, entry: int) -> "Iterator[tuple[list[int], int]]":
        """A game's notes, and the place of each that is unsolved."""
        notes, at = self._saves.table(entry + NOTES), 0
        while at < len(notes):
            if not notes[at] & _SOLVED:
                yield notes, at
            at += 1 + (notes[at] >> _ANSWERS_SHIFT)
