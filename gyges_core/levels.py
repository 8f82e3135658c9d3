"""The opponent's levels. docs/opponent.md has their strength and their time on the board."""

from collections import namedtuple

# sight: the percent chance of noticing a goal that takes 0, 1, 2... bounces; None misses nothing.
# noise: how far a move's score is blurred, in hundredths of a log-odds.
# work:  the budget for looking beyond one move. A unit is about 0.13 ms on the Pico.
# width: how many replies to a move are followed up.
Level = namedtuple("Level", ("name", "sight", "noise", "work", "width"))

LEVELS = (
    Level("Child", (100, 90, 55, 30, 15), 400, 0, 0),
    Level("Novice", (100, 100, 95, 85, 70), 300, 0, 0),
    Level("Casual", None, 200, 0, 0),
    Level("Keen", None, 10, 13000, 8),
    Level("Club", None, 10, 44000, 20),
    Level("Master", None, 10, 150000, 100),
)
