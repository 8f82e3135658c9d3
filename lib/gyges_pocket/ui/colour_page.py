"""Pages on a colour panel: where things are, and the title's picture."""

from __future__ import annotations

from micropython import const

from gyges_pocket import DATA

from .canvas import Area, Box
from .colour_canvas import CURSOR, SQUARE, TRAY
from .page import TITLE_SIDE, Pages

if False:  # for the type checker
    from .colour_canvas import ColourCanvas

_TITLE_NAME = const(26)  # its height
_TITLE_MENU = const(60)  # its width
_ROUTE = const(7)  # its colour

# Of the name, in the OLED's picture: its first row, its height, its first column and its width.
_NAME = const((43, 18, 4, 56))

# On the title's board of four squares by four. Columns and rows count from the goal's left end.
_PIECES = const(((3, 1, 1), (0, 2, 3), (1, 2, 3), (2, 3, 2), (0, 4, 2), (2, 4, 1), (3, 4, 3)))
_WAY = const(((2, 4), (2, 3), (1, 3), (1, 2), (1, 1), (2, 1), (2, 0)))


class ColourPages(Pages):
    canvas: ColourCanvas

    def __init__(self, canvas: ColourCanvas) -> None:
        super().__init__(canvas)
        layout = canvas.layout
        area, line, lines = layout.area, layout.line, layout.lines
        left, width, height = layout.whole.x, layout.width, layout.height
        middle = left + width // 2

        rows = (height + 1 - _TITLE_NAME) // line
        self.title_menu = Area(left + width - _TITLE_MENU, _TITLE_NAME, _TITLE_MENU, rows, line)
        self.ladder = Box(middle - width // 7 * 7 // 2, 4, width, (lines - 3) * line - 8)
        self.scoreboard = Box(left, 3, width, 2 * line)
        self.friends_menu = area(3)

        self.banner = Box(0, 0, width + 2 * left, 2 * line)
        if layout.is_tall:  # a card has no room for its menu under the portrait
            self.portrait = Box(left, 3 * line, 46, 32)
            self.card_menu = Area(left + 46, 2 * line + 4, width - 46, 4, line)
        else:
            self.portrait = Box(middle - 23, 2 * line + 4, 46, 32)
            self.card_menu = area(6, 10, width // 2 - 44, 88)
        self.mover_portrait = Box(middle - 32, 8, 64, 64)
        self.mover_name = Box(left, 76, width, 2 * line)

        self.history_chart = Box(left + 24, 3 * line, width - 26, height - 5 * line)

    def draw_title(self) -> None:
        """The name, and a small board on which a 1 scores."""
        canvas, layout = self.canvas, self.canvas.layout
        side, home = layout.tile.width, layout.home
        whole, tray = Box(0, 0, side, side), Box(0, (side - home) // 2, side, home)
        left = (layout.whole.x + layout.width - _TITLE_MENU - 4 * side) // 2
        top = (layout.height + _TITLE_NAME - 6 * side) // 2
        for column in range(4):
            x, end = left + column * side, (column + 1) // 2
            canvas.stamp(TRAY + 3 + end, x, top + side - home - tray.y, tray)
            canvas.stamp(TRAY + end, x, top + 5 * side - tray.y, tray)
            for row in range(1, 5):
                canvas.stamp(SQUARE + row % 2, x, top + row * side, whole)
        places = [(left + column * side, top + row * side) for column, row in _WAY]
        near = side // 2 - 1
        canvas.stamp(CURSOR, places[0][0], places[0][1], whole)
        for (x, y), (to_x, to_y) in zip(places, places[1:]):
            width, height = abs(to_x - x) + 3, abs(to_y - y) + 3
            canvas.fill(min(x, to_x) + near, min(y, to_y) + near, width, height, _ROUTE)
        for column, row, rings in _PIECES:
            canvas.set_piece(rings, left + column * side, top + row * side)
        _draw_name(canvas)


def _draw_name(canvas: ColourCanvas) -> None:
    first, height, column, width = _NAME
    x, top = (canvas.bitmap.width - width) // 2, (_TITLE_NAME - height) // 2
    with open(DATA + "title.bin", "rb") as file:
        file.seek(first * TITLE_SIDE // 8)
        for y in range(top, top + height):
            row = "".join([f"{byte:08b}" for byte in file.read(TITLE_SIDE // 8)])
            dots = row[column : column + width].replace("1", str(canvas.accent)).encode()
            canvas.tools.arrayblit(canvas.bitmap, dots, x, y, x + width, y + 1)
