"""Paints the board on a colour panel. A tile is a few stamps, one over another, and its piece.

Each colour has a shape too. A threat is dotted; the last move has its ends marked; and the route
that is being entered runs to the cursor.
"""

from micropython import const

from .board_view import (
    ANY_ARM,
    CHOICE,
    CURSOR,
    DOTTED_SHIFT,
    DOWNWARDS,
    LEFTWARDS,
    MARK,
    MARK_SHIFT,
    OWN_GOAL,
    RIGHTWARDS,
    RINGS,
    UPWARDS,
    BoardView,
)
from .colour_canvas import EDGE, LINES, MARKS, OFFER, PLUS, POINTER, SQUARE, TRAY, TRAY_ENDS
from .scene import FAR_HOME, MORE, TILES
from .square import RAIL

if False:  # for the type checker
    from .colour_canvas import ColourCanvas
    from .scene import Scene

__all__ = ("PLAYED", "WoodenBoard")

PLAYED = const(1 << 17)  # in a look: its solid arms are the last move's


class WoodenBoard(BoardView):
    canvas: "ColourCanvas"

    def read_looks(self, scene: "Scene", looks: "list[int]") -> None:
        super().read_looks(scene, looks)
        for tile in scene.path if scene.is_played else ():
            looks[TILES - 1 - tile if scene.flipped else tile] |= PLAYED

    def draw_tile(self, spot: int, look: int, before: int) -> None:
        x, y, _, _ = self.canvas.layout.tile_box(spot, 0)
        home = -1 if spot < 6 else 1 if spot >= FAR_HOME else 0
        self.paint(look, x, y, (spot + spot // 6 * 2) % 3, home, (spot % 6 == 5) - (spot % 6 == 0))

    def paint(self, look: int, x: int, y: int, grain: int, home: int = 0, end: int = 0) -> None:
        """`home` is 1 at the top and -1 at the bottom. Its `end` is -1 at the left, and 1."""
        canvas, rings = self.canvas, look & RINGS
        stamp, side = canvas.stamp, canvas.layout.tile
        top, bottom = int(home > 0), side - (home < 0)
        whole = 0, top, side, bottom
        stamp(TRAY + bool(look & OWN_GOAL) if home else SQUARE + grain, x, y, whole)
        if home and end:
            half = side // 2
            stamp(TRAY_ENDS, x, y, (0, top, half, bottom) if end < 0 else (half, top, side, bottom))
        if look & CURSOR:
            stamp(POINTER, x, y, whole)
        if look & CHOICE and rings:
            stamp(OFFER + 1, x, y, whole)
        for line, arms in ((bool(look & PLAYED), look), (2, look >> DOTTED_SHIFT)):
            if arms & ANY_ARM:
                self._paint_arms(line, arms, x, y)
        if look & CHOICE and not rings:
            stamp(OFFER, x, y, whole)
        if look & MARK:
            stamp(MARKS - 1 + ((look & MARK) >> MARK_SHIFT), x, y, whole)
        if look & MORE:
            stamp(PLUS, x, y, whole)
        canvas.set_piece(rings, x, y, home)

    def _paint_arms(self, line: int, arms: int, x: int, y: int) -> None:
        """Two parts of a cross: one across, and one down."""
        side = self.canvas.layout.tile
        near = side // 2 - 1
        far = side - near
        across = 0 if arms & LEFTWARDS else near, near, side if arms & RIGHTWARDS else far, far
        down = near, 0 if arms & UPWARDS else near, far, side if arms & DOWNWARDS else far
        for part in (across, down):
            self.canvas.stamp(LINES + line, x, y, part)

    def draw_shores(self, shores: "list[tuple[int, bool]]") -> None:
        canvas = self.canvas
        left, top, width, height = canvas.layout.board
        for x in (left, left + width - RAIL):
            canvas.rail(x, top, height, x == left)
            for spot, own in shores:
                self.paint_shore(x, canvas.layout.tile_box(spot, 0)[1], own)
            canvas.send()

    def paint_shore(self, x: int, y: int, own: bool) -> None:
        """On a rail, beside a row. The player's is longer and thicker."""
        short = 0 if own else 3
        self.canvas.fill(x + 1, y + short, 1 + own, self.canvas.layout.tile - 2 * short, EDGE)

    def draw_hand(self, rings: int) -> None:
        x, y, width, side = self.canvas.layout.status
        self.canvas.set_piece(rings, x + width - side - 2, y)
