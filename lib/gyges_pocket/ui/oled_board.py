"""Paints the board on an OLED, from tools/art/oled.txt. The cursor's tile is dark on lit."""

from __future__ import annotations

from micropython import const

from gyges_pocket import DATA

from .canvas import Box
from .scene import BoardView

if False:  # for the type checker
    from .canvas import Canvas

# Its own stamps, after those of scene.py.
_PIECES = const(16)
_SOLID_PIECES = const(19)
_GOALS = const(22)  # the other side's, and the player's: each its left end, middle and right end
_STAMPS = const(28)


class OledBoard(BoardView):
    tile_cost = 3.0

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        _, _, self._width, self._height = canvas.layout.tile
        # The stamps stand side by side, lit on dark; and under that, dark on lit.
        self._art = type(canvas.bitmap)(_STAMPS * self._width, 2 * self._height, 2)
        with open(DATA + "oled.bin", "rb") as file:
            canvas.tools.readinto(self._art, file, 1, reverse_pixels_in_element=True)
        self._dark = False  # whether they are being put dark

    def put(self, stamp: int, x: int, y: int, part: Box) -> None:
        left, top, width, height = part
        x1, y1 = stamp * self._width + left, self._dark * self._height + top
        self.canvas.tools.blit(
            self.canvas.bitmap,
            self._art,
            x + left,
            y + top,
            x1=x1,
            y1=y1,
            x2=x1 + width,
            y2=y1 + height,
            skip_source_index=self._dark,
        )

    def draw_square(self, spot: int, box: Box, *, lit: bool) -> None:
        x, y, width, height = box
        self._dark = lit
        self.canvas.fill(x, y, width, height, lit)
        self.canvas.bitmap[x + width // 2, y + height // 2] = not lit

    def draw_home(self, spot: int, box: Box, *, lit: bool, own: bool, waits: bool) -> None:
        """A goal is open towards the board: it is the upper half of its stamp, or the lower."""
        x, y, width, height = box
        self.canvas.fill(x, y, width, height, lit)
        self._dark, top = lit, 0 if spot >= 6 else self._height - height
        if not lit:
            stamp = _GOALS + 3 * (own and not waits) + (spot % 6 + 3) // 4
            self.put(stamp, x, y - top, Box(0, top, width, height))

    def draw_piece(self, rings: int, box: Box, *, hinted: bool) -> None:
        """It hides what is under it. A hint fills its rings, or in a home stands before it."""
        x, y, width, height = box
        if rings and height < self._height:
            self.canvas.fill(x, y, width, height, self._dark)
            self.canvas.fill(x, y + 1, hinted, height - 2, not self._dark)
        elif rings:
            self._dark ^= not hinted
            self.put(_SOLID_PIECES + rings - 1, x, y, self.whole)
            self._dark ^= not hinted
            self.put(_PIECES + rings - 1, x, y, self.whole)
