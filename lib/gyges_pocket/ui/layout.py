"""Where the lines of text and the board are on an OLED. square.py is for colour panels.

    x: 0 2                     97      127
       | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒  South        the board, and beside it the SIDE
       |  |||   .   |   .   .    ↑
       #   .   ||   .  |||  .   @Lift
       They threaten to score.               the FOOT, for which the board is made *low*

An *area* is for text: its x, y and width, how many lines it has, and their height. A *box* is for a
picture: its x, y, width and height. What is drawn inside a box is up to its painter.

The panel holds eight lines of small letters, but only five *tall* ones, as Chinese needs. The
canvas has the `Layout` for its language, and page.py works out the pages' areas from that.
"""

from micropython import const

from gyges_pocket.device.display import HEIGHT, WIDTH

if False:  # for the type checker
    from typing import Any

    Area = tuple[int, int, int, int, int]
    Box = tuple[int, int, int, int]

LINE = const(8)  # small text sits on the display's own pages of eight rows
TALL_LINE = const(13)  # its last row is blank, so the fifth may end beyond the panel

SIDE_X = const(97)
TILE = const(15)  # its width. A gap of one pixel follows
_BOARD_LEFT = const(2)  # which leaves room for the shores' bars

# A board's *size* is the sum of those of these two that hold.
_LOWERED = const(1)  # there is text under it
_ROOMY_HOMES = const(2)  # pieces wait in them, as in three goals
_SQUEEZED = const(4)  # or else it is this, the smallest, over two tall lines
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
        self.status = (SIDE_X + 1, line + (line - LINE) // 2, 30, LINE)

    def area(self, first: int, end: int = 0, x: int = 0, width: int = WIDTH) -> "Area":
        """The lines of a slice: both ends may count from the bottom, and an `end` of 0 is that."""
        first, end = first % self.lines, end % self.lines or self.lines
        return x, first * self.line, min(width, WIDTH - x), end - first, self.line

    def around(self, lines: int, three_goals: bool) -> "tuple[int, Area, Area]":
        """For a board with so much text: its size, the side for notes and buttons, and the text."""
        least, line = self.foot[3], self.line
        lines = lines and max(lines, least)
        size = _SQUEEZED if lines > least else _LOWERED * bool(lines) + _ROOMY_HOMES * three_goals
        top = self.lines - lines
        return size, self.area(2, top, SIDE_X), (0, top * line, WIDTH, lines, line)

    def tile_box(self, spot: int, size: int) -> "Box":
        """A *spot* is a tile as it is seen: one of eight rows of six, from the bottom left."""
        top, square, last = _HEIGHTS[size]
        x, row = _BOARD_LEFT + spot % 6 * (TILE + 1), spot // 6
        if row == 7:
            return x, 0, TILE, top
        return x, top + (6 - row) * square, TILE, square if row else last

    def rearrange(self, pages: "Any") -> None:
        """Moves those areas of a page.PageLayout that lie elsewhere than on an OLED."""
