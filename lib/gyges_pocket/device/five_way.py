"""The buttons of a handheld that has only five switches, so that a long press of A is B."""

from __future__ import annotations

from micropython import const

from .buttons import A, B, Buttons
from .firmware import since

_LONG = const(450)  # milliseconds


class FiveWay(Buttons):
    """A counts when it is let go. B counts as soon as the press is long, and is then held."""

    is_five_way = True
    _began: int | None = None  # when A went down, until that has become a press
    _was_long = False

    def poll(self, now: int) -> int | None:
        self._down_at[B] = now  # it has no switch that could be stuck
        button = super().poll(now)
        if button == A:
            return B if self._was_long else A
        began, ticks = self._began, self._firmware.supervisor.ticks_ms  # `now` may be before it
        if button is None and began is not None and since(began, ticks()) >= _LONG:
            self._began = None
            super()._change(B, True, now)
            return B
        return button

    def _change(self, button: int, down: bool, now: int) -> bool:
        """The scanner's own times count, since the game may have been busy all through a press."""
        pressed = super()._change(button, down, now)
        if button != A:
            return pressed
        began, when = self._began, now if self.found else self._event.timestamp
        if pressed:
            self._began = when
        elif not down:
            self._began = None
            super()._change(B, False, now)
            self._was_long = began is not None and since(began, when) >= _LONG
        return not down and began is not None

    def discard(self) -> None:
        super().discard()
        self._began = None
