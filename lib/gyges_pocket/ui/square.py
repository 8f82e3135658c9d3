"""Where things are on a colour panel, in its dots: 120 or 128 each way, or 160 across.

     ________________                   ________________
    | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒ |  South          | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒ |  South
    | o  .  O  .  .  |  ↑              | o  .  O  .  .  |  ↑
    | .  o  .  .  O  |                 | .  o  .  .  O  |  They threaten
    |________________|  @Lift          | .  .  .  o  .  |  to score.
    They threaten to score.            |________________|          @Lift

The board has one size and place, so its text has a place of its own: under it, or beside it.
"""

from micropython import const

from .layout import LINE, Layout

if False:  # for the type checker
    from typing import Any

    from .layout import Area, Box

RAIL = const(4)  # the wood at each side of the squares
TITLE_NAME = const(26)  # its height
TITLE_MENU = const(60)  # its width

_WIDE = const(160)
_ROOMY_LINE = const(10)  # for small letters, on a page
_UNDER = const(26)  # the board: room for three small lines, or two tall ones


def tile_side(width: int, height: int) -> int:
    """A home is one dot lower than a square."""
    return 15 if width == _WIDE else (height - _UNDER + 2) // 8


class SquareLayout(Layout):
    def __init__(self, line: int, width: int, height: int) -> None:
        """A page is a little narrower than the panel, where that has room for margins."""
        self.is_tall, self.is_wide = line != LINE, width == _WIDE
        self._margin = (width - 120) // 5
        self.width, self.height = width - 2 * self._margin, height
        self.line = pitch = line if self.is_tall else _ROOMY_LINE
        self.lines, self.gap = (height + 1) // pitch, 1
        self.whole, self.foot = self.area(0), self.area(-2)

        self.tile = tile = tile_side(width, height)
        length = 8 * tile - 2
        self.board = (0, (height - length) // 2 * self.is_wide, 6 * tile + 2 * RAIL, length)
        x, top = self.board[2] + 1, pitch + tile + 2
        self.name = (x + 1, 0, width - x - 1, 1, pitch)
        self.status = (x, pitch + 1, width - x, tile)
        if self.is_wide:  # the text shares the side, and leaves two lines for the buttons
            pitch, spare = (line, 0) if self.is_tall else (LINE + 1, 1)  # as a margin
            rows, bottom = (height + 1 - top) // pitch, height + 1 - 2 * spare
            self._side = (x + 1, bottom - rows * pitch, width - x - 1 - spare, rows, pitch)
            self.caption = self._side[:3] + (rows - 2, pitch)
            self.review_lines = 4
        else:
            self._side = (x, top, width - x - 1, (length - top) // pitch, pitch)
            rows = _UNDER // line
            self.caption = (0, height + self.is_tall - rows * line, width, rows, line)

    def area(self, first: int, end: int = 0, x: int = 0, width: int = _WIDE) -> "Area":
        first, end = first % self.lines, end % self.lines or self.lines
        width = min(width, self.width - x)
        return self._margin + x, first * self.line, width, end - first, self.line

    def around(self, lines: int, three_goals: bool) -> "tuple[int, Area, Area]":
        if not self.is_wide:
            return 0, self._side, self.caption
        x, y, width, rows, pitch = self._side
        lines += 0 < lines < rows - 4  # a blank one sets the text off from any notes
        return 0, (x, y + lines * pitch, width, rows - lines, pitch), (x, y, width, lines, pitch)

    def tile_box(self, spot: int, size: int) -> "Box":
        """A home's outer row of dots is not drawn."""
        tile = self.tile
        return RAIL + spot % 6 * tile, self.board[1] - 1 + (7 - spot // 6) * tile, tile, tile

    def rearrange(self, pages: "Any") -> None:
        area, line, left, tile = self.area, self.line, self._margin, self.tile
        width, height, middle = self.width, self.height, self._margin + self.width // 2

        rows = (height + 1 - TITLE_NAME) // line
        pages.title_menu = (left + width - TITLE_MENU, TITLE_NAME, TITLE_MENU, rows, line)
        pages.ladder = (middle - width // 7 * 7 // 2, 4, width, (self.lines - 3) * line - 8)
        pages.ladder_note = area(-3, -2)
        pages.scoreboard = (left, 3, width, 2 * line)
        pages.friends_menu = area(3)
        pitch = max(tile, (self.lines - 2) * line // 6)
        rows = (self.lines - 2) * line // pitch
        pages.key_text = (left + tile + 5, line + 1, width - tile - 5, rows, pitch)

        pages.banner = (0, 0, width + 2 * left, 2 * line)
        if self.is_tall:  # a card has no room for its menu under the portrait
            pages.portrait = (left, 3 * line, 46, 32)
            pages.card_menu = (left + 46, 2 * line + 4, width - 46, 4, line)
        else:
            pages.portrait = (middle - 23, 2 * line + 4, 46, 32)
            pages.card_menu = area(6, 10, width // 2 - 44, 88)
        pages.mover_portrait = (middle - 32, 8, 64, 64)
        pages.mover_name = (left, 76, width, 2 * line)

        pages.history_chart = (left + 24, 3 * line, width - 26, height - 5 * line)
        x, y, across, _, pitch = self.caption
        if self.is_wide:
            pages.review_text = (x, y, across, 2, pitch)
            pages.review_graph = (x + 1, y + 2 * pitch + 2, across - 2, 2 * pitch - 3)
        else:
            pages.review_text = (x, y, 63, 2, pitch)
            pages.review_graph = (x + 64, y + 2, across - 65, height - y - 2)
