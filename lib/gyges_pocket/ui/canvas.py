"""Drawing on the panel, and where things go on an OLED. colour_canvas.py is for colour panels.

A refresh costs as much as the box around everything that changed, and the whole screen takes
76 ms. So screens say what should be shown, the canvas remembers what is, and each change is sent
by itself.
"""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from gyges_pocket.device.display import HEIGHT, WIDTH
from gyges_pocket.words import ENGLISH, SMALL, Font, drop_in, words

if False:  # for the type checker
    from collections.abc import Sequence
    from typing import Any

    from gyges_pocket.device.display import Display
    from gyges_pocket.device.firmware import Firmware

    from .page import Pages
    from .scene import BoardView


Area = namedtuple("Area", ("x", "y", "width", "lines", "pitch"))  # for text; a line is a pitch high
Box = namedtuple("Box", ("x", "y", "width", "height"))  # for a picture

LINE = const(8)  # small text sits on the display's own pages of eight rows
TALL_LINE = const(13)  # its last row is blank, so the fifth may end beyond the panel

SIDE_X = const(68)  # which leaves room for five Chinese characters


class Layout:
    """Where the lines of text and the board are. Neither ever moves.

        x: 0 2                 68         127
             ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒  Hint            the board, and beside it the SIDE:
           | oo  .  o  .  .  .  They threaten   a heading or the two players,
              .  . oo  .  .  .  to score.       any text,
           #  .  o  .  .  .  .         @More    and what the buttons do
             |_______________|         &Back

    The panel holds eight lines of small letters, but only five *tall* ones, as Chinese needs. The
    canvas has the `Layout` for its language, and page.py works out the pages' areas from that.
    """

    width, height = WIDTH, HEIGHT  # of a page
    has_aside = False  # room for two lines of text beside the players
    tile, home = Box(2, 0, 11, 9), 5  # the board's corner and a square's size; a home's height

    def __init__(self, line: int) -> None:
        self.line, self.lines = line, (HEIGHT + 1) // line
        self.gap = 1 if line == LINE else 0  # a blank line, where there is room for one
        self.whole = self.area(0)
        self.foot = self.area(-1 - self.gap)  # what fits under a picture

        x = SIDE_X + 2 * self.gap
        self.side = self.area(0, 0, x)
        self.caption = self.area(0, -1, x)  # the most text at once
        self.picture_lines = self.lines - 2  # of the side, for the two players or a review's graph
        self.picture = Box(x, 0, WIDTH - x, self.picture_lines * line)
        self.status = Box(x, HEIGHT - LINE, 16, LINE)  # for a job's progress

    def area(self, first: int, end: int = 0, x: int = 0, width: int = WIDTH) -> Area:
        """The lines of a slice: both ends may count from the bottom, and an `end` of 0 is that."""
        first, end = first % self.lines, end % self.lines or self.lines
        return Area(x, first * self.line, min(width, WIDTH - x), end - first, self.line)

    def tile_box(self, spot: int) -> Box:
        """A *spot* is a tile as it is seen: one of eight rows of six, from the bottom left."""
        x, y, width, height = self.tile
        x, row = x + spot % 6 * width, spot // 6
        if row == 7:
            return Box(x, y, width, self.home)
        return Box(x, y + self.home + (6 - row) * height, width, height if row else self.home)


def first_page(lines: int, room: int) -> int:
    """How many of so many lines go on it. The last page gets the most, so it is never a scrap."""
    return lines and lines // -(-lines // room)


class Canvas:
    """Its `font` and its `layout` are those of the player's language."""

    def __init__(self, firmware: Firmware, display: Display, languages: Sequence[str]) -> None:
        """It takes the first of these `languages` that is on the drive, or else English."""
        self.display, self.bitmap, self.accent = display, display.bitmap, display.accent
        self.tools = firmware.bitmaptools
        self._cleared = False
        for code in filter(None, languages):
            try:
                words.open(firmware, code)
                break
            except OSError:
                pass
        else:
            words.open(firmware, ENGLISH)
        self.font = Font(firmware, words)
        self.layout = self._lay_out(self.font.line)

    def _lay_out(self, line: int) -> Layout:
        return Layout(line)

    # A colour panel has painters of its own. None is in memory until a screen asks for it.

    def pages(self) -> Pages:
        from .page import Pages

        return Pages(self)

    def board_view(self) -> BoardView:
        from .oled_board import OledBoard

        return OledBoard(self)

    def clear(self) -> None:
        """Starts a new screen, which is then sent all at once."""
        self.bitmap.fill(0)
        self.display.shown = {}
        self._cleared = True

    def shown(self, place: object) -> Any:
        return self.display.shown.get(place)

    def changed(self, place: object, value: object) -> bool:
        """Whether `place` shows something other than `value`, which the caller then draws."""
        if self.display.shown.get(place) == value:
            return False
        self.display.shown[place] = value
        return True

    def send(self) -> None:
        if not self._cleared:
            self.display.refresh()

    def finish(self) -> None:
        self._cleared = False
        self.display.refresh()

    def fill(self, x: int, y: int, width: int, height: int, lit: int = 1) -> None:
        self.tools.fill_region(self.bitmap, x, y, x + width, y + height, lit)

    def erase(self, x: int, y: int, width: int, height: int) -> None:
        if not self._cleared:
            self.fill(x, y, width, height, 0)

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, 1)
        self.fill(x, y + height - 1, width, 1)
        self.fill(x, y, 1, height)
        self.fill(x + width - 1, y, 1, height)

    def hourglass(self) -> None:
        x, y = self.bitmap.width - SMALL - 1, self.bitmap.height - SMALL - 1
        self.fill(x - 1, y - 1, SMALL + 2, SMALL + 2, 0)
        self.text("⌛", x, y)
        self.finish()

    def width_of(self, text: str) -> int:
        return self.font.width_of(text)

    def fits(self, text: str, right: str, area: Area) -> bool:
        """Whether `line` has room for these two, and a gap between them."""
        needed = self.width_of(right) + (self.width_of(text) + 3 if text else 0)
        return bool(needed <= area.width + 1)

    def wrap(self, text: str) -> list[str]:
        """Breaks text into lines that fit a page."""
        return self.font.wrap(text, self.layout.width)

    def text(self, text: str, x: int, y: int, *, inverse: bool = False) -> None:
        self.font.draw(self.bitmap, text, x, y, inverse)

    def cover(self, picture: object) -> bool:
        """Gives the top of the side to a picture. True if it is to be drawn, on blanked lines."""
        x, y, width, _, pitch = self.layout.side
        rows = range(self.layout.picture_lines)
        if not sum(self.changed(y + row * pitch << 8 | x, picture) for row in rows):
            return False
        self.erase(x, y, width, len(rows) * pitch)
        return True

    def line(
        self,
        row: int,
        text: str,
        area: Area | None = None,
        *,
        inverse: bool = False,
        right: str = "",
    ) -> None:
        """Shows `text`, and `right` against the right edge. Row -1 is the area's last line."""
        x, y, width, lines, pitch = area or self.layout.whole
        y += row % lines * pitch
        if self.changed(y << 8 | x, (text, inverse, right)):
            if inverse or not self._cleared:
                self.fill(x, y, width, min(pitch, self.layout.height - y), inverse * self.accent)
            y += drop_in(pitch)
            if text:
                self.text(text, x + 1, y, inverse=inverse)
            if right:  # it may take the last column, unless that is the edge of a lit bar
                x = max(x, x + width + (not inverse) - self.width_of(right))
                self.text(right, x, y, inverse=inverse)
            self.send()
