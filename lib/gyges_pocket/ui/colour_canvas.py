"""A colour panel's canvas and layout, in dots: 120 or 128 each way, or 160 across.

     ________________                   ________________
    | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒ |  South          | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒ |  South
    | o  .  O  .  .  |  ↑              | o  .  O  .  .  |  ↑
    | .  o  .  .  O  |                 | .  o  .  .  O  |  They threaten
    |________________|  @Lift          | .  .  .  o  .  |  to score.
    They threaten to score.            |________________|          @Lift

The board has one size and place, so its text has a place of its own: under it, or beside it.

tools/art makes a file of pictures for each panel. It holds two palettes of 16 colours, three bytes
each; a row of the three pieces, in the panel's own pixels; and the stamps of stamps.py, in turn.
All have four bits to a point, and 0 is clear.
"""

from __future__ import annotations

from micropython import const

from gyges_pocket import DATA
from gyges_pocket.device.lcd import COLOURS

from .canvas import LINE, Area, Box, Canvas, Layout

if False:  # for the type checker
    from collections.abc import Sequence
    from typing import Any

    from gyges_pocket.device.display import Display
    from gyges_pocket.device.firmware import Firmware
    from gyges_pocket.device.lcd import Lcd

    from .page import Pages
    from .scene import BoardView


RAIL = const(4)  # the wood at each side of the squares

_WIDE = const(160)
_ROOMY_LINE = const(10)  # for small letters, on a page
_UNDER = const(26)  # the board: room for three small lines, or two tall ones


def tile_side(width: int, height: int) -> int:
    """A home is one dot lower than a square."""
    return 15 if width == _WIDE else (height - _UNDER + 2) // 8


class SquareLayout(Layout):
    def __init__(self, line: int, width: int, height: int) -> None:
        """A page is a little narrower than the panel, where that has room for margins."""
        self.is_tall, self.is_wide = line != LINE, width == _WIDE
        self._margin = (width - 120) // 5
        self.width, self.height = width - 2 * self._margin, height
        self.line = pitch = line if self.is_tall else _ROOMY_LINE
        self.lines, self.gap = (height + 1) // pitch, 1
        self.whole, self.foot = self.area(0), self.area(-2)

        self.tile = tile = tile_side(width, height)
        length = 8 * tile - 2
        self.board = Box(0, (height - length) // 2 * self.is_wide, 6 * tile + 2 * RAIL, length)
        x, top = self.board.width + 1, pitch + tile + 2
        self.name = Area(x + 1, 0, width - x - 1, 1, pitch)
        self.status = Box(x, pitch + 1, width - x, tile)
        if self.is_wide:  # the text shares the side, and leaves two lines for the buttons
            pitch, spare = (line, 0) if self.is_tall else (LINE + 1, 1)  # as a margin
            rows, bottom = (height + 1 - top) // pitch, height + 1 - 2 * spare
            self._side = side = Area(
                x + 1, bottom - rows * pitch, width - x - 1 - spare, rows, pitch
            )
            self.caption = Area(side.x, side.y, side.width, rows - 2, pitch)
            self.review_lines = 4
        else:
            self._side = Area(x, top, width - x - 1, (length - top) // pitch, pitch)
            rows = _UNDER // line
            self.caption = Area(0, height + self.is_tall - rows * line, width, rows, line)

    def area(self, first: int, end: int = 0, x: int = 0, width: int = _WIDE) -> Area:
        first, end = first % self.lines, end % self.lines or self.lines
        width = min(width, self.width - x)
        return Area(self._margin + x, first * self.line, width, end - first, self.line)

    def around(self, lines: int, *, three_goals: bool) -> tuple[int, Area, Area]:
        if not self.is_wide:
            return 0, self._side, self.caption
        x, y, width, rows, pitch = self._side
        lines += 0 < lines < rows - 4  # a blank one sets the text off from any notes
        below = Area(x, y + lines * pitch, width, rows - lines, pitch)
        return 0, below, Area(x, y, width, lines, pitch)

    def tile_box(self, spot: int, size: int) -> Box:
        """A home's outer row of dots is not drawn."""
        tile = self.tile
        return Box(RAIL + spot % 6 * tile, self.board.y - 1 + (7 - spot // 6) * tile, tile, tile)


def art_file(tile: int, scale: int) -> str:
    return f"{DATA}wood-{tile}x{scale}.bin"


class ColourCanvas(Canvas):
    layout: SquareLayout
    display: Lcd

    def __init__(self, firmware: Firmware, display: Display, languages: Sequence[str]) -> None:
        super().__init__(firmware, display, languages)
        self.displayio = firmware.displayio
        self._art = firmware.open(art_file(self.layout.tile, self.display.scale), "rb")
        self._piece = self.layout.tile * self.display.scale  # its side, in pixels
        self._pieces, self._woods = self.display.sprite_art or self._read_art()

    def _read_art(self) -> tuple[Any, Any]:
        """Once: the display keeps them."""
        pieces = self.displayio.Bitmap(3 * self._piece, self._piece, COLOURS)
        woods = self.displayio.Palette(COLOURS)
        woods.make_transparent(0)
        for palette in (self.display.palette, woods):
            for colour in range(COLOURS):
                palette[colour] = int.from_bytes(self._art.read(3), "big")
        self.tools.readinto(pieces, self._art, 4, reverse_pixels_in_element=True)
        self.display.sprite_art = pieces, woods
        return pieces, woods

    def read_stamp(self, stamp: int, bitmap: Any) -> None:
        tile = self.layout.tile
        first = 2 * 3 * COLOURS + self._piece * ((3 * self._piece + 1) // 2)
        self._art.seek(first + stamp * tile * ((tile + 1) // 2))
        self.tools.readinto(bitmap, self._art, 4, reverse_pixels_in_element=True)

    def pages(self) -> Pages:
        from .colour_page import ColourPages

        return ColourPages(self)

    def board_view(self) -> BoardView:
        from .wooden_board import WoodenBoard

        return WoodenBoard(self)

    def _lay_out(self, line: int) -> SquareLayout:
        return SquareLayout(line, self.bitmap.width, self.bitmap.height)

    def clear(self) -> None:
        super().clear()
        self.display.start_afresh()

    def set_piece(self, rings: int, x: int, y: int, nudge: int = 0) -> None:
        """On a tile at x and y, and so many half dots lower. With no rings, any there is gone."""
        place, layer, scale = y << 8 | x, self.display.sprites, self.display.scale
        sprite = self.display.sprite_at.get(place)
        if rings and not sprite:
            sprite = self.display.sprite_at[place] = self.displayio.TileGrid(
                self._pieces,
                pixel_shader=self._woods,
                tile_width=self._piece,
                tile_height=self._piece,
                x=x * scale,
                y=y * scale + nudge * (scale // 2),
            )
            layer.append(sprite)
        if sprite and not rings:
            layer.remove(self.display.sprite_at.pop(place))
        elif sprite and sprite[0] != rings - 1:
            sprite[0] = rings - 1
