"""Where the lines of text and the board are on an OLED. colour_canvas.py is for colour panels.

    x: 0 2                     97      127
       | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒  South        the board, and beside it the SIDE
       |  |||   .   |   .   .    ↑
       #   .   ||   .  |||  .   @Lift
       They threaten to score.               the FOOT, for which the board is *lowered*

The panel holds eight lines of small letters, but only five *tall* ones, as Chinese needs. The
canvas has the `Layout` for its language, and page.py works out the pages' areas from that.
"""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from gyges_pocket.device.display import HEIGHT, WIDTH

Area = namedtuple("Area", ("x", "y", "width", "lines", "pitch"))  # for text; a line is a pitch high
Box = namedtuple("Box", ("x", "y", "width", "height"))  # for a picture

LINE = const(8)  # small text sits on the display's own pages of eight rows
TALL_LINE = const(13)  # its last row is blank, so the fifth may end beyond the panel

SIDE_X = const(97)
TILE = const(15)  # its width. A gap of one pixel follows
_BOARD_LEFT = const(2)  # which leaves room for the shores' bars

# The board has five *sizes*, from 0. To the usual one, add those of these two that apply.
_LOWERED = const(1)  # there is text under it
_ROOMY_HOMES = const(2)  # pieces wait in its homes, as in three goals
# The fifth is the smallest, and is used over two tall lines whatever the rules.
_SQUEEZED = const(4)
# For each, the height of the top home, of a square, and of the bottom home.
_HEIGHTS = const(((5, 9, 5), (3, 7, 3), (11, 7, 11), (7, 6, 5), (4, 5, 4)))


class Layout:
    width, height = WIDTH, HEIGHT  # of a page
    review_lines = 1  # that a review's graph takes of a board's text, at least

    def __init__(self, line: int) -> None:
        self.line, self.lines = line, (HEIGHT + 1) // line
        self.gap = 1 if line == LINE else 0  # a blank line, where there is room for one
        self.whole = self.area(0)
        self.foot = self.area(-1 - self.gap)  # what fits under a lowered board or a picture

        # With a board: the most text at once, the mover's name, and a box for the piece in hand
        # or a job's progress.
        self.caption = self.area(-2)
        self.name = self.area(0, 1, SIDE_X + 2)
        self.status = Box(SIDE_X + 1, line + (line - LINE) // 2, 30, LINE)

    def area(self, first: int, end: int = 0, x: int = 0, width: int = WIDTH) -> Area:
        """The lines of a slice: both ends may count from the bottom, and an `end` of 0 is that."""
        first, end = first % self.lines, end % self.lines or self.lines
        return Area(x, first * self.line, min(width, WIDTH - x), end - first, self.line)

    def around(self, lines: int, *, three_goals: bool) -> tuple[int, Area, Area]:
        """For a board with so much text: its size, the side for notes and buttons, and the text."""
        least, line = self.foot.lines, self.line
        lines = lines and max(lines, least)
        size = _SQUEEZED if lines > least else _LOWERED * bool(lines) + _ROOMY_HOMES * three_goals
        top = self.lines - lines
        return size, self.area(2, top, SIDE_X), Area(0, top * line, WIDTH, lines, line)

    def tile_box(self, spot: int, size: int) -> Box:
        """A *spot* is a tile as it is seen: one of eight rows of six, from the bottom left."""
        top, square, last = _HEIGHTS[size]
        x, row = _BOARD_LEFT + spot % 6 * (TILE + 1), spot // 6
        if row == 7:
            return Box(x, 0, TILE, top)
        return Box(x, top + (6 - row) * square, TILE, square if row else last)
