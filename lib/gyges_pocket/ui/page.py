"""Pages: where the menus, pictures and charts are, and what they are drawn with besides lines."""

from __future__ import annotations

from micropython import const

from gyges_pocket import DATA

from .canvas import TALL_LINE, Area, Box

if False:  # for the type checker
    from collections.abc import Sequence

    from .canvas import Canvas


SCROLL_BAR = const(3)  # the width that it takes from a menu
TITLE_SIDE = const(64)  # of its picture


class Pages:
    """The areas and boxes of every page, on an OLED. A game needs none of them."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas, layout = canvas, canvas.layout
        area, line, gap = layout.area, layout.line, layout.gap
        width, height = layout.width, layout.height
        self.body = area(1)  # under a heading
        self.page = area(1, -1)  # and over a last line
        self.spaced = area(1 + gap)
        self.indented = area(1 + gap, 0, 2, width - 4)
        self.answers = area(1, 0, 0 if gap else 2 * line)  # set in, if no gap marks them off
        self.framed = area(1, -1, 2, width - 4) if gap else Area(4, 6, width - 8, 4, line)

        self.title_menu = area(0, 0, 68)  # beside the title's picture
        self.language_menu = Area(self.body.x, self.body.y + 3 * gap, width, 4, TALL_LINE)
        self.puzzle_facts = area(gap, gap + 3)
        self.puzzle_menu = area(3 + 2 * gap)
        self.ladder = Box(1, 2, width - 2, 36 if gap else 24)  # for the opponents' portraits
        self.ladder_note, self.ladder_menu = area(-3, -2), area(-2)
        self.scoreboard = Box(0, 0, width, 2 * line)  # for two friends' emblems and their score
        self.friends_menu = area(2)

        # A card has a headline in a box, a portrait with a menu beside it, and the foot.
        self.banner = Box(0, 0, width, (1 + gap) * line)
        self.portrait = Box(0, 16, 46, 32)
        self.card_menu = area(1 + gap, -1 - gap, 48)
        self.mover_portrait = Box(8, 16, 40, 32)  # on the card between two friends' moves
        self.mover_name = Box(48, 30 - 2 * line, 72, 2 * line)

        self.review_names = names = area(1, -2, 0, 38)  # on a summary, beside its graph
        self.summary_graph = Box(names.x + 40, names.y + 3, width - 41, names.lines * line - 5)
        self.history_chart = Box(24, 2 * line + 3, 102, height - 3 * line - 8)

        x, y, _, lines, _ = self.page
        indent, pitch = layout.tile.width + 5, max(line, layout.tile.height)
        self.key_text = Area(x + indent, y, width - indent, lines * line // pitch, pitch)

    def draw_title(self) -> None:
        canvas = self.canvas
        picture = type(canvas.bitmap)(TITLE_SIDE, TITLE_SIDE, 2)
        with open(DATA + "title.bin", "rb") as file:
            canvas.tools.readinto(picture, file, 1, reverse_pixels_in_element=True)
        canvas.tools.blit(canvas.bitmap, picture, 0, 0)

    def draw_sample(self, topic: int, index: int, line: Area) -> None:
        """A tile beside its line of the key. The first topic ends with the goals and the shores."""
        from .scene import SAMPLES

        layout, view = self.canvas.layout, self.canvas.board_view()
        _, _, width, height = layout.tile
        at_home = not topic and index in (1, 2)
        height = layout.home if at_home else height
        box = Box(line.x - width - 2, line.y + (line.pitch - height) // 2, width, height)
        view.draw_tile(43 if at_home else 7, box, SAMPLES[topic][index])
        if not topic and index > 2:
            view.draw_shore(box, own=index == 3)


def part(area: Area, first: int, lines: int = 1) -> Area:
    """So many of an area's lines. A negative `first` is counted from its end."""
    return Area(area.x, area.y + first % area.lines * area.pitch, area.width, lines, area.pitch)


def centred(area: Area, lines: int) -> Area:
    """So many lines, or all that there are, in the middle of an area."""
    return part(area, max(0, area.lines - lines) // 2, min(lines, area.lines))


def narrower(area: Area, spare: int = 1) -> Area:
    """By default, with the margin at its right that the text of a lit line has."""
    return Area(area.x, area.y, area.width - spare, area.lines, area.pitch)


def box_of(area: Area) -> Box:
    return Box(area.x, area.y, area.width, area.lines * area.pitch)


def draw_heading(canvas: Canvas, text: str) -> None:
    """The panel's top line: a title, and a rule after it."""
    if canvas.changed("heading", text):
        canvas.line(0, text)
        x, y, width, _, pitch = canvas.layout.whole
        used = canvas.width_of(text) + 3
        if used < width:
            canvas.fill(x + used, y + pitch // 2, width - used, 1, canvas.accent)


def draw_lines(canvas: Canvas, lines: Sequence[str], area: Area) -> None:
    """Fills an area with the first of these lines."""
    for row in range(area.lines):
        canvas.line(row, lines[row] if row < len(lines) else "", area)


def draw_pair(canvas: Canvas, first: str, second: str, area: Area) -> None:
    """Two short lines, one over the other. In an area of one line, they stand side by side."""
    if area.lines > 1:
        draw_lines(canvas, (first, second), area)
    elif first:
        canvas.line(0, first, area, right=second)
    else:
        canvas.line(0, second, area)


def draw_scroll_bar(canvas: Canvas, area: Area, first: int, count: int) -> None:
    """At the right of an area that shows some of `count` lines, from `first` on."""
    if canvas.changed("first", first):
        x, y, width, lines, pitch = area
        x, height = x + width - 2, min(lines * pitch, canvas.layout.height - y)
        canvas.erase(x, y, 2, height)
        canvas.fill(x + 1, y, 1, height)
        canvas.fill(x, y + height * first // count, 2, height * lines // count, canvas.accent)


def cell(area: Area, index: int, columns: int) -> Area:
    """One line of an area that is split into columns, counted across."""
    x, y, width, _, pitch = area
    stride = (width + 1) // columns
    return Area(x + index % columns * stride, y + index // columns * pitch, stride - 1, 1, pitch)


def draw_border(canvas: Canvas) -> None:
    """On the outermost pixels, so that a shifted picture loses a whole side."""
    if canvas.changed("border", True):
        canvas.frame(0, 0, canvas.bitmap.width, canvas.bitmap.height)
