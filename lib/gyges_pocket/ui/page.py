"""Pages: where the menus, pictures and charts are, and what they are drawn with besides lines."""

from micropython import const

from gyges_pocket import DATA

from .layout import LINE, TALL_LINE

if False:  # for the type checker
    from collections.abc import Sequence

    from .canvas import Canvas
    from .layout import Area, Layout

SCROLL_BAR = const(3)  # the width that it takes from a menu
_SAMPLE_WIDTH = const(17)  # in the key to the marks


class PageLayout:
    """The areas and boxes of every page, for one height of line. A game needs none of them."""

    def __init__(self, layout: "Layout") -> None:
        area, line, gap = layout.area, layout.line, layout.gap
        width, height = layout.width, layout.height
        self.body = area(1)  # under a heading
        self.page = area(1, -1)  # and over a last line
        self.spaced = area(1 + gap)
        self.indented = area(1 + gap, 0, 4, width - 8)
        self.answers = area(1, 0, 0 if gap else 2 * line)  # set in, if no gap marks them off
        self.framed = area(1, -1, 4, width - 8) if gap else (4, 6, width - 8, 4, line)

        self.title_menu = area(0, 0, 68)  # beside the title's picture
        self.language_menu = (self.body[0], line + 3 * gap, width, 4, TALL_LINE)
        self.puzzle_facts = area(gap, gap + 3)
        self.puzzle_menu = area(3 + 2 * gap)
        self.ladder = (1, 2, width - 2, 36)  # a box for the opponents' portraits
        self.ladder_note = area(-2 - gap, -1 - gap)
        self.scoreboard = (0, 0, width, 2 * line)  # a box for two friends' emblems and their score
        self.friends_menu = area(2)

        # A card has a headline in a box, a portrait with a menu beside it, and the foot.
        self.banner = (0, 0, width, (1 + gap) * line)
        self.portrait = (0, 16, 46, 32)
        self.card_menu = area(1 + gap, -1 - gap, 48)
        self.mover_portrait = (8, 16, 40, 32)  # on the card between two friends' moves
        self.mover_name = (48, 30 - 2 * line, 72, 2 * line)

        self.review_text = area(-1 - gap, 0, 0, 63)
        self.review_graph = (64, layout.foot[1] + 1, 63, height - layout.foot[1] - 1)  # beside that
        self.history_chart = (24, 2 * line + 3, 102, height - 3 * line - 8)
        self.key_text = area(1, -1, _SAMPLE_WIDTH + 4)
        layout.rearrange(self)


def part(area: "Area", first: int, lines: int = 1) -> "Area":
    """So many of an area's lines. A negative `first` is counted from its end."""
    x, y, width, most, pitch = area
    return x, y + first % most * pitch, width, lines, pitch


def centred(area: "Area", lines: int) -> "Area":
    """So many lines, or all that there are, in the middle of an area."""
    return part(area, max(0, area[3] - lines) // 2, min(lines, area[3]))


def narrower(area: "Area", spare: int = 1) -> "Area":
    """By default, with the margin at its right that the text of a lit line has."""
    x, y, width, lines, pitch = area
    return x, y, width - spare, lines, pitch


def draw_heading(canvas: "Canvas", text: str) -> None:
    """The panel's top line: a title, and a rule after it."""
    if canvas.changed("heading", text):
        canvas.line(0, text)
        x, _, width, _, pitch = canvas.layout.whole
        used = canvas.width_of(text) + 3
        if used < width:
            canvas.fill(x + used, pitch // 2, width - used, 1, canvas.accent)


def draw_lines(canvas: "Canvas", lines: "Sequence[str]", area: "Area") -> None:
    """Fills an area with the first of these lines."""
    for row in range(area[3]):
        canvas.line(row, lines[row] if row < len(lines) else "", area)


def draw_pair(canvas: "Canvas", first: str, second: str, area: "Area") -> None:
    """Two short lines, one over the other. In an area of one line, they stand side by side."""
    if area[3] > 1:
        draw_lines(canvas, (first, second), area)
    elif first:
        canvas.line(0, first, area, right=second)
    else:
        canvas.line(0, second, area)


def draw_scroll_bar(canvas: "Canvas", area: "Area", first: int, count: int) -> None:
    """At the right of an area that shows some of `count` lines, from `first` on."""
    if canvas.changed("first", first):
        x, y, width, lines, pitch = area
        x, height = x + width - 2, min(lines * pitch, canvas.layout.height - y)
        canvas.erase(x, y, 2, height)
        canvas.fill(x + 1, y, 1, height)
        canvas.fill(x, y + height * first // count, 2, height * lines // count, canvas.accent)


def _draw_picture(canvas: "Canvas", name: str, x: int, top: int, first: int, height: int) -> None:
    """From a file of rows that are all as long, beginning with row `first`."""
    with open(DATA + name, "rb") as file:
        length = len(file.readline())
        file.seek(first * length)
        for y in range(top, top + height, LINE):
            rows = file.read(length * LINE).replace(b"\r", b".")
            canvas.tools.arrayblit(canvas.bitmap, rows, x, y, x + length, y + LINE)


def draw_title(canvas: "Canvas") -> None:
    """On an OLED."""
    _draw_picture(canvas, "title.txt", 0, 0, 0, canvas.layout.height)


def draw_sample(canvas: "Canvas", index: int, line: "Area") -> None:
    """On an OLED: one of the marks in data/key.txt, beside its line of the key to them."""
    _, top, _, _, pitch = line
    _draw_picture(canvas, "key.txt", 1, top + (pitch - LINE) // 2, index * LINE, LINE)
