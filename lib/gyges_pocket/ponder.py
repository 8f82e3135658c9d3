"""Thinking on the player's time: guess their move, and start on the answer."""

from gyges_core.board import scores
from gyges_core.game import Game
from gyges_core.opponent import Thought
from gyges_core.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ui.screen import Task

QUIET = 1500  # milliseconds after a press before thinking goes on, so the cursor stays quick

_GUESSING_LEVEL = 5


class Ponder:
    def __init__(self, game: Game, level: int, seed: int) -> None:
        self._expected: Position | None = None
        self._thought: Thought | None = None
        self.task = self._think(game, level, seed)

    def _think(self, game: Game, level: int, seed: int) -> "Task":
        position = game.position
        yield QUIET
        self._thought = Thought(position, _GUESSING_LEVEL)
        for _ in self._thought.steps:
            yield None
        if not scores(self._thought.move):
            self._expected = position.after(self._thought.move)
            self._thought = Thought(self._expected, level, seed, game.occurrences)
            for _ in self._thought.steps:  # `yield from` would close them with this task
                yield None

    def thought_about(self, position: Position) -> "Thought | None":
        """The thought under way, if the guess was right."""
        return self._thought if position == self._expected else None
