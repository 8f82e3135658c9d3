"""Paints the board on an OLED. Pieces are wide, since the panel is, and small gaps close up.

| ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒     the player's goal is chequered
|  |||   .   |   .   .      a thin bar marks the other shore
#   .   ||   .  |||  .      and a thick one the player's
  _____________________
"""

from __future__ import annotations

from micropython import const

from .canvas import SIDE_X, TILE
from .scene import (
    AIM,
    ANY_ARM,
    BORDERS,
    CHOICE,
    CURSOR,
    DOTTED_SHIFT,
    DOWNWARDS,
    DROP,
    FAR_HOME,
    GLOW,
    LANDING,
    LEFTWARDS,
    MARK,
    MARK_SHIFT,
    MORE,
    ORIGIN,
    OWN_GOAL,
    RIGHTWARDS,
    RINGS,
    UPWARDS,
    BoardView,
)

if False:  # for the type checker
    from .canvas import Box, Canvas

_STROKES = const(0)  # of the two styles. The other is towers
_MIDDLE = const(7)  # of a tile
_SQUAT = const(5)  # in a square this low, a piece of one ring looks like a big dot

# Inside the top home and the bottom one, for each size of board: the y and height of a piece, the
# y and height of the chequer, and the y of the thin line.
_HOMES = const(
    (
        ((1, 3, 0, 4, 0), (1, 3, 1, 4, 4)),
        ((0, 3, 0, 2, 0), (0, 3, 1, 2, 2)),
        ((1, 5, 7, 4, 8), (5, 5, 0, 4, 2)),
        ((0, 4, 5, 2, 5), (1, 4, 0, 2, 0)),
        ((0, 3, 1, 2, 1), (1, 3, 1, 2, 3)),
    )
)


class OledBoard(BoardView):
    tile_cost = 2.4

    def draw_tile(self, spot: int, look: int, before: int) -> None:
        canvas = self.canvas
        x, y, _, height = box = canvas.layout.tile_box(spot, self.size)
        if look & ~CHOICE != before:  # most of a lift's tiles only become choices
            home = None if 6 <= spot < FAR_HOME else _HOMES[self.size][y > 0]
            _draw_ground(canvas, self.style, look, box, home)
        if look & CHOICE:
            _draw_choice(canvas, look, x, y, height)
        if look & MARK:
            _draw_mark(canvas, look, x, y, height)

    def draw_shores(self, shores: list[tuple[int, bool]]) -> None:
        canvas = self.canvas
        left, y, _, height = canvas.layout.tile_box(0, self.size)
        canvas.erase(0, 0, left, y + height)
        for spot, own in shores:
            _, y, _, height = canvas.layout.tile_box(spot, self.size)
            canvas.fill(0, y, 1 + own, height)  # taller than a piece's bars, so not one of them
        canvas.send()

    def draw_hand(self, rings: int) -> None:
        x, y, width, _ = self.canvas.layout.status
        _draw_piece(self.canvas, self.style, rings, x + width - TILE - 1, y + 2, 6, 1)


