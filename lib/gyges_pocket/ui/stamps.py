"""What a board is built from on a colour panel: *stamps* as large as a tile, and its rails."""

from __future__ import annotations

from micropython import const

from gyges_pocket.device.lcd import COLOURS

from .canvas import Box
from .colour_canvas import RAIL

if False:  # for the type checker
    from .colour_canvas import ColourCanvas

# Colours, after the paper, the ink and the accent.
EDGE = const(3)
WOOD = const(4)
SHEEN = const(5)
SHADOW = const(6)
ROUTE = const(7)

# The first stamp of each kind.
SQUARE = const(0)  # three, of different grain
TRAY = const(3)  # a home; and then the player's goal
TRAY_ENDS = const(5)
LINES = const(6)  # a cross of arms for a route, the last move and a threat
OFFER = const(9)  # a choice that is empty, and one that is a piece
POINTER = const(11)
PLUS = const(12)  # beside a waiting piece that stands for two
MARKS = const(13)  # those of scene.py


class Stamps:
    def __init__(self, canvas: ColourCanvas) -> None:
        self._canvas, self._side = canvas, canvas.layout.tile
        # Each is read from the drive as it is put, since together they would take 3 KB.
        self._bitmap, self._stamp = canvas.displayio.Bitmap(self._side, self._side, COLOURS), -1
        self.whole = Box(0, 0, self._side, self._side)

    def put(self, stamp: int, x: int, y: int, part: Box) -> None:
        """A `part` of one, over a tile at x and y."""
        left, top, width, height = part
        if stamp != self._stamp:
            self._canvas.read_stamp(stamp, self._bitmap)
            self._stamp = stamp
        self._canvas.tools.blit(
            self._canvas.bitmap,
            self._bitmap,
            x + left,
            y + top,
            x1=left,
            y1=top,
            x2=left + width,
            y2=top + height,
            skip_source_index=0,
        )

    def end_tray(self, x: int, y: int, part: Box, *, is_left: bool) -> None:
        """Rounds off a home, whose tile is that `part` of a stamp."""
        half = self._side // 2
        left, width = (0, half) if is_left else (half, self._side - half)
        self.put(TRAY_ENDS, x, y, Box(left, part.y, width, part.height))

    def rail(self, x: int, y: int, height: int, *, is_left: bool) -> None:
        """One side of a board, with round corners."""
        outer = x if is_left else x + RAIL - 1
        self._canvas.fill(x + is_left, y, RAIL - 1, height, WOOD)
        self._canvas.fill(outer, y + 1, 1, height - 2, SHEEN if is_left else SHADOW)
