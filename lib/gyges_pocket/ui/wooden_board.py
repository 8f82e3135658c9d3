"""Paints the board on a colour panel. A tile is a few stamps, one over another, and its piece.

Each colour has a shape too. A threat is dotted; the last move has its ends marked; and the route
that is being entered runs to the cursor.
"""

from __future__ import annotations

from micropython import const

from .canvas import Box
from .colour_canvas import RAIL
from .scene import (
    ANY_ARM,
    CHOICE,
    CURSOR,
    DOTTED_SHIFT,
    DOWNWARDS,
    DROP,
    FAR_HOME,
    LANDING,
    LEFTWARDS,
    MARK,
    MARK_SHIFT,
    MORE,
    ORIGIN,
    OWN_GOAL,
    RIGHTWARDS,
    RINGS,
    TILES,
    UPWARDS,
    BoardView,
)
from .stamps import EDGE, LINES, MARKS, OFFER, PLUS, POINTER, SQUARE, TRAY, Stamps

if False:  # for the type checker
    from .colour_canvas import ColourCanvas
    from .scene import Scene


_PLAYED = const(1 << 17)  # in a look: its solid arms are the last move's


class WoodenBoard(BoardView):
    canvas: ColourCanvas

    def __init__(self, canvas: ColourCanvas) -> None:
        super().__init__(canvas)
        self._stamps = Stamps(canvas)

    def read_looks(self, scene: Scene, looks: list[int]) -> None:
        super().read_looks(scene, looks)
        if scene.is_played:
            for tile in scene.path:
                looks[TILES - 1 - tile if scene.flipped else tile] |= _PLAYED

    def draw_tile(self, spot: int, look: int, before: int) -> None:
        x, y, _, _ = self.canvas.layout.tile_box(spot, 0)
        home = -1 if spot < 6 else 1 if spot >= FAR_HOME else 0
        self._paint(look, x, y, (spot + spot // 6 * 2) % 3, home, (spot % 6 == 5) - (spot % 6 == 0))

    def _paint(self, look: int, x: int, y: int, grain: int, home: int = 0, end: int = 0) -> None:
        """`home` is 1 at the top and -1 at the bottom. Its `end` is -1 at the left, and 1."""
        canvas, rings = self.canvas, look & RINGS
        stamp, side = self._stamps.put, canvas.layout.tile
        whole = Box(0, int(home > 0), side, side - 1) if home else self._stamps.whole
        stamp(TRAY + bool(look & OWN_GOAL) if home else SQUARE + grain, x, y, whole)
        if home and end:
            self._stamps.end_tray(x, y, whole, is_left=end < 0)
        if look & CURSOR:
            stamp(POINTER, x, y, whole)
        if look & CHOICE and rings:
            stamp(OFFER + 1, x, y, whole)
        for line, arms in ((bool(look & _PLAYED), look), (2, look >> DOTTED_SHIFT)):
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
        left, right = 0 if arms & LEFTWARDS else near, side if arms & RIGHTWARDS else far
        top, bottom = 0 if arms & UPWARDS else near, side if arms & DOWNWARDS else far
        self._stamps.put(LINES + line, x, y, Box(left, near, right - left, far - near))
        self._stamps.put(LINES + line, x, y, Box(near, top, far - near, bottom - top))

    def draw_shores(self, shores: list[tuple[int, bool]]) -> None:
        canvas = self.canvas
        left, top, width, height = canvas.layout.board
        for x in (left, left + width - RAIL):
            self._stamps.rail(x, top, height, is_left=x == left)
            for spot, own in shores:
                self._paint_shore(x, canvas.layout.tile_box(spot, 0).y, own=own)
            canvas.send()

    def _paint_shore(self, x: int, y: int, *, own: bool) -> None:
        """On a rail, beside a row. The player's is longer and thicker."""
        short = 0 if own else 3
        self.canvas.fill(x + 1, y + short, 1 + own, self.canvas.layout.tile - 2 * short, EDGE)

    def draw_sample(self, index: int, x: int, y: int) -> None:
        """For a line of the key to the marks. The second to the fifth are the goals and shores."""
        across = LEFTWARDS | RIGHTWARDS
        looks = [2, OWN_GOAL, 0, 0, 0, CURSOR, CHOICE, ORIGIN << MARK_SHIFT, across | _PLAYED]
        looks += [1 | LANDING << MARK_SHIFT, 2 | DROP << MARK_SHIFT, across << DOTTED_SHIFT]
        self._paint(looks[index], x, y, 0, int(index in (1, 2)))
        if index in (3, 4):
            self._stamps.rail(x - RAIL, y, self.canvas.layout.tile, is_left=True)
            self._paint_shore(x - RAIL, y, own=index == 3)

    def draw_hand(self, rings: int) -> None:
        x, y, width, side = self.canvas.layout.status
        self.canvas.set_piece(rings, x + width - side - 2, y)
