"""The two clocks of a game between friends."""

from micropython import const

from gyges_core.board import NORTH, SOUTH
from gyges_pocket.device.firmware import since
from gyges_pocket.storage import library
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match

__all__ = ("Clock",)

_SAVE_EVERY = const(15_000)  # milliseconds; the most that switching off gives back


def _reading(milliseconds: int) -> str:
    minutes, seconds = divmod(min(5999, (milliseconds + 999) // 1000), 60)
    if minutes < 10:
        return f"{minutes}:{seconds:02}"
    return words("clock.many_minutes", minutes=minutes, seconds=f"{seconds:02}")


class Clock:
    def __init__(self, app: "App", match: "Match") -> None:
        self._app, self._match = app, match
        self._initials = [name_of(match, side)[0] for side in (SOUTH, NORTH)]
        self._side: int | None = None  # whose clock is running
        self._read_at = self._unsaved = 0

    def run(self, side: int) -> None:
        self._charge()
        self._side = side
        if self._unsaved >= _SAVE_EVERY:
            self._save()

    def pause(self) -> None:
        if self._side is not None:
            self._charge()
            self._side = None
            self._save()

    def end_turn(self, side: int) -> None:
        """The times are then saved with the move."""
        self._charge()
        if self._side is not None:
            self._match.left[side] += 1000 * self._match.increment
        self._side = None

    def readings(self) -> "list[tuple[str, str]]":
        return list(zip(self._initials, map(_reading, self._match.left)))

    def _charge(self) -> None:
        now, left = self._app.device.now(), self._match.left
        if self._side is not None:
            spent = since(self._read_at, now)
            left[self._side] = max(0, left[self._side] - spent)
            self._unsaved += spent
        self._read_at = now

    def _save(self) -> None:
        self._unsaved = 0
        library.save(self._app.saves, self._match)
