"""Where the lines of text and the board are on the panel. page.py has the rest of the geometry.

    x: 0 2                     97      127
       | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒  South        the board, and beside it the SIDE
       |  |||   .   |   .   .    ↑
       #   .   ||   .  |||  .   @Lift
       They threaten to score.               the FOOT, for which the board is made *low*

An *area* is for text: its x, y and width, how many lines it has, and their height. A *box* is for a
picture: its x, y, width and height. What is drawn inside a box is up to its painter.

The panel holds eight lines of small letters, but only five *tall* ones, as Chinese needs. So all
that depends on a line's height is in a `Layout`, of which the canvas has the right one.
"""

from micropython import const

from gyges_pocket.device.display import HEIGHT, WIDTH

if False:  # for the type checker
    Area = tuple[int, int, int, int, int]
    Box = tuple[int, int, int, int]

LINE = const(8)  # small text sits on the display's own pages of eight rows
TALL_LINE = const(13)  # its last row is blank, so the fifth may end beyond the panel

SIDE_X = const(97)
HOURGLASS = (WIDTH - 9, HEIGHT - 9, 9, 9)


class Layout:
    def __init__(self, line: int) -> None:
        self.line, self.lines = line, (HEIGHT + 1) // line
        self.gap = 1 if line == LINE else 0  # a blank line, where there is room for one
        self.whole = self.area(0)
        self.foot = self.area(-1 - self.gap)  # what fits under a lowered board or a picture

        # Beside a board: the mover's name, a box for the piece in hand or a job's progress, and
        # the lines for notes and buttons.
        self.name = self.area(0, 1, SIDE_X + 2)
        self.status = (SIDE_X + 1, line + (line - LINE) // 2, 30, LINE)
        self.side = self.area(2, 0, SIDE_X)

    def area(self, first: int, end: int = 0, x: int = 0, width: int = WIDTH) -> "Area":
        """The lines of a slice: both ends may count from the bottom, and an `end` of 0 is that."""
        first, end = first % self.lines, end % self.lines or self.lines
        return x, first * self.line, min(width, WIDTH - x), end - first, self.line

    def board_size(self, lines: int, roomy_homes: bool) -> int:
        """Of the largest board that has so many lines of text under it."""
        return (
            SQUEEZED if lines > self.foot[3] else LOWERED * bool(lines) + ROOMY_HOMES * roomy_homes
        )


TILE = const(15)  # its width. A gap of one pixel follows
_BOARD_LEFT = const(2)  # which leaves room for the shores' bars

# A board's *size* is the sum of those of these two that hold.
LOWERED = const(1)  # there is text under it
ROOMY_HOMES = const(2)  # pieces wait in them, as in three goals
SQUEEZED = const(4)  # or else it is this, the smallest, over two tall lines
# For each, the height of the top home, of a square, and of the bottom home.
_HEIGHTS = const(((5, 9, 5), (3, 7, 3), (11, 7, 11), (7, 6, 5), (4, 5, 4)))


def tile_box(spot: int, size: int) -> "Box":
    """A *spot* is a tile as the player sees it: one of eight rows of six, from the bottom left."""
    top, square, last = _HEIGHTS[size]
    x, row = _BOARD_LEFT + spot % 6 * (TILE + 1), spot // 6
    if row == 7:
        return x, 0, TILE, top
    return x, top + (6 - row) * square, TILE, square if row else last
