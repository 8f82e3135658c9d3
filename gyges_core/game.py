"""A game: a start, the moves played from it, and how it ended."""

from binascii import crc32

from .board import DRAW, IllegalError, Move, pack, unpack
from .position import Position


def _fingerprint(position: Position) -> int:
    return crc32(position.key()) & 0xFFFFFFF


class Game:
    """Holds two small ints a move. Undone moves can be redone until another is pushed."""

    def __init__(self, start: Position) -> None:
        start.validate()
        self.start = start
        self.position = start
        self.ply = 0  # moves played to reach `position`
        self.resigned: int | None = None
        self._moves: list[int] = []  # packed, under the rings of the piece that moved
        self._fingerprints = [_fingerprint(start)]  # of each position up to this one

    @property
    def length(self) -> int:
        """The number of moves, undone ones included."""
        return len(self._moves)

    def move_at(self, ply: int) -> Move:
        return unpack(self._moves[ply])

    def outcome(self) -> "int | None":
        """SOUTH or NORTH for the winner, DRAW, or None while the game goes on."""
        if self.resigned is not None:
            return 1 - self.resigned
        if self._fingerprints.count(self._fingerprints[-1]) >= 3:  # noqa: SIM102
            if self.occurrences(self.position) >= 3:
                return DRAW
        return self.position.winner

    def occurrences(self, position: Position) -> int:
        """How often `position` has stood on the board so far."""
        fingerprint = _fingerprint(position)
        if fingerprint not in self._fingerprints:
            return 0
        earlier = self.position
        count = int(earlier == position)
        for ply in range(self.ply - 1, self._fingerprints.index(fingerprint) - 1, -1):
            earlier = self._before(earlier, ply)
            count += earlier == position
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
        self.ply -= 1
        self.position = self._before(self.position, self.ply)
        self._fingerprints.pop()
        self.resigned = None

    def redo(self) -> None:
        if self.ply == self.length:
            raise IllegalError("there is no move to redo")
        self.position = self.position.after(self.move_at(self.ply))
        self.ply += 1
        self._fingerprints.append(_fingerprint(self.position))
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

    def shorten(self, keep: int) -> int:
        """Keeps at most `keep` moves, giving up the oldest first. Returns how many of those."""
        oldest = min(self.ply, max(0, self.length - keep))
        for ply in range(oldest):
            self.start = self.start.after(self.move_at(ply))
        del self._moves[oldest + keep :]
        del self._moves[:oldest]
        del self._fingerprints[:oldest]
        self.ply -= oldest
        return oldest

    def _before(self, position: Position, ply: int) -> Position:
        return position.before(self.move_at(ply), self._moves[ply] >> 18)
