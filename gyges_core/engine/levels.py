"""The opponent's levels. docs/benchmarks.md has their strength and their time on the board."""

from collections import namedtuple

# sight: the percent chance of noticing a goal that takes 0, 1, 2... bounces; None misses nothing.
# noise: how far a move's score is blurred, in hundredths of a log-odds.
# moves: how many of its own moves it considers; as many threats again are added.
# width: how many replies it follows up; 0 stops at the reply.
# work:  the budget for looking beyond its own move. A unit is about 0.2 ms on the emulated Pico.
Level = namedtuple("Level", ("name", "sight", "noise", "moves", "width", "work"))

LEVELS = (
    Level("Child", (100, 30, 8, 2), 2400, 20, 0, 0),
    Level("Novice", (100, 85, 62, 42, 28), 1900, 20, 0, 0),
    Level("Casual", None, 1080, 20, 0, 0),
    Level("Keen", None, 490, 2, 0, 10000),
    Level("Club", None, 190, 120, 0, 44000),
    Level("Master", None, 150, 200, 30, 115000),
)