def _draw_ground(
    canvas: Canvas, style: int, look: int, box: Box, home: tuple[int, ...] | None
) -> None:
    """The cursor or the bare tile, any route across it, and its piece."""
    x, y, _, height = box
    rings, lit = look & RINGS, 0 if look & CURSOR else 1
    top, tall = home[:2] if home else (1, min(6, height - 2))
    canvas.erase(x, y, _width_at(x), height)
    if not lit:
        canvas.fill(x, y, TILE, height)
        if tall == height:  # so that the cursor keeps an edge
            top, tall = y == 0, 2
    elif home:
        if not rings or height > 5:
            _draw_goal(canvas, look, x, y, home)
    elif not rings and look & MARK != ORIGIN << MARK_SHIFT:
        canvas.fill(x + _MIDDLE, y + height // 2, 1, 1)
    for draw, bits in ((canvas.fill, look), (canvas.dots, look >> DOTTED_SHIFT)):
        if not bits & ANY_ARM:
            continue
        # An arm of a route stops short of a piece, which would otherwise seem wider.
        middle, reach = height // 2, _MIDDLE + 1
        if rings:
            reach = _MIDDLE - 1 - 2 * rings if style == _STROKES else 1
        if bits & LEFTWARDS:
            draw(x, y + middle, reach + (rings == 3), 1)
        if bits & RIGHTWARDS:
            draw(x + TILE - reach, y + middle, reach + 1, 1)
        if bits & UPWARDS:
            draw(x + _MIDDLE, y, 1, max(1, top) if rings else middle + 1)
        if bits & DOWNWARDS:
            length = max(1, height - top - tall) if rings else height - middle
            draw(x + _MIDDLE, y + height - length, 1, length)
    _draw_piece(canvas, style, rings, x, y + top, tall, lit)
    if look & MORE:
        canvas.fill(x + TILE - 1, y + top + 1, 1, 1, lit)


def _draw_goal(canvas: Canvas, look: int, x: int, y: int, home: tuple[int, ...]) -> None:
    _, _, top, tall, line = home
    if look & OWN_GOAL:
        canvas.text("▒" if tall > 2 else "░", x, y + top, height=tall)
        canvas.fill(x + TILE, y + top, TILE + 1 - _width_at(x), tall, 0)
    else:
        canvas.fill(x, y + line, _width_at(x), 1)


def _draw_piece(
    canvas: Canvas, style: int, rings: int, x: int, y: int, tall: int, lit: int
) -> None:
    """A piece `tall` pixels high, in the middle of a tile that begins at `x`."""
    for index in range(rings):
        if style == _STROKES:
            canvas.fill(x + 8 - 2 * rings + 4 * index, y, 3, tall, lit)
        else:
            high = ((index + 1) * tall + 2) // 3
            canvas.fill(x + 2 + 2 * index, y + tall - high, 11 - 4 * index, high, lit)


def _width_at(x: int) -> int:
    """Of a tile and the gap after it. The last gap is the side's."""
    return TILE + (x + TILE < SIDE_X)


def _draw_choice(canvas: Canvas, look: int, x: int, y: int, height: int) -> None:
    if look & OWN_GOAL:
        canvas.fill(x, y if y else height - 1, _width_at(x), 1)
    elif look & RINGS:
        canvas.fill(x + 1, y + height - 1, TILE - 2, 1)
    elif height > _SQUAT:
        canvas.fill(x + _MIDDLE - 1, y + height // 2 - 1, 3, 3)
    else:
        canvas.fill(x + _MIDDLE - 1, y + height // 2, 3, 1)
        canvas.fill(x + _MIDDLE, y + height // 2 - 1, 1, 3)


def _draw_mark(canvas: Canvas, look: int, x: int, y: int, height: int) -> None:
    mark, middle = (look & MARK) >> MARK_SHIFT, y + height // 2
    if mark == ORIGIN and not look & RINGS:
        canvas.fill(x + _MIDDLE - 2, middle - 1, 5, 3, 0)
        canvas.frame(x + _MIDDLE - 3, max(y, middle - 2), 7, min(5, height))
    elif mark == LANDING:
        for side, beside in ((x, x + 1), (x + TILE - 1, x + TILE - 2)):
            for edge, top in ((y, y), (y + height - 1, y + height - 3)):
                canvas.fill(beside, edge, 1, 1)
                canvas.fill(side, top, 1, 3)
    elif mark == DROP:
        reach = _MIDDLE - 2 * (look & RINGS)  # it stops short of the piece, to keep that clear
        for edge in (y, y + height - 1):
            canvas.dots(x, edge, reach, 1)
            canvas.dots(x + TILE - reach, edge, reach, 1)
        for side in (x, x + TILE - 1):
            canvas.dots(side, y, 1, height)
    elif mark == AIM and not look & RINGS:
        sign, tall = ("◆", 7) if height >= 7 else ("◇", 5)
        canvas.fill(x + _MIDDLE - 3, middle - tall // 2, 7, tall, 0)
        canvas.text(sign, x + _MIDDLE - 3, middle - tall // 2, height=tall)
    elif mark == BORDERS:
        canvas.frame(x, y, TILE, height)
    elif mark == GLOW:
        canvas.fill(x, y, _width_at(x), height)
