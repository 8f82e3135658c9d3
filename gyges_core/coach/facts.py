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
DOUBTFUL = 7  # it seems to have lost much, though nothing is proved

# What a move is worth to the side that makes it. `turns` is proved: it forces a goal in so many
# moves, or if negative it allows one in so many, or with 0 neither is known. `standing` is from
# -90 to 90, or ±100 if that goal ends the game.
Option = namedtuple("Option", ("move", "turns", "standing"))

UNKNOWN = 127  # in place of a standing


class Review:
    """What is known so far of a game, up to its present move. review.py adds to it, from the end.

    A ply counts from 0 and names the position before its move.
    """

    def __init__(self, game: Game, *, exact: bool = False) -> None:
        """An `exact` one misses no win in three, and takes a PC's time."""
        outcome = game.outcome()
        self.game, self.length, self.exact = game, game.ply, exact
        self.loser = None if outcome is None or outcome == DRAW else 1 - outcome
        self.repeated = game.reason() == REPETITION
        self.cursor = game.ply, game.position  # the last that was looked at

        self.left = game.ply + 1  # the positions that have yet to be judged
        self.progress = 0  # percent
        self.standings = array("b", bytes([UNKNOWN]) * self.left)  # South's
        self.turns = array("b", bytes(self.left))  # of the mover's best option
        self.marks: dict[int, int] = {}  # a kind of verdict, for some plies
        self.better: dict[int, Move] = {}  # for those, and for any quicker win or slower loss

        self.seeking = self.loser is not None  # the loser is lost in all that have been judged
        self.turning_point: int | None = None
