"""Where everything is on the panel, and how large. No screen knows a pixel.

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

SCROLL_BAR = const(3)  # the width that it takes from a menu
SIDE_X = const(97)
WHOLE_PANEL = (0, 0, WIDTH, HEIGHT)
HOURGLASS = (WIDTH - 9, HEIGHT - 9, 9, 9)
LADDER = (1, 2, WIDTH - 2, 36)  # for the opponents' portraits
PORTRAIT = (0, 16, 46, 32)  # on a card
MOVER_PORTRAIT = (8, 16, 40, 32)  # on the card between two friends' moves
KEY_SAMPLE = (1, 0, 17, LINE)  # in the key to the marks, beside a line


class Layout:
    def __init__(self, line: int) -> None:
        lines, tall = (HEIGHT + 1) // line, line > LINE
        gap = 0 if tall else 1  # a blank line, where there is room for one

        def area(first: int, end: int = lines, x: int = 0, width: int = WIDTH) -> "Area":
            return x, first * line, min(width, WIDTH - x), end - first, line

        self.whole = area(0)
        self.body = area(1)  # under a heading
        self.page = area(1, lines - 1)  # and over a last line
        self.spaced = area(1 + gap)
        self.indented = area(1 + gap, lines, 4, WIDTH - 8)
        self.answers = area(1, lines, 2 * line * tall)  # set in, if no blank line marks them off
        self.foot = area(lines - 1 - gap)  # the lines that fit under a lowered board or a picture
        self.framed = (4, 6, WIDTH - 8, 4, line) if tall else area(1, lines - 1, 4, WIDTH - 8)
        self.button_columns = 3 if tall else 2  # of the wiring screens

        # Beside a board: the mover's name, a box for the piece in hand or a job's progress, and
        # the lines for notes and buttons.
        self.name = area(0, 1, SIDE_X + 2)
        self.status = (SIDE_X + 1, line + (line - LINE) // 2, 30, LINE)
        self.side = area(2, lines, SIDE_X)

        self.title_menu = area(0, lines, 68)  # beside the title's picture
        self.language_menu = (0, line + 3 * gap, WIDTH, 4, TALL_LINE)
        self.puzzle_facts = area(gap, gap + 3)
        self.puzzle_menu = area(3 + 2 * gap)
        self.ladder_note = area(lines - 2 - gap, lines - 1 - gap)
        self.scoreboard = (0, 0, WIDTH, 2 * line)  # a box for two friends' emblems and their score
        self.friends_menu = area(2)

        # A card has a headline in a box, a portrait with a menu beside it, and the foot.
        self.banner = (0, 0, WIDTH, (1 + gap) * line)
        self.card_menu = area(1 + gap, lines - 1 - gap, 48)
        self.mover_name = (48, 30 - 2 * line, 72, 2 * line)

        self.summary_names = area(1, lines - 2, 0, 30)
        self.summary_graph = (32, line + 3, 95, HEIGHT - 3 * line - 5)
        self.review_text = area(lines - 1 - gap, lines, 0, 63)
        self.review_graph = (64, self.foot[1] + 1, 63, HEIGHT - self.foot[1] - 1)  # beside that
        self.history_chart = (24, 2 * line + 3, 102, HEIGHT - 3 * line - 8)
        self.key_text = area(1, lines - 1, 21)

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


def part(area: "Area", first: int, lines: int = 1) -> "Area":
    """So many of an area's lines. A negative `first` is counted from its end."""
    x, y, width, most, pitch = area
    return x, y + first % most * pitch, width, lines, pitch


def centred(area: "Area", lines: int) -> "Area":
    """So many lines, or all that there are, in the middle of an area."""
    return part(area, max(0, area[3] - lines) // 2, min(lines, area[3]))


def narrower(area: "Area", pixels: int = 1) -> "Area":
    """By default, with the margin at its right that the text of a lit line has."""
    x, y, width, lines, pitch = area
    return x, y, width - pixels, lines, pitch


def cell(area: "Area", index: int, columns: int) -> "Area":
    """One line of an area that is split into columns, counted across."""
    x, y, width, _, pitch = area
    stride = (width + 1) // columns
    return x + index % columns * stride, y + index // columns * pitch, stride - 1, 1, pitch
