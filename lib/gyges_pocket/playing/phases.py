"""The phases of a game on the screen, and what A does in each. B pauses in the first three."""

from micropython import const

CHOOSING = const(0)  # lifts a piece, and puts it down
THINKING = const(1)  # has the opponent move now
SHOWING = const(2)  # skips a move in motion
WAITING = const(3)  # nothing, while a move is checked or a result is saved and printed
OVER = const(4)  # leaves the last board

QUIET = const(1500)  # milliseconds after a press before pondering goes on, so the cursor is quick
