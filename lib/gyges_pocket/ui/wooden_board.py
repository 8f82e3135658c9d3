"""Paints the board on a colour panel: wood, and on its squares the pieces, which are sprites."""

from __future__ import annotations

from .canvas import Box
from .colour_canvas import CURSOR, GOAL_LINES, SQUARE, TRAY
from .scene import BoardView

if False:  # for the type checker
    from .colour_canvas import ColourCanvas


class WoodenBoard(BoardView):
    canvas: ColourCanvas

    def put(self, stamp: int, x: int, y: int, part: Box) -> None:
        self.canvas.stamp(stamp, x, y, part)

    def draw_square(self, spot: int, box: Box, *, lit: bool) -> None:
        x, y, side, _ = box
        self.put(SQUARE + (spot + spot // 6) % 2, x, y, Box(0, 0, side, side))
        if lit:
            self.put(CURSOR, x, y, Box(0, 0, side, side))

    def draw_home(self, spot: int, box: Box, *, lit: bool, own: bool, waits: bool) -> None:
        """Pieces that wait are off the board, on the table."""
        x, y, side, height = box
        part = Box(0, (side - height) // 2, side, height)
        self.canvas.fill(*box, lit=0)
        if lit:
            self.put(CURSOR, x, y - part.y, part)
        elif not waits:
            self.put(TRAY + 3 * own + (spot % 6 + 3) // 4, x, y - part.y, part)
        elif own:
            self.put(GOAL_LINES + (spot < 6), x, y - part.y, part)

    def draw_piece(self, rings: int, box: Box, *, hinted: bool) -> None:
        if box.height == box.width:
            self.canvas.set_piece(rings, box.x, box.y)
