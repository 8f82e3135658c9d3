"""The form of the coach's answers. The wording, which is far larger, loads only when wanted."""

from collections import namedtuple

# `shows` lists (position, move, caption) to play out in order. No text is over 48 characters.
Verdict = namedtuple("Verdict", ("kind", "move", "words", "shows"))

CALM = 1  # nothing is forced
THREAT = 2  # the other side has one, or the move stops it
CHANCE = 3  # the mover can score, now or in two
LOST = 4  # every move loses within two
MISTAKE = 5
MISSED_WIN = 6
TURNING_POINT = 7
