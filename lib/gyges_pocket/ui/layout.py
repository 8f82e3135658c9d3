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
WHOLE_PANEL = (0, 0, WIDTH, HEIGHT)
HOURGLASS = (WIDTH - 9, HEIGHT - 9, 9, 9)

TITLE_MENU = (72, 56, 0, LINES)  # beside the title's picture
SETTINGS_MENU = (0, WIDTH, 1, LINES - 2)
LADDER = (1, 2, WIDTH - 2, 36)  # a box for the opponents' portraits
SCOREBOARD = (0, 0, WIDTH, 2 * LINE)  # a box for two friends' emblems and their score

# A card has a headline written large, a picture with a menu beside it, and a foot.
BANNER = (0, 0, WIDTH, 2 * LINE)
PORTRAIT = (0, 2 * LINE, 46, 4 * LINE)
CARD_MENU = (48, 80, 2, 4)
# And the card between two friends' moves, a picture and a name.
MOVER_PORTRAIT = (8, 16, 40, 4 * LINE)
MOVER_NAME = (48, 14, 72, 2 * LINE)

SUMMARY_NAMES = (0, 30, 1, 5)
SUMMARY_GRAPH = (32, 11, 95, 35)
REVIEW_TEXT = (0, 63, LINES - 2, 2)
GRAPH = (64, 49, 63, 15)  # a box beside that
HISTORY_CHART = (24, 19, 102, 32)
KEY_SAMPLES = (1, LINE, 17, 6 * LINE)  # a box for the marks, in the key to them
KEY_TEXT = (21, WIDTH - 21, 1, 6)

TILE = const(15)  # its width. A gap of one pixel follows
_BOARD_LEFT = const(2)  # which leaves room for the shores' bars

# A board has one of four *sizes*: the sum of those of these that hold.
LOWERED = const(1)  # there is text under it
ROOMY_HOMES = const(2)  # pieces wait in them, as in three goals
# For each, the height of the top home, of a square, and of the bottom home.
_HEIGHTS = const(((5, 9, 5), (3, 7, 3), (11, 7, 11), (7, 6, 5)))


def tile_box(spot: int, size: int) -> "Box":
    """A *spot* is a tile as the player sees it: one of eight rows of six, from the bottom left."""
    top, square, last = _HEIGHTS[size]
    x, row = _BOARD_LEFT + spot % 6 * (TILE + 1), spot // 6
    if row == 7:
        return x, 0, TILE, top
    return x, top + (6 - row) * square, TILE, square if row else last


def cell(area: "Area", index: int, columns: int, first: int = 0) -> "Area":
    """One line of an area that is split into columns, counted across from its line `first`."""
    x, width, top, _ = area
    stride = (width + 1) // columns
    return x + index % columns * stride, stride - 1, top + first + index // columns, 1


def narrower(area: "Area") -> "Area":
    """With the margin at its right that the text of a lit line has."""
    x, width, top, lines = area
    return x, width - 1, top, lines


def centred(area: "Area", lines: int) -> "Area":
    """So many lines, in the middle of an area."""
    x, width, top, most = area
    return x, width, top + (most - lines) // 2, lines


def last_lines(area: "Area", lines: int) -> "Area":
    x, width, top, most = area
    return x, width, top + most - lines, lines
