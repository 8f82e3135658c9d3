"""The title's picture on a colour panel: the name, and a small board on which a 1 scores."""

from micropython import const

from gyges_pocket import DATA

from .colour_canvas import POINTER, ROUTE, SQUARE, TRAY, TRAY_ENDS
from .square import RAIL, TITLE_MENU, TITLE_NAME

if False:  # for the type checker
    from .colour_canvas import ColourCanvas

# Of the name, in the OLED's picture: its first row, its height, its first column and its width.
_NAME = const((43, 18, 4, 56))

# Columns and rows count from the top left, where the goal is.
_COLUMNS = const(4)
_ROWS = const(6)
_PIECES = const(((3, 1, 1), (0, 2, 3), (1, 2, 3), (2, 3, 2), (0, 4, 2), (2, 4, 1), (3, 4, 3)))
_WAY = const(((2, 4), (2, 3), (1, 3), (1, 2), (1, 1), (2, 1), (2, 0)))


def draw_title(canvas: "ColourCanvas") -> None:
    layout, stamp = canvas.layout, canvas.stamp
    side = layout.tile
    left = (layout.whole[0] + layout.width - TITLE_MENU - _COLUMNS * side) // 2
    top, right = (layout.height + TITLE_NAME - _ROWS * side) // 2, left + _COLUMNS * side
    whole, half, near = (0, 0, side, side), side // 2, side // 2 - 1
    for row in range(_ROWS):
        y, home = top + row * side, row in (0, _ROWS - 1)
        for column in range(_COLUMNS):
            ground = TRAY + (not row) if home else SQUARE + (2 * row + column) % 3
            stamp(ground, left + column * side, y, whole)
        if home:
            stamp(TRAY_ENDS, left, y, (0, 0, half, side))
            stamp(TRAY_ENDS, right - side, y, (half, 0, side, side))
    canvas.rail(left - RAIL, top, _ROWS * side, True)
    canvas.rail(right, top, _ROWS * side, False)
    places = [(left + column * side, top + row * side) for column, row in _WAY]
    stamp(POINTER, places[0][0], places[0][1], whole)
    for (x, y), (to_x, to_y) in zip(places, places[1:]):
        width, height = abs(to_x - x) + side - 2 * near, abs(to_y - y) + side - 2 * near
        canvas.fill(min(x, to_x) + near, min(y, to_y) + near, width, height, ROUTE)
    for column, row, rings in _PIECES:
        canvas.set_piece(rings, left + column * side, top + row * side)
    _draw_name(canvas)


def _draw_name(canvas: "ColourCanvas") -> None:
    first, height, column, width = _NAME
    x, top = (canvas.bitmap.width - width) // 2, (TITLE_NAME - height) // 2
    with open(DATA + "title.txt", "rb") as file:
        length, lit = len(file.readline()), str(canvas.accent).encode()
        file.seek(first * length + column)
        for y in range(top, top + height):
            row = file.read(length)[:width].replace(b"#", lit).replace(b".", b"0")
            canvas.tools.arrayblit(canvas.bitmap, row, x, y, x + width, y + 1)
