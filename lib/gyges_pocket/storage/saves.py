"""All that outlives the power switch: settings, results, progress and the game."""

from .journal import FINISH, GAME, VALUE, Journal, join, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .match import Match

# Numbered values, each 0 until it is set. The numbers are part of the save format.
(
    NO_GAME,
    WELCOMED,
    BRIGHTNESS,
    MUTED,
    WARNINGS,
    KEEP_STILL,
    OPPONENT,
    RULES,
    SETUP,
    SOUTH_ROW,
    NORTH_ROW,
    FIRST,
) = range(12)
RESULTS = 24  # + (level - 1) * 3 + outcome: the player's wins, losses and draws
LESSONS = 48  # a bit for each lesson done, 14 to a value
PUZZLES = 56  # likewise

KEPT_MOVES = 300  # of a game that has filled the sector
_CHECKED = 200  # bytes of the latest moves meet the rules again; older ones rest on the checksum
_LARGEST = 16383
_ROOM_FOR_A_GAME = 900  # bytes: 145 moves. With less left, compact before a game and not in it.


class Saves:
    """Every change is in nvm by the time that its method returns."""

    def __init__(self, nvm: "Any") -> None:
        self._journal = Journal(nvm)
        self._values = [0] * 128
        self._match: Match | None = None
        self._unplayed = bytearray()  # the game's records, each after its kind and length
        self.unfinished = False
        for kind, payload in self._journal.read():
            if kind == VALUE:
                self._values[payload[0]] = join(payload, 1)
                if payload[0] == NO_GAME:
                    self._forget_game()
                continue
            if kind == GAME:
                self._forget_game()
            elif kind == FINISH:
                self._tally(payload[0])
            self._unplayed.extend(bytes((kind, len(payload))) + payload)
            self.unfinished = kind != FINISH
        self.damaged = self._journal.damaged
        if self.damaged:
            self._forget_game()

    def get(self, number: int) -> int:
        return self._values[number]

    def set(self, number: int, value: int) -> None:
        if value != self._values[number]:
            self._values[number] = value
            self._write(VALUE, bytes((number,)) + split(value))

    def is_done(self, table: int, index: int) -> bool:
        return bool(self._values[table + index // 14] >> index % 14 & 1)

    def mark_done(self, table: int, index: int) -> None:
        number = table + index // 14
        self.set(number, self._values[number] | 1 << index % 14)

    @property
    def has_game(self) -> bool:
        return bool(self._match or self._unplayed)

    def match(self) -> "Match | None":
        """The saved game. It is replayed when first asked for."""
        if self._unplayed:
            self._replay()
        return self._match

    def _replay(self) -> None:
        from gyges_core.board import GygesError  # the title appears sooner without the rules

        from .match import Match

        data, at = self._unplayed, 0
        self._unplayed = bytearray()
        try:
            while at < len(data):
                kind, end = data[at], at + 2 + data[at + 1]
                payload, at = bytes(data[at + 2 : end]), end
                if kind == GAME:
                    self._match = Match(payload)
                elif self._match:
                    self._match.apply(kind, payload, len(data) - at > _CHECKED)
        except GygesError:
            self._forget_game()

    def begin(self, payload: bytes) -> "Match":
        """Starts a game, in place of the saved one."""
        from .match import Match

        match = Match(payload)
        self._forget_game()
        self._match, self.unfinished = match, True
        if self._journal.room < _ROOM_FOR_A_GAME:
            self.compact()
        else:
            self._write(GAME, payload)
        return match

    def play(self, kind: int, payload: bytes) -> None:
        """Changes the game as a PLACE, MOVE, SEEK or RESIGN record says, or raises IllegalError."""
        match = self.match()
        if match:
            match.apply(kind, payload)
            self.unfinished = not match.finished
            self._write(kind, payload)

    def finish(self) -> None:
        """Records that the game has ended. Only its first result counts."""
        match = self.match()
        outcome = match.game.outcome() if match else None
        if match and outcome is not None and not match.finished:
            counts = match.level and match.rated and not match.tallied
            number = RESULTS + (match.level - 1) * 3 + outcome if counts else 0
            self._tally(number)
            self.play(FINISH, bytes((number,)))

    def drop_game(self) -> None:
        self._forget_game()
        self._write(VALUE, bytes((NO_GAME, 0, 0)))

    def compact(self) -> None:
        match = self.match()
        if match:
            match.game.shorten(KEPT_MOVES)
        self._journal.rewrite(self._records())

    def _records(self) -> "Iterator[tuple[int, bytes]]":
        for number, value in enumerate(self._values):
            if value:
                yield VALUE, bytes((number,)) + split(value)
        if self._match:
            yield from self._match.records()

    def _write(self, kind: int, payload: bytes) -> None:
        if not self._journal.append(kind, payload):
            self.compact()

    def _tally(self, number: int) -> None:
        if number:
            self._values[number] = min(_LARGEST, self._values[number] + 1)

    def _forget_game(self) -> None:
        self._match, self._unplayed, self.unfinished = None, bytearray(), False
