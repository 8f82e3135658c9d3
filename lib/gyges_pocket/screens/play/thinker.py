"""The opponent in one game. On the player's time it guesses their move, and starts to answer."""

from micropython import const

from gyges_core.board import scores
from gyges_core.levels import HIGHEST
from gyges_core.opponent import Thought

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.screens.worker import Steps, Worker
    from gyges_pocket.storage.match import Match

__all__ = ("Thinker",)

_GUESSING_LEVEL = const(5)

# Free bytes for a search, or for a plain copy to compile the player's turn, and a margin.
_ROOM = const(33_000)


class Thinker:
    def __init__(self, app: "App", match: "Match") -> None:
        self._device, self._match = app.device, match
        self._ahead: Thought | None = None  # the guess, and then the answer to it
        self._expected: Position | None = None  # after the guess

    def thinking(self, screen: "Worker") -> "Steps[Move]":
        """Finds the opponent's move. If the guess was right, that is already under way."""
        position = self._match.game.position
        thought = self._ahead if position == self._expected else None
        self._ahead = self._expected = None
        thought = thought or self._about(position)
        for wait in screen.working(thought.steps):
            screen.progress = thought.progress
            yield wait
            if screen.hurried:
                thought.hurry()
        return thought.move

    def ponder(self) -> bool:
        """Takes one step on the player's time. False once there is nothing more to do."""
        position = self._match.game.position
        if not self._ahead:
            if self._match.level < HIGHEST or not self.has_room():
                return False
            self._ahead = Thought(position, _GUESSING_LEVEL)
        for _ in self._ahead.steps:
            return True
        if self._expected or scores(self._ahead.move):
            return False
        self._expected = position.after(self._ahead.move)
        self._ahead = self._about(self._expected)
        return True

    def has_room(self) -> bool:
        """Whether it can stay in memory on the player's time, or think then."""
        return self._device.firmware.has_room(_ROOM)

    def _about(self, position: "Position") -> Thought:
        match = self._match
        return Thought(position, match.level / 10, self._device.entropy(), match.game.occurrences)
