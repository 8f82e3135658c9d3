"""Drawing on the 128x64 screen.

A refresh costs as much as the box around everything that changed, and the whole screen takes
76 ms. So screens say what should be shown, the canvas remembers what is, and each change is sent
by itself.

Pictures are text files of `#` and `.`. Those two have an odd and an even code, so `arrayblit`
turns them into pixels as they stand.
"""

from array import array

import bitmaptools
import displayio

from gyges_pocket.files import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

WIDTH = 128
HEIGHT = 64
LINE = 8  # text sits on the display's own pages of eight rows

_SPACE = 3


def _sheet(name: str) -> "Iterator[tuple[str, bytes, int]]":
    """The name, pixels and width of each picture in a file of blocks: names, rows, a blank line."""
    with open(DATA + name, "rb") as file:
        while names := str(file.readline(), "utf-8").split():
            rows = []
            while row := file.readline().split():
                rows.append(row)
            for index, label in enumerate(names):
                yield label, b"".join([row[index] for row in rows]), len(rows[0][index])


class Canvas:
    """In text, `@` and `&` are the A and B buttons, `*` is a tick, `<` and `>` are arrows."""

    def __init__(self, refresh: "Callable[[], object]") -> None:
        self.bitmap = displayio.Bitmap(WIDTH, HEIGHT, 2)
        self._refresh = refresh
        self._shown: dict[object, object] = {}
        self._cleared = False
        self._font = displayio.Bitmap(480, 14, 2)  # lit on dark, and under that dark on lit
        self._glyphs = array("H", bytes(512))  # x * 8 + width, by the last byte of a character
        self._glyphs[ord(" ")] = x = _SPACE - 1  # a width, and no pixels
        for char, pixels, width in _sheet("font.txt"):
            both = pixels + pixels.replace(b"#", b"0").replace(b".", b"1")
            bitmaptools.arrayblit(self._font, both, x, 0, x + width, 14)
            self._glyphs[char.encode()[-1]] = x * 8 + width
            x += width
        self._sprites: dict[str, displayio.Bitmap] = {}
        for name, pixels, size in _sheet("sprites.txt"):
            self._sprites[name] = displayio.Bitmap(size, size, 2)
            bitmaptools.arrayblit(self._sprites[name], pixels, 0, 0, size, size)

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

    def changed_line(self, row: int, x: int, content: object) -> bool:
        return self.changed(row * WIDTH + x, content)

    def send(self) -> None:
        if not self._cleared:
            self._refresh()

    def finish(self) -> None:
        self._cleared = False
        self._refresh()

    def fill(self, x: int, y: int, width: int, height: int, lit: int = 1) -> None:
        bitmaptools.fill_region(self.bitmap, x, y, x + width, y + height, lit)

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, 1)
        self.fill(x, y + height - 1, width, 1)
        self.fill(x, y, 1, height)
        self.fill(x + width - 1, y, 1, height)

    def sprite(self, name: str, x: int, y: int) -> None:
        bitmaptools.blit(self.bitmap, self._sprites[name], x, y, skip_source_index=0)

    def tile(self, name: str, x: int, y: int) -> None:
        """Like `sprite`, but its dark pixels are drawn too."""
        bitmaptools.blit(self.bitmap, self._sprites[name], x, y)

    def picture(self, name: str) -> None:
        with open(DATA + name, "rb") as file:
            for y in range(HEIGHT):
                row = file.readline().strip()
                bitmaptools.arrayblit(self.bitmap, row, 0, y, len(row), y + 1)

    def width_of(self, text: str) -> int:
        glyphs = self._glyphs
        return sum([(glyphs[byte] & 7) + 1 for byte in text.encode() if glyphs[byte]])

    def text(self, text: str, x: int, y: int, inverse: bool = False) -> None:
        glyphs, font, bitmap = self._glyphs, self._font, self.bitmap
        top = 7 if inverse else 0
        for byte in text.encode():
            left, width = glyphs[byte] >> 3, glyphs[byte] & 7
            if left and x < WIDTH:
                bitmaptools.blit(bitmap, font, x, y, x1=left, y1=top, x2=left + width, y2=top + 7)
            if width:
                x += width + 1

    def line(
        self,
        row: int,
        text: str,
        x: int = 0,
        width: int = WIDTH,
        inverse: bool = False,
        right: str = "",
    ) -> None:
        """Shows `text`, and `right` against the right edge, on one of the eight lines."""
        if self.changed_line(row, x, (text, inverse, right)):
            y = row * LINE
            if inverse or not self._cleared:
                self.fill(x, y, width, LINE, int(inverse))
            self.text(text, x + 1, y + 1, inverse)
            if right:
                self.text(right, x + width - self.width_of(right), y + 1, inverse)
            self.send()

    def wrap(self, text: str, width: int) -> "list[str]":
        """Breaks text into lines that fit `width`. A `|` forces a break."""
        lines = []
        for paragraph in text.split("|"):
            line, used = "", 0
            for word in paragraph.split():
                needs = self.width_of(word)
                if line and used + needs > width:
                    lines.append(line)
                    line, used = "", 0
                line += " " + word if line else word
                used += needs + _SPACE
            lines.append(line)
        return lines
