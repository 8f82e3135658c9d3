"""The form of the coach's answers. They hold facts; english.py has a sentence for each."""

from collections import namedtuple

# `reason` names a fact about `move`. `detail` is a number that goes with some: a goal's bounces,
# a piece's rings, or whether the goal that is spoken of would win the game. `shows` is the
# evidence, in order. Each is a position, a move to play there or a route to draw, and a caption.
Verdict = namedtuple("Verdict", ("kind", "move", "reason", "detail", "shows"))

if False:  # for the type checker
    from typing import Any

    from gyges_core.position import Position

    Show = tuple[Position, Any, str]  # a Move, or a list of squares

# The kinds of verdict.
CALM = 1  # nothing is forced
THREAT = 2  # the other side has one, or the move stops it
CHANCE = 3  # the mover can score, now or in two
LOST = 4  # every move loses within two
MISTAKE = 5
MISSED_WIN = 6
TURNING_POINT = 7
