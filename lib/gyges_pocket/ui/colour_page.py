"""Pages on a colour panel: where things are, the title's picture, and the key's samples."""

from __future__ import annotations

from micropython import const

from gyges_pocket import DATA

from .canvas import Area, Box
from .colour_canvas import RAIL
from .page import TITLE_SIDE, Pages

if False:  # for the type checker
    from .colour_canvas import ColourCanvas

_TITLE_NAME = const(26)  # its height
_TITLE_MENU = const(60)  # its width

# Of the name, in the OLED's picture: its first row, its height, its first column and its width.
_NAME = const((43, 18, 4, 56))

# Columns and rows count from the top left, where the goal is.
_COLUMNS = const(4)
_ROWS = const(6)
_PIECES = const(((3, 1, 1), (0, 2, 3), (1, 2, 3), (2, 3, 2), (0, 4, 2), (2, 4, 1), (3, 4, 3)))
_WAY = const(((2, 4), (2, 3), (1, 3), (1, 2), (1, 1), (2, 1), (2, 0)))


class ColourPages(Pages):
    canvas: ColourCanvas

    def __init__(self, canvas: ColourCanvas) -> None:
        super().__init__(canvas)
        layout = canvas.layout
        area, line, lines, tile = layout.area, layout.line, layout.lines, layout.tile
        left, width, height = layout.whole.x, layout.width, layout.height
        middle = left + width // 2

        rows = (height + 1 - _TITLE_NAME) // line
        self.title_menu = Area(left + width - _TITLE_MENU, _TITLE_NAME, _TITLE_MENU, rows, line)
        self.ladder = Box(middle - width // 7 * 7 // 2, 4, width, (lines - 3) * line - 8)
        self.ladder_note = area(-3, -2)
        self.scoreboard = Box(left, 3, width, 2 * line)
        self.friends_menu = area(3)
        pitch = max(tile, (lines - 2) * line // 6)
        rows = (lines - 2) * line // pitch
        self.key_text = Area(left + tile + 5, line + 1, width - tile - 5, rows, pitch)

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
        x, y, across, _, pitch = layout.caption
        if layout.is_wide:
            self.review_text = Area(x, y, across, 2, pitch)
            self.review_graph = Box(x + 1, y + 2 * pitch + 2, across - 2, 2 * pitch - 3)
        else:
            self.review_text = Area(x, y, 63, 2, pitch)
            self.review_graph = Box(x + 64, y + 2, across - 65, height - y - 2)

    def draw_title(self) -> None:
        """The name, and a small board on which a 1 scores."""
        from .stamps import POINTER, ROUTE, SQUARE, TRAY, Stamps

        canvas, layout, stamps = self.canvas, self.canvas.layout, Stamps(self.canvas)
        side, whole = layout.tile, stamps.whole
        left = (layout.whole.x + layout.width - _TITLE_MENU - _COLUMNS * side) // 2
        top, right = (layout.height + _TITLE_NAME - _ROWS * side) // 2, left + _COLUMNS * side
        for row in range(_ROWS):
            y, home = top + row * side, row in (0, _ROWS - 1)
            for column in range(_COLUMNS):
                ground = TRAY + (not row) if home else SQUARE + (2 * row + column) % 3
                stamps.put(ground, left + column * side, y, whole)
            if home:
                stamps.end_tray(left, y, whole, is_left=True)
                stamps.end_tray(right - side, y, whole, is_left=False)
        stamps.rail(left - RAIL, top, _ROWS * side, is_left=True)
        stamps.rail(right, top, _ROWS * side, is_left=False)
        places = [(left + column * side, top + row * side) for column, row in _WAY]
        near = side // 2 - 1
        stamps.put(POINTER, places[0][0], places[0][1], whole)
        for (x, y), (to_x, to_y) in zip(places, places[1:]):
            width, height = abs(to_x - x) + side - 2 * near, abs(to_y - y) + side - 2 * near
            canvas.fill(min(x, to_x) + near, min(y, to_y) + near, width, height, ROUTE)
        for column, row, rings in _PIECES:
            canvas.set_piece(rings, left + column * side, top + row * side)
        _draw_name(canvas)

    def draw_sample(self, index: int, line: Area) -> None:
        """One of the board's own tiles."""
        from .wooden_board import WoodenBoard

        side = self.canvas.layout.tile
        x, y = line.x - side - 1, line.y + (line.pitch - side) // 2
        WoodenBoard(self.canvas).draw_sample(index, x, y)


def _draw_name(canvas: ColourCanvas) -> None:
    first, height, column, width = _NAME
    x, top = (canvas.bitmap.width - width) // 2, (_TITLE_NAME - height) // 2
    with open(DATA + "title.bin", "rb") as file:
        file.seek(first * TITLE_SIDE // 8)
        for y in range(top, top + height):
            row = "".join([f"{byte:08b}" for byte in file.read(TITLE_SIDE // 8)])
            dots = row[column : column + width].replace("1", str(canvas.accent)).encode()
            canvas.tools.arrayblit(canvas.bitmap, dots, x, y, x + width, y + 1)
