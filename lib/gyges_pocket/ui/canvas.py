"""Drawing on the panel.

A refresh costs as much as the box around everything that changed, and the whole screen takes
76 ms. So screens say what should be shown, the canvas remembers what is, and each change is sent
by itself.

Pictures are text files. `#` has an odd code, and `.`, a space and a line end have even ones, so
`arrayblit` turns them into pixels as they stand.
"""

from array import array

from micropython import const

from gyges_pocket import DATA
from gyges_pocket.device.display import WIDTH

from .layout import HOURGLASS, LINE, WHOLE

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.display import Display
    from gyges_pocket.device.firmware import Firmware

    from .layout import Area

_GLYPH_HEIGHT = const(7)
_FONT_WIDTH = const(576)
_WIDTH_BITS = const(5)  # a glyph is its x in the font's bitmap, and then its width
_WIDTH_MASK = const(31)
_SPACE = const(3)
_ASCII = const(128)


class Canvas:
    """In text, `@` and `&` are the A and B buttons, `*` is a tick, `<` and `>` are arrows."""

    def __init__(self, firmware: "Firmware", display: "Display") -> None:
        self.bitmap = display.bitmap
        self.tools = firmware.bitmaptools
        self._refresh = display.refresh
        self._shown: dict[object, object] = {}
        self._cleared = False
        # Lit on dark, and under that dark on lit.
        self._font = firmware.displayio.Bitmap(_FONT_WIDTH, 2 * _GLYPH_HEIGHT, 2)
        self._ascii = array("H", bytes(2 * _ASCII))  # the glyph of each code, or 0
        self._others: dict[int, int] = {}
        self._ascii[ord(" ")] = _SPACE - 1  # a width, and no pixels
        self._load_font()

    def _load_font(self) -> None:
        """The file is blocks of characters, their rows of pixels, and a blank line."""
        with open(DATA + "font.txt", "rb") as file:
            blocks = file.read().replace(b"\r", b"").split(b"\n\n")
        x = 1
        for block in blocks:
            names, _, pixels = block.partition(b"\n")
            pixels = pixels.strip() + b"\n"
            row = pixels[: pixels.find(b"\n")]
            pixels += pixels.replace(b"#", b"0").replace(b".", b"1")
            self.tools.arrayblit(self._font, pixels, x, 0, x + len(row) + 1, 2 * _GLYPH_HEIGHT)
            for character, top in zip(str(names, "utf-8").split(), row.split()):
                code = ord(character)
                (self._ascii if code < _ASCII else self._others)[code] = x << _WIDTH_BITS | len(top)
                x += len(top) + 1

    def clear(self) -> None:
        """Starts a new screen, which is then sent all at once."""
        self.bitmap.fill(0)
        self._shown = {}
        self._cleared = True

    def shown(self, place: object) -> "Any":
        return self._shown.get(place)

    def changed(self, place: object, content: object) -> bool:
        """Whether `place` shows something other than `content`, which the caller then draws."""
        if self._shown.get(place) == content:
            return False
        self._shown[place] = content
        return True

    def send(self) -> None:
        if not self._cleared:
            self._refresh()

    def finish(self) -> None:
        self._cleared = False
        self._refresh()

    def fill(self, x: int, y: int, width: int, height: int, lit: int = 1) -> None:
        self.tools.fill_region(self.bitmap, x, y, x + width, y + height, lit)

    def erase(self, x: int, y: int, width: int, height: int) -> None:
        if not self._cleared:
            self.fill(x, y, width, height, 0)

    def dots(self, x: int, y: int, width: int, height: int) -> None:
        """A dotted line, across or down. Its dots line up with those of its neighbours."""
        for dot in range(x + 1 & ~1, x + width, 2) if width > 1 else ():
            self.bitmap[dot, y] = 1
        for dot in range(y + 1 & ~1, y + height, 2) if height > 1 else ():
            self.bitmap[x, dot] = 1

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, 1)
        self.fill(x, y + height - 1, width, 1)
        self.fill(x, y, 1, height)
        self.fill(x + width - 1, y, 1, height)

    def hourglass(self) -> None:
        x, y, width, height = HOURGLASS
        self.fill(x, y, width, height, 0)
        self.text("⌛", x + 1, y + 1)
        self.finish()

    def _glyphs(self, text: str) -> "list[int]":
        known, data = self._ascii, text.encode()
        unknown = known[ord("?")]
        if len(data) == len(text):  # the board steps through bytes far sooner than a string
            return [known[code] or unknown for code in data]
        others = self._others
        return [
            others.get(ord(character)) or known[min(ord(character), _ASCII - 1)] or unknown
            for character in text
        ]

    def width_of(self, text: str) -> int:
        width = 0
        for glyph in self._glyphs(text):
            width += (glyph & _WIDTH_MASK) + 1
        return width

    def text(
        self, text: str, x: int, y: int, inverse: bool = False, height: int = _GLYPH_HEIGHT
    ) -> None:
        blit, font, bitmap = self.tools.blit, self._font, self.bitmap
        top = _GLYPH_HEIGHT if inverse else 0
        for glyph in self._glyphs(text):
            left, width = glyph >> _WIDTH_BITS, glyph & _WIDTH_MASK
            if left and x < WIDTH:
                blit(bitmap, font, x, y, x1=left, y1=top, x2=left + width, y2=top + height)
            x += width + 1

    def line(
        self, row: int, text: str, area: "Area" = WHOLE, inverse: bool = False, right: str = ""
    ) -> None:
        """Shows `text`, and `right` against the right edge. Row -1 is the area's last line."""
        x, width, top, lines = area
        y = (top + row % lines) * LINE
        if self.changed(y * WIDTH + x, (text, inverse, right)):
            if inverse or not self._cleared:
                self.fill(x, y, width, LINE, int(inverse))
            self.text(text, x + 1, y + 1, inverse)
            if right:  # it may take the last column, unless that is the edge of a lit bar
                self.text(right, x + width + (not inverse) - self.width_of(right), y + 1, inverse)
            self.send()

    def wrap(self, text: str, width: int = WIDTH) -> "list[str]":
        """Breaks text into lines that fit `width`. A `|` forces a break."""
        lines = []
        for part in text.split("|"):
            line, used = "", 0
            for word in part.split():
                needs = self.width_of(word)
                if line and used + needs > width:
                    lines.append(line)
                    line, used = "", 0
                line += " " + word if line else word
                used += needs + _SPACE
            lines.append(line)
        return lines
