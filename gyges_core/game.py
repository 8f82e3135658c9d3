"""A game: a start, the moves played from it, and how it ended."""

from binascii import crc32

from .board import DRAW, IllegalError, Move, pack, unpack
from .position import Position


def _fingerprint(position: Position) -> int:
    return crc32(position.key()) & 0xFFFFFFF


class Game:
    """Holds a few bytes a move. Undone moves can be redone until another is pushed."""

    def __init__(self, start: Position) -> None:
        start.validate()
        self.start = start
        self.position = start
        self.ply = 0  # moves played to reach `position`
        self.resigned: int | None = None
        self._moves: list[int] = []  # packed, under the rings of the piece that moved
        self._seen = {_fingerprint(start): 1}  # counts the positions up to this one

    @property
    def length(self) -> int:
        """The number of moves, undone ones included."""
        return len(self._moves)

    def copy(self) -> "Game":
        other = Game(self.start)
        other.position, other.ply, other.resigned = self.position, self.ply, self.resigned
        other._moves, other._seen = self._moves[:], self._seen.copy()
        return other

    def move_at(self, ply: int) -> Move:
        return unpack(self._moves[ply])

    def outcome(self) -> "int | None":
        """SOUTH or NORTH for the winner, DRAW, or None while the game goes on."""
        if self.resigned is not None:
            return 1 - self.resigned
        position = self.position
        if self._seen[_fingerprint(position)] >= 3 and self.occurrences(position) >= 3:
            return DRAW
        return position.winner

    def occurrences(self, position: Position) -> int:
        """How often `position` has stood on the board so far."""
        fingerprint = _fingerprint(position)
        alike = self._seen.get(fingerprint, 0)
        earlier, ply, count = self.position, self.ply, 0
        while alike:  # two positions can share a fingerprint, so go back and look
            if _fingerprint(earlier) == fingerprint:
                alike -= 1
                count += earlier == position
            if alike:
                ply -= 1
                earlier = self._before(earlier, ply)
        return count

    def push(self, move: Move) -> None:
        """Plays a move, or raises IllegalError and changes nothing."""
        if self.outcome() is not None:
            raise IllegalError("the game is over")
        self.position.check(move)
        self.push_trusted(move)

    def push_trusted(self, move: Move) -> None:
        """Plays a move that is known to be legal."""
        del self._moves[self.ply :]
        self._moves.append(self.position.rings(move.start) << 18 | pack(move))
        self.redo()

    def resign(self, side: int) -> None:
        if self.outcome() is not None:
            raise IllegalError("the game is over")
        self.resigned = side

    def undo(self) -> None:
        """Takes back the last move, and any resignation after it."""
        if not self.ply:
            raise IllegalError("there is no move to undo")
        self._count(self.position, -1)
        self.ply -= 1
        self.position = self._before(self.position, self.ply)
        self.resigned = None

    def redo(self) -> None:
        if self.ply == self.length:
            raise IllegalError("there is no move to redo")
        self.position = self.position.after(self.move_at(self.ply))
        self.ply += 1
        self._count(self.position, 1)
        self.resigned = None

    def seek(self, ply: int) -> None:
        """Undoes or redoes until `ply` moves stand played."""
        if not 0 <= ply <= self.length:
            raise IllegalError(f"the game has {self.length} moves, not {ply}")
        while self.ply > ply:
            self.undo()
        while self.ply < ply:
            self.redo()

    def previous(self) -> Position:
        """The position before the last move."""
        return self._before(self.position, self.ply - 1)

    def shorten(self, keep: int) -> None:
        """Keeps at most `keep` moves, giving up the oldest first."""
        oldest = min(self.ply, max(0, self.length - keep))
        for ply in range(oldest):
            self._count(self.start, -1)
            self.start = self.start.after(self.move_at(ply))
        del self._moves[oldest + keep :]
        del self._moves[:oldest]
        self.ply -= oldest

    def _count(self, position: Position, change: int) -> None:
        fingerprint = _fingerprint(position)
        count = self._seen.pop(fingerprint, 0) + change
        if count:
            self._seen[fingerprint] = count

    def _before(self, position: Position, ply: int) -> Position:
        return position.before(self.move_at(ply), self._moves[ply] >> 18)
