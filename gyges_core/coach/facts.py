"""The form of the coach's answers: facts, for which the caller has the words."""

from __future__ import annotations

from array import array
from collections import namedtuple

from gyges_core.board import DRAW
from gyges_core.game import REPETITION

if False:  # for the type checker
    from typing import Any

    from gyges_core.board import Move
    from gyges_core.game import Game
    from gyges_core.position import Position

    Show = tuple[Position, Any, str]  # a Move, or a list of squares

# `reason` names a fact about `move`. `detail` is a number that goes with some: a goal's bounces,
# a piece's rings, or whether the goal that is spoken of would win the game. `shows` is the
# evidence, in order. Each is a position, a move to play there or a route to draw, and a caption.
Verdict = namedtuple("Verdict", ("kind", "move", "reason", "detail", "shows"))

# The kinds of verdict.
CALM = 1  # nothing is forced
THREAT = 2  # the other side has one, or the move stops it
CHANCE = 3  # the mover can score, now or in two
LOST = 4  # every move loses within two
MISTAKE = 5
MISSED_WIN = 6
TURNING_POINT = 7

UNKNOWN = 127  # in place of a worth


class Review:
    """What is known so far of a game, up to its present move. review.py and survey.py add to it.

    A ply counts from 0 and names the position before its move.
    """

    def __init__(self, game: Game) -> None:
        outcome = game.outcome()
        self.game, self.length = game, game.ply
        self.loser = None if outcome is None or outcome == DRAW else 1 - outcome
        self.repeated = game.reason() == REPETITION
        self.cursor = game.ply, game.position  # the last that was looked at

        self.facts = bytearray(game.ply)  # the kind that is proved of each move, or 0
        self.wins = bytearray(game.ply + 1)  # whether each position has one, once that is known
        self.marks: dict[int, int] = {}  # a kind of verdict, for some plies
        self.better: dict[int, Move] = {}  # for those, as it is found

        self.worths = array("b", bytes([UNKNOWN]) * (game.ply + 1))  # South's standing, -100 to 100
        self.seeking = self.loser is not None  # the turning point
        self.turning_point: tuple[int, Move] | None = None
        self.answers: list[Move] = []  # its better move; without a proof, also others as good
        self.progress = 0

    def missed_a_win(self, ply: int) -> bool:
        """Whether the mark at `ply` is for that, as a turning point's may be."""
        return ply in self.marks and self.facts[ply] == MISSED_WIN

    def proved(self, ply: int) -> bool:
        """Whether there is a mark at `ply` that rests on a proof."""
        return ply in self.marks and self.facts[ply] in (MISTAKE, MISSED_WIN)
