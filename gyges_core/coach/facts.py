"""The form of the coach's answers. They hold facts; english.py has a sentence for each."""

from collections import namedtuple

# `reason` names a fact, and `detail` is a number that goes with some: how many bounces a goal
# takes, or whether the goal that is spoken of would win the game. `shows` lists moves to play out
# in order, each as (position, move, caption), where a caption also names a fact.
Verdict = namedtuple("Verdict", ("kind", "move", "reason", "detail", "shows"))

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.position import Position

    Show = tuple[Position, Move, str]

# The kinds of verdict.
CALM = 1  # nothing is forced
THREAT = 2  # the other side has one, or the move stops it
CHANCE = 3  # the mover can score, now or in two
LOST = 4  # every move loses within two
MISTAKE = 5
MISSED_WIN = 6
TURNING_POINT = 7
