"""The title's picture and the key's samples on a colour panel, made of the board's own tiles."""

from micropython import const

from gyges_pocket import DATA

from .board_view import (
    CHOICE,
    CURSOR,
    DOTTED_SHIFT,
    DOWNWARDS,
    LEFTWARDS,
    MARK_SHIFT,
    OWN_GOAL,
    RIGHTWARDS,
    UPWARDS,
)
from .scene import DROP, LANDING, ORIGIN
from .square import RAIL
from .wooden_board import PLAYED, WoodenBoard, draw_rail, draw_shore

if False:  # for the type checker
    from .colour_canvas import ColourCanvas
    from .layout import Area

# Of the name, in the OLED's picture: its first row, its height, its first column and its width.
_NAME = const((43, 18, 4, 56))

# A small board, from the goal down: a 1 bounces off a 3 and a 2, and scores.
_EXAMPLE = (
    (OWN_GOAL, OWN_GOAL, OWN_GOAL | DOWNWARDS, OWN_GOAL),
    (0, RIGHTWARDS | DOWNWARDS, LEFTWARDS | UPWARDS, 1),
    (3, 3 | UPWARDS | DOWNWARDS, 0, 0),
    (0, UPWARDS | RIGHTWARDS, 2 | LEFTWARDS | DOWNWARDS, 0),
    (2, 0, 1 | UPWARDS | CURSOR, 3),
    (0, 0, 0, 0),
)

# For each line of the key. The second to the fifth are the goals and the shores.
_ACROSS = LEFTWARDS | RIGHTWARDS
_SAMPLES = (2, OWN_GOAL, 0, 0, 0, CURSOR, CHOICE, ORIGIN << MARK_SHIFT, _ACROSS | PLAYED)
_SAMPLES += (1 | LANDING << MARK_SHIFT, 2 | DROP << MARK_SHIFT, _ACROSS << DOTTED_SHIFT)


def draw_title(canvas: "ColourCanvas") -> None:
    layout, board, columns = canvas.layout, WoodenBoard(canvas), len(_EXAMPLE[0])
    side, room = layout.tile, layout.whole[0] + layout.width - 60
    left, top = (room - columns * side) // 2, (layout.height + 22 - len(_EXAMPLE) * side) // 2
    for row, looks in enumerate(_EXAMPLE):
        for column, look in enumerate(looks):
            x, y, end = left + column * side, top + row * side, (column == 3) - (column == 0)
            board.paint(look, x, y, (row * 2 + column) % 3, (row == 0) - (row == 5), end)
    right, height = left + columns * side, len(_EXAMPLE) * side - 2
    draw_rail(canvas, left - RAIL, left - RAIL, top + 1, height)
    draw_rail(canvas, right, right + RAIL - 1, top + 1, height)
    _draw_name(canvas)


def _draw_name(canvas: "ColourCanvas") -> None:
    first, height, column, width = _NAME
    x, lit = (canvas.bitmap.width - width) // 2, str(canvas.accent).encode()
    with open(DATA + "title.txt", "rb") as file:
        length = len(file.readline())
        file.seek(first * length + column)
        for y in range(4, 4 + height):
            row = file.read(length)[:width].replace(b"#", lit).replace(b".", b"0")
            canvas.tools.arrayblit(canvas.bitmap, row, x, y, x + width, y + 1)


def draw_sample(canvas: "ColourCanvas", index: int, line: "Area") -> None:
    """One of the board's marks, beside its line of the key to them."""
    side, (text, top, _, _, pitch) = canvas.layout.tile, line
    x, y = text - side - 1, top + (pitch - side) // 2
    WoodenBoard(canvas).paint(_SAMPLES[index], x, y, 0, int(index in (1, 2)))
    if index in (3, 4):
        draw_rail(canvas, x - RAIL, x - RAIL, y, side)
        draw_shore(canvas, x - RAIL, y, side, index == 3)
