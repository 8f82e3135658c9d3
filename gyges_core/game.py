"""A game: a start, the moves played from it, and how it ended."""

from __future__ import annotations

from binascii import crc32

from .board import DRAW, NORTH, SOUTH, IllegalError, Move, const, pack, unpack
from .position import Position

# Why a game is over.
GOAL = 1
REPETITION = 2
RESIGNATION = 3
AGREEMENT = 4
TIME = 5

# A move is kept as three bytes, and then three for the fingerprint of the position before it.
_SIZE = const(6)
_RINGS_SHIFT = const(18)  # above the packed move: those of the piece that moved
_PAGE = const(32)  # moves in one bytearray, so that a long game needs no large block of memory


def _fingerprint(position: Position) -> bytes:
    return (crc32(position.cells, position.turn) & 0xFFFFFF).to_bytes(3, "big")


class Game:
    """Holds six bytes a move. Undone moves can be redone until another is pushed."""

    def __init__(self, start: Position) -> None:
        start.validate()
        self.start = self.position = start
        self.ply = 0  # moves played to reach `position`
        self.earlier = 0  # moves played before `start`
        self._ending: tuple[int, int] | None = None  # an outcome and reason that no move made
        self.length = 0  # the number of moves, undone ones included
        self._pages: list[bytearray] = []

    @property
    def resigned(self) -> int | None:
        ending = self._ending
        return 1 - ending[0] if ending and ending[1] == RESIGNATION else None

    def copy(self) -> Game:
        other = Game(self.start)
        other.position, other.ply, other.earlier = self.position, self.ply, self.earlier
        other._ending, other.length = self._ending, self.length
        other._pages = [page[:] for page in self._pages]
        return other

    def move_at(self, ply: int) -> Move:
        return unpack(self._code(ply))

    def outcome(self) -> int | None:
        """SOUTH or NORTH for the winner, DRAW, or None while the game goes on."""
        if self._ending:
            return self._ending[0]
        mark = _fingerprint(self.position)
        alike = sum([page.count(mark) for page in self._pages])
        if alike >= 2 and self.occurrences(self.position) >= 3:
            return DRAW
        return self.position.winner

    def reason(self) -> int | None:
        """Why the game is over, if it is."""
        if self._ending:
            return self._ending[1]
        outcome = self.outcome()
        return None if outcome is None else REPETITION if outcome == DRAW else GOAL

    def occurrences(self, position: Position) -> int:
        """How often `position` has stood on the board so far."""
        mark, first = _fingerprint(position), 0
        for page in self._pages:
            at = page.find(mark)
            first += (len(page) if at < 0 else at) // _SIZE
            if at >= 0:
                break
        # Two positions can share a fingerprint, so go back to the first that has it, and look.
        earlier = self.position
        count = int(earlier.cells == position.cells and earlier == position)
        for ply in range(self.ply - 1, first - 1, -1):
            earlier = self.before(earlier, ply)
            count += earlier.cells == position.cells and earlier == position
        return count

    def push(self, move: Move) -> None:
        """Plays a move, or raises IllegalError and changes nothing."""
        self._check_open()
        self.position.check(move)
        self.push_trusted(move)

    def push_trusted(self, move: Move) -> None:
        """Plays a move that is known to be legal."""
        code = self.position.rings(move.start) << _RINGS_SHIFT | pack(move)
        self._end_with(self.ply, code.to_bytes(3, "big") + _fingerprint(self.position))
        self._advance(move)

    def resign(self, side: int) -> None:
        self._lose(side, RESIGNATION)

    def lose_on_time(self, side: int) -> None:
        self._lose(side, TIME)

    def agree_draw(self) -> None:
        self._check_open()
        self._ending = DRAW, AGREEMENT

    def resume(self) -> None:
        """Takes back a resignation, an agreed draw or a loss on time, as undo and redo also do."""
        self._ending = None

    def undo(self) -> None:
        if not self.ply:
            raise IllegalError("there is no move to undo")
        self.position = self.previous()
        self.ply -= 1
        self._ending = None

    def redo(self) -> None:
        if self.ply == self.length:
            raise IllegalError("there is no move to redo")
        self._advance(self.move_at(self.ply))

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
        return self.before(self.position, self.ply - 1)

    def before(self, position: Position, ply: int) -> Position:
        """The position before move `ply`, given the one after it."""
        code = self._code(ply)
        return position.before(unpack(code), code >> _RINGS_SHIFT)

    def shorten(self, keep: int) -> None:
        """Keeps at most `keep` moves, giving up the oldest first."""
        first = min(self.ply, max(0, self.length - keep))
        for ply in range(first):
            self.start = self.start.after(self.move_at(ply))
        pages, kept = self._pages, range(first, min(self.length, first + keep))
        self._pages, self.length = [], 0
        for ply in kept:
            at = ply % _PAGE * _SIZE
            self._end_with(ply - first, pages[ply // _PAGE][at : at + _SIZE])
        self.ply -= first
        self.earlier += first

    def _code(self, ply: int) -> int:
        page, at = self._pages[ply // _PAGE], ply % _PAGE * _SIZE
        return page[at] << 16 | page[at + 1] << 8 | page[at + 2]

    def _end_with(self, ply: int, kept: bytes | bytearray) -> None:
        """Stores the move at `ply`, in place of any from there on."""
        pages, self.length = self._pages, ply + 1
        while len(pages) * _PAGE >= ply + _PAGE:
            pages.pop()
        if not ply % _PAGE:
            pages.append(bytearray())
        pages[-1][ply % _PAGE * _SIZE :] = kept

    def _advance(self, move: Move) -> None:
        self.position = self.position.after(move)
        self.ply += 1
        self._ending = None

    def _check_open(self) -> None:
        if self.outcome() is not None:
            raise IllegalError("the game is over")

    def _lose(self, side: int, reason: int) -> None:
        if side not in (SOUTH, NORTH):
            raise IllegalError(f"a side is SOUTH or NORTH, not {side}")
        self._check_open()
        self._ending = 1 - side, reason
