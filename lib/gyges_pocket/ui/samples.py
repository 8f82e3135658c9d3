"""The samples in the key to the board's marks, on a colour panel: the board's own tiles."""

from .board_view import CHOICE, CURSOR, DOTTED_SHIFT, LEFTWARDS, MARK_SHIFT, OWN_GOAL, RIGHTWARDS
from .scene import DROP, LANDING, ORIGIN
from .square import RAIL
from .wooden_board import PLAYED, WoodenBoard

if False:  # for the type checker
    from .colour_canvas import ColourCanvas
    from .layout import Area

# For each line of the key. The second to the fifth are the goals and the shores.
_ACROSS = LEFTWARDS | RIGHTWARDS
_LOOKS = [2, OWN_GOAL, 0, 0, 0, CURSOR, CHOICE, ORIGIN << MARK_SHIFT, _ACROSS | PLAYED]
_LOOKS += [1 | LANDING << MARK_SHIFT, 2 | DROP << MARK_SHIFT, _ACROSS << DOTTED_SHIFT]


def draw_sample(canvas: "ColourCanvas", index: int, line: "Area") -> None:
    """Beside its line of the key."""
    board, side, (text, top, _, _, pitch) = WoodenBoard(canvas), canvas.layout.tile, line
    x, y = text - side - 1, top + (pitch - side) // 2
    board.paint(_LOOKS[index], x, y, 0, int(index in (1, 2)))
    if index in (3, 4):
        canvas.rail(x - RAIL, y, side, True)
        board.paint_shore(x - RAIL, y, index == 3)
