"""Thinking on the player's time: guess their move, and start on the answer."""

from gyges_core.board import scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gyges_core.game import Game
    from gyges_core.opponent import Thought
    from gyges_core.position import Position

_GUESSING_LEVEL = 5


class Ponder:
    def __init__(self, game: "Game", level: float, seed: int) -> None:
        self._expected: Position | None = None
        self._thought: Thought | None = None
        self.steps = self._think(game, level, seed)

    def _think(self, game: "Game", level: float, seed: int) -> "Iterator[None]":
        from gyges_core.opponent import Thought

        position = game.position
        guess = Thought(position, _GUESSING_LEVEL)
        yield from guess.steps
        move = guess.move
        del guess  # there is room for only one search
        if not scores(move):
            self._expected = position.after(move)
            self._thought = Thought(self._expected, level, seed, game.occurrences)
            for _ in self._thought.steps:  # `yield from` would close them with this generator
                yield

    def thought_about(self, position: "Position") -> "Thought | None":
        """The thought under way, if the guess was right."""
        return self._thought if position == self._expected else None
