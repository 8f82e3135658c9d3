"""The stored games: one in progress of each kind, and the latest that were finished."""

from micropython import const

from gyges_pocket.device.spare import SECTOR

from .match import Match
from .packing import pack_match, packed_size, unpack_match

if False:  # for the type checker
    from .journal import Change, Journal

SHELF = const(15)  # finished games
LONGEST = const(700)  # moves; a game that grows longer gives up its oldest, down to KEPT_MOVES
KEPT_MOVES = const(300)

# Keys in the journal. A game's key is its *entry* in the library.
IN_PROGRESS = const(32)  # + its kind
FINISHED = const(40)  # + a place on the shelf
_NOTES = const(16)  # + a finished game's key: what its review found

_FULL = const(3500)  # bytes of the sector that entries may take; the log needs the rest
_ROOM_FOR_A_GAME = const(560)  # 50 moves. With less, compact before a game and not in it.
_LONG_LOG = const(1700)  # bytes, beyond which reading it would hold up the title


def is_finished(entry: int) -> bool:
    return entry >= FINISHED


def notes_of(entry: int) -> int:
    return entry + _NOTES


class Library:
    def __init__(self, journal: "Journal") -> None:
        self._journal = journal

    def entries(self) -> "list[int]":
        """The games in progress and then the finished ones, each the latest first."""
        return self.in_progress() + self.finished()

    def in_progress(self) -> "list[int]":
        return self._between(IN_PROGRESS, FINISHED)

    def finished(self) -> "list[int]":
        return self._between(FINISHED, FINISHED + SHELF)

    def _between(self, first: int, end: int) -> "list[int]":
        return [key for key in reversed(self._journal.keys()) if first <= key < end]

    def has(self, kind: int) -> bool:
        """Whether a game of this kind is in progress, which a new one would replace."""
        return IN_PROGRESS + kind in self.in_progress()

    def open(self, entry: int, moves: bool = True) -> Match:
        """Raises GygesError if the game is damaged. Without its `moves` it opens far sooner."""
        return unpack_match(self._journal.get(entry), moves)

    def begin(self, match: Match) -> None:
        self.save(match)
        journal = self._journal
        if journal.room < max(_ROOM_FOR_A_GAME, SECTOR - journal.size - _LONG_LOG):
            journal.compact()

    def save(self, match: Match) -> None:
        """Keeps a game in progress, which becomes the last played."""
        self._journal.put(self._changes(match, False))

    def shelve(self, match: Match, along: "list[Change]") -> None:
        """Moves a game to the finished ones, and in the same write makes other changes."""
        self._journal.put(self._changes(match, True) + along)

    def drop(self, entry: int) -> None:
        self._journal.put(_removal(entry))

    def _changes(self, match: Match, finished: bool) -> "list[Change]":
        """To make room, the oldest finished games go first, and then this one's oldest moves."""
        journal, entry = self._journal, IN_PROGRESS + match.kind
        if match.game.length > LONGEST:
            match.game.shorten(KEPT_MOVES)
        excess = journal.size + packed_size(match) - len(journal.get(entry)) - _FULL
        shelf = self.finished() if finished or excess > 0 else []
        changes: list[Change] = []
        while shelf and (excess > 0 or len(shelf) + finished > SHELF):
            excess -= len(journal.get(shelf[-1]))
            changes += _removal(shelf.pop())
        if excess > 0:
            match.game.shorten(KEPT_MOVES)
        if finished:
            changes += _removal(entry)
            entry = min(key for key in range(FINISHED, FINISHED + SHELF) if key not in shelf)
        return changes + [(entry, pack_match(match))]


def _removal(entry: int) -> "list[Change]":
    return [(entry, ()), (notes_of(entry), ())] if is_finished(entry) else [(entry, ())]
