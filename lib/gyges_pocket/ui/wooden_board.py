"""Paints the board on a colour panel: wood, and on its squares the pieces, which are sprites."""

from __future__ import annotations

from .colour_canvas import CURSOR, GOAL_LINES, SQUARE, TRAY
from .scene import BoardView

if False:  # for the type checker
    from .canvas import Box
    from .colour_canvas import ColourCanvas


class WoodenBoard(BoardView):
    canvas: ColourCanvas

    def put(self, stamp: int, x: int, y: int, part: Box) -> None:
        self.canvas.stamp(stamp, x, y, part)

    def draw_square(self, spot: int, box: Box, *, lit: bool) -> None:
        x, y, _, _ = box
        self.put(SQUARE + spot // 6 % 2, x, y, self.whole)
        if lit:
            self.put(CURSOR, x, y, self.whole)

    def draw_home(self, spot: int, box: Box, *, lit: bool, own: bool, waits: bool) -> None:
        """Pieces that wait are off the board, on the table."""
        x, y, part = box.x, box.y - self.middle.y, self.middle
        self.canvas.fill(*box, lit=0)
        if lit:
            self.put(CURSOR, x, y, part)
        elif not waits:
            self.put(TRAY + 3 * own + (spot % 6 + 3) // 4, x, y, part)
        elif own:
            self.put(GOAL_LINES + (spot < 6), x, y, part)

    def draw_piece(self, rings: int, box: Box, *, hinted: bool) -> None:
        if box.height == box.width:
            self.canvas.set_piece(rings, box.x, box.y)
