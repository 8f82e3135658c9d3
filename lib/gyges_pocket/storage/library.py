"""The stored games: one in progress of each kind, and the latest that were finished."""

from micropython import const

from gyges_pocket.modules import Borrowed

from .journal import SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .journal import Changes, Journal
    from .match import Match

# The kinds of game. A study comes from the editor or a review, and counts for nothing.
OPPONENT_GAME, FRIENDS_GAME, STUDY = range(3)

SHELF = const(15)  # finished games
LONGEST = const(700)  # moves; a game that grows longer gives up its oldest, down to KEPT_MOVES
KEPT_MOVES = const(300)

# Keys in the journal. A game's key is its *entry* in the library.
IN_PROGRESS = const(32)  # + its kind
FINISHED = const(40)  # + a place on the shelf
_NOTES = const(16)  # + a finished game's key: what its review found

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

    def open(self, entry: int, moves: bool = True) -> "Match":
        """Raises GygesError if the game is damaged. Without its `moves` it opens far sooner."""
        with Borrowed():
            from .packing import unpack_match

            return unpack_match(self._journal.get(entry), moves)

    def begin(self, match: "Match") -> None:
        self.save(match)
        journal = self._journal
        if journal.room < max(_ROOM_FOR_A_GAME, SIZE - journal.size - _LONG_LOG):
            journal.compact()

    def save(self, match: "Match") -> None:
        """Keeps a game in progress, which becomes the last played."""
        self._put(match, False, ())

    def shelve(self, match: "Match", along: "Changes" = ()) -> None:
        """Moves a game to the finished ones, and in the same write makes other changes."""
        self._put(match, True, along)

    def drop(self, entry: int) -> None:
        notes = [(notes_of(entry), b"")] if is_finished(entry) else []
        self._journal.put([(entry, b"")] + notes)

    def _put(self, match: "Match", finished: bool, along: "Changes") -> None:
        with Borrowed():
            from .shelving import changes_for

            self._journal.put(changes_for(self, self._journal, match, finished) + list(along))
