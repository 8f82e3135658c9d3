"""A game on the handheld: who plays it, how it was set up, and its clocks."""

from __future__ import annotations

from gyges_core.board import NORTH
from gyges_core.game import Game

if False:  # for the type checker
    from gyges_core.position import Position
    from gyges_core.setups import Placement

# The kinds of game. A study comes from the editor or a review, and counts for nothing.
OPPONENT_GAME, FRIENDS_GAME, STUDY = range(3)
PRESET, RANDOM, IN_TURN, ALTERNATING = range(4)  # the ways to set up


class Match:
    """`level` is in tenths, or 0 for two players. Against the opponent, the player is South."""

    def __init__(
        self, opening: Position, level: int = 0, kind: int | None = None, setup: int = PRESET
    ) -> None:
        self.opening = opening  # still known after a long game is shortened
        self.game = Game(opening)
        self.level = level
        self.kind = (OPPONENT_GAME if level else FRIENDS_GAME) if kind is None else kind
        self.setup = setup
        self.placed: bytes | None = None  # while the rows are being placed: a square, rings, ...
        self.even = False  # the level fits the player's rating
        self.helped = False  # by a hint, an undo or the coach
        self.staked = False  # it was rated until then, so it can still lose points
        self.counts = self.kind == OPPONENT_GAME  # in the results
        self.warned = 0  # between friends, a bit for each side that has the coach
        self.emblems = [0, 0]  # between friends, what each side plays as
        self.result: int | None = None  # the outcome, once the game is on the shelf
        self.set_clock(0, 0)

    def set_clock(self, minutes: int, increment: int) -> None:
        self.minutes, self.increment = minutes, increment  # the increment is in seconds
        self.left = [minutes * 60_000] * 2  # each side's milliseconds

    @property
    def rated(self) -> bool:
        return self.counts and not self.helped

    def is_opponent(self, side: int) -> bool:
        return bool(self.level) and side == NORTH

    def is_players(self, ply: int) -> bool:
        """Whether the move at `ply` is a player's, and not the opponent's."""
        return not self.is_opponent((self.game.start.turn + ply) % 2)

    def placement(self) -> Placement:
        """Of the pieces `placed` so far. Raises IllegalError if they could not have been."""
        from gyges_core.setups import Placement

        opening, placed = self.opening, self.placed or b""
        placement = Placement(opening.turn, opening.rules, alternating=self.setup == ALTERNATING)
        for at in range(0, len(placed), 2):
            placement.place(placed[at], placed[at + 1])
        return placement

    def keep(self, placement: Placement) -> None:
        """Once every piece has been placed, the game begins."""
        self.placed = b"".join([bytes((at, placement.cells[at])) for at in placement.placed])
        if placement.done:
            self.opening = placement.position()
            self.game, self.placed = Game(self.opening), None
