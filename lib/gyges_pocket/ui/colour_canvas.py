"""A colour panel's canvas and layout, in dots: 120 or 128 each way, or 160 across.

     ________________                    ________________
    | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒ |  Keen            | ▒▒▒▒▒▒▒▒▒▒▒▒▒▒ |  Keen
    | o  .  O  .  .  |  You             | o  .  O  .  .  |  You
    | .  o  .  .  O  |                  | .  o  .  .  O  |  They threaten
    |________________|  @Lift           | .  .  .  o  .  |  to score.
    They threaten to score.             |________________|          @Lift

tools/art makes a file for each size of square. It holds two palettes of 16 colours, three bytes
each; the stamps of scene.py; and a row of the three pieces, in dots and again in half dots.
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


# Its own stamps, after those of scene.py.
CURSOR = const(16)
SQUARE = const(17)  # two, of different grain
TRAY = const(19)  # the other side's goal, and the player's: each its left end, middle and right end
GOAL_LINES = const(25)  # all that shows of a goal where pieces wait, at the top and at the bottom
_STAMPS = const(27)

_WIDE = const(160)
_MARGIN = const(2)
_ROOMY_LINE = const(10)  # for small letters, on a page
_UNDER = const(27)  # the board on a square panel: for three small lines, or two tall ones


class SquareLayout(Layout):
    has_aside = True

    def __init__(self, line: int, width: int, height: int) -> None:
        """A page is a little narrower than the panel."""
        self.is_tall, is_wide = line != LINE, width == _WIDE
        self._margin = max(_MARGIN, (width - 120) // 5)
        self.width, self.height = width - 2 * self._margin, height
        self.line = line if self.is_tall else _ROOMY_LINE
        self.lines, self.gap = height // self.line, 1
        self.whole, self.foot = self.area(0), self.area(-2)

        tile, self.home = (15, 13) if is_wide else (13, 7)
        length = 6 * tile + 2 * self.home
        top = (height - length - (0 if is_wide else _UNDER)) // 2
        self.tile, length = Box(2 + is_wide, top, tile, tile), top + length

        x, pitch = self.tile.x + 6 * tile + (3 if is_wide else 0), max(line, LINE + 1)
        room, rows = (
            width - x - 1 - (width > 120),
            (height - _MARGIN - 1 if is_wide else length) // pitch,
        )
        self.side = Area(x, _MARGIN, room, rows, pitch)
        last = _MARGIN + (rows - 1) * pitch
        if is_wide:
            self.caption = Area(x, _MARGIN, room, rows - 2, pitch)
            self.picture_lines = 54 // pitch
            self.picture = Box(x, _MARGIN, room, self.picture_lines * pitch)
            self.status = Box(x, last, 16, LINE)
        else:
            self.caption = Area(1, length + 1 + top // 2, width - 2, _UNDER // line, line)
            self.picture_lines = rows - 2
            self.picture = Box(x + 1, _MARGIN, room - 1, last - pitch - _MARGIN - 6)
            self.status = Box(x + 1, last - pitch - 6, room - 1, 6)

    def area(self, first: int, end: int = 0, x: int = 0, width: int = _WIDE) -> Area:
        first, end = first % self.lines, end % self.lines or self.lines
        top, width = self.height % self.line // 2, min(width, self.width - x)
        return Area(self._margin + x, top + first * self.line, width, end - first, self.line)


def art_file(tile: int) -> str:
    return f"{DATA}wood-{tile}.bin"


class ColourCanvas(Canvas):
    layout: SquareLayout
    display: Lcd

    def __init__(self, firmware: Firmware, display: Display, languages: Sequence[str]) -> None:
        super().__init__(firmware, display, languages)
        self.displayio = firmware.displayio
        self._side = side = self.layout.tile.width
        self._art = firmware.open(art_file(side), "rb")
        self._piece = side * self.display.scale  # its side, in pixels
        self._pieces, self._woods = self.display.sprite_art or self._read_art()
        # Each stamp is read from the drive as it is put, since together they would take 3 KB.
        self._stamp, self._in_hand = self.displayio.Bitmap(side, side, COLOURS), -1

    def _read_art(self) -> tuple[Any, Any]:
        """The display keeps these, since its picture is made of them."""
        pieces = self.displayio.Bitmap(3 * self._piece, self._piece, COLOURS)
        woods = self.displayio.Palette(COLOURS)
        woods.make_transparent(0)
        for palette in (self.display.palette, woods):
            for colour in range(COLOURS):
                palette[colour] = int.from_bytes(self._art.read(3), "big")
        self._seek(_STAMPS)
        self._art.seek((self.display.scale - 1) * self._side * ((3 * self._side + 1) // 2), 1)
        self.tools.readinto(pieces, self._art, 4, reverse_pixels_in_element=True)
        self.display.sprite_art = pieces, woods
        return pieces, woods

    def _seek(self, stamp: int) -> None:
        self._art.seek(2 * 3 * COLOURS + stamp * self._side * ((self._side + 1) // 2))

    def stamp(self, stamp: int, x: int, y: int, part: Box) -> None:
        """Puts a `part` of one whose corner is at x and y."""
        if stamp != self._in_hand:
            self._seek(stamp)
            self.tools.readinto(self._stamp, self._art, 4, reverse_pixels_in_element=True)
            self._in_hand = stamp
        left, top, width, height = part
        self.tools.blit(
            self.bitmap,
            self._stamp,
            x + left,
            y + top,
            x1=left,
            y1=top,
            x2=left + width,
            y2=top + height,
            skip_source_index=0,
        )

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

    def set_piece(self, rings: int, x: int, y: int) -> None:
        """On a tile at x and y. With no rings, any there is gone."""
        place, layer, scale = y << 8 | x, self.display.sprites, self.display.scale
        sprite = self.display.sprite_at.get(place)
        if rings and not sprite:
            sprite = self.display.sprite_at[place] = self.displayio.TileGrid(
                self._pieces,
                pixel_shader=self._woods,
                tile_width=self._piece,
                tile_height=self._piece,
                x=x * scale,
                y=y * scale,
            )
            layer.append(sprite)
        if sprite and not rings:
            layer.remove(self.display.sprite_at.pop(place))
        elif sprite and sprite[0] != rings - 1:
            sprite[0] = rings - 1
