"""Drawing on a colour panel: the same canvas, with the square layout and the board's pictures.

tools/art makes a file of those for each panel. It holds two palettes of 16 colours, three bytes
each; a row of *stamps*, which are as large as a tile, in dots; and a row of the three pieces, in
the panel's own pixels. Both rows have four bits to a point, and 0 is clear.
"""

from micropython import const

from gyges_pocket import DATA
from gyges_pocket.device.lcd import COLOURS

from .canvas import Canvas
from .square import RAIL, SquareLayout

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.firmware import Firmware
    from gyges_pocket.device.lcd import Lcd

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
_STAMPS = const(19)


def art_file(tile: int, scale: int) -> str:
    return f"{DATA}wood-{tile}x{scale}.bin"


class ColourCanvas(Canvas):
    accent = 2
    board_painter = "ui.wooden_board.WoodenBoard"
    title_painter = "ui.frontispiece.draw_title"
    key_painter = "ui.samples.draw_sample"
    layout: SquareLayout

    def __init__(self, firmware: "Firmware", display: "Lcd", language: str) -> None:
        super().__init__(firmware, display, language)
        self._display, displayio = display, firmware.displayio
        tile = self.layout.tile
        self._stamps = displayio.Bitmap(_STAMPS * tile, tile, COLOURS)
        self._pieces = displayio.Bitmap(3 * tile * display.scale, tile * display.scale, COLOURS)
        self._woods = displayio.Palette(COLOURS)
        self._woods.make_transparent(0)
        self._sprites: dict[int, Any] = {}  # by their places
        with open(art_file(tile, display.scale), "rb") as file:
            for palette in (display.palette, self._woods):
                for colour in range(COLOURS):
                    palette[colour] = int.from_bytes(file.read(3), "big")
            for bitmap in (self._stamps, self._pieces):
                self.tools.readinto(bitmap, file, 4, reverse_pixels_in_element=True)

    def _lay_out(self, line: int) -> SquareLayout:
        return SquareLayout(line, self.bitmap.width, self.bitmap.height)

    def clear(self) -> None:
        super().clear()
        self._sprites = {}
        self._display.start_afresh()

    def stamp(self, stamp: int, x: int, y: int, part: "tuple[int, int, int, int]") -> None:
        """Over a tile at x and y. The `part` of it has a left, a top, a right and a bottom."""
        left, top, right, bottom = part
        first = stamp * self.layout.tile
        self.tools.blit(
            self.bitmap,
            self._stamps,
            x + left,
            y + top,
            x1=first + left,
            y1=top,
            x2=first + right,
            y2=bottom,
            skip_source_index=0,
        )

    def rail(self, x: int, y: int, height: int, is_left: bool) -> None:
        """One side of a board, with round corners."""
        outer = x if is_left else x + RAIL - 1
        self.fill(x + is_left, y, RAIL - 1, height, WOOD)
        self.fill(outer, y + 1, 1, height - 2, SHEEN if is_left else SHADOW)

    def set_piece(self, rings: int, x: int, y: int, nudge: int = 0) -> None:
        """On a tile at x and y, and so many half dots lower. With no rings, any there is gone."""
        place, layer, scale = y << 8 | x, self._display.sprites, self._display.scale
        sprite = self._sprites.get(place)
        if rings and not sprite:
            sprite = self._sprites[place] = self._firmware.displayio.TileGrid(
                self._pieces,
                pixel_shader=self._woods,
                tile_width=self.layout.tile * scale,
                tile_height=self.layout.tile * scale,
                x=x * scale,
                y=y * scale + nudge * (scale // 2),
            )
            layer.append(sprite)
        if sprite and not rings:
            layer.remove(self._sprites.pop(place))
        elif sprite and sprite[0] != rings - 1:
            sprite[0] = rings - 1
