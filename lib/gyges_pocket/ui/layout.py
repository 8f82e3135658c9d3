"""Where everything is on the panel, and how large. No screen knows a pixel.

    x: 0 2                     97      127
       | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒  South        the board, and beside it the SIDE
       |  |||   .   |   .   .    ↑
       #   .   ||   .  |||  .   @Lift
       They threaten to score.               the FOOT, for which the board is made *low*

An *area* is for text: its x, its width, its first line, and how many lines it has. A *box* is for a
picture: its x, y, width and height. What is drawn inside a box is up to its painter.
"""

from micropython import const

from gyges_pocket.device.display import HEIGHT, WIDTH

if False:  # for the type checker
    Area = tuple[int, int, int, int]
    Box = tuple[int, int, int, int]

LINE = const(8)  # text sits on the display's own pages of eight rows
LINES = HEIGHT // LINE

WHOLE = (0, WIDTH, 0, LINES)
BODY = (0, WIDTH, 1, LINES - 1)  # under a heading
SPACED = (0, WIDTH, 2, LINES - 2)  # under a heading and a blank line
FOOT = (0, WIDTH, LINES - 2, 2)
INSET = (4, WIDTH - 8, 0, LINES)  # within a frame
SCROLL_BAR = const(3)  # the width that it takes from a menu

SIDE = (97, 31, 0, LINES)
NAME = (99, 29, 0, 1)  # the mover's, at the top of the side
STATUS = (98, LINE, 30, LINE)  # a box under that, for the piece in hand or a job's progress
HOURGLASS = (WIDTH - 9, HEIGHT - 9, 9, 9)

TITLE_MENU = (72, 56, 0, LINES)  # beside the title's picture
WELCOME_MENU = (0, WIDTH, LINES - 3, 3)
RESULT_MENU = (58, 70, 1, 5)
RINGS = (0, 0, 50, 46)  # a box beside that
REVIEW_TEXT = (0, 63, LINES - 2, 2)
GRAPH = (64, 49, 63, 15)  # a box beside that
HISTORY_CHART = (24, 19, 102, 32)
RESULTS_TABLE = ((0, 46, 0, LINES), (46, 26, 0, LINES), (72, 29, 0, LINES), (101, 27, 0, LINES))
CARD = (0, 10, WIDTH, 4 * LINE)  # a box for one word, written large

TILE = const(15)  # its width. A gap of one pixel follows
_BOARD_LEFT = const(2)  # which leaves room for the shores' bars
_HEIGHTS = const(((9, 5), (7, 3)))  # of a square and of a home: on a full board, and on a low one


def tile_box(spot: int, low: bool) -> "Box":
    """A *spot* is a tile as the player sees it: one of eight rows of six, from the bottom left."""
    square, home = _HEIGHTS[low]
    x, row = _BOARD_LEFT + spot % 6 * (TILE + 1), spot // 6
    if row == 7:
        return x, 0, TILE, home
    return x, home + (6 - row) * square, TILE, square if row else home


def cell(area: "Area", index: int, columns: int, first: int = 0) -> "Area":
    """One line of an area that is split into columns, counted across from its line `first`."""
    x, width, top, _ = area
    pitch = (width + 1) // columns
    return x + index % columns * pitch, pitch - 1, top + first + index // columns, 1


def narrower(area: "Area") -> "Area":
    """With the margin at its right that the text of a lit line has."""
    x, width, top, lines = area
    return x, width - 1, top, lines


def centred(area: "Area", lines: int) -> "Area":
    """So many lines, in the middle of an area."""
    x, width, top, most = area
    return x, width, top + (most - lines) // 2, lines
