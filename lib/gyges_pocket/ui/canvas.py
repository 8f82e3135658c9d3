"""Drawing on the panel.

A refresh costs as much as the box around everything that changed, and the whole screen takes
76 ms. So screens say what should be shown, the canvas remembers what is, and each change is sent
by itself.

Pictures are text files. `#` has an odd code, and `.`, a space and a line end have even ones, so
`arrayblit` turns them into pixels as they stand.
"""

from __future__ import annotations

from gyges_pocket.words import ENGLISH, words

from .font import SMALL, Font, drop_in
from .layout import TILE, Layout

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.display import Display
    from gyges_pocket.device.firmware import Firmware

    from .layout import Area, Box
    from .page import Pages
    from .scene import BoardView


class Canvas:
    """Its `font` and its `layout` are those of the player's language."""

    accent = 1  # the colour of a lit bar, and of pictures

    def __init__(self, firmware: Firmware, display: Display, language: str) -> None:
        self.bitmap = display.bitmap
        self.tools = firmware.bitmaptools
        self._firmware, self._refresh = firmware, display.refresh
        self._shown: dict[object, object] = {}
        self._cleared = False
        words.code = ""  # so that it is opened afresh
        self.set_language(language)

    def set_language(self, *codes: str) -> None:
        """Takes the first of these that is on the drive, or else English."""
        for code in filter(None, codes + (ENGLISH,)):
            if code == words.code:
                return
            try:
                words.open(self._firmware, code)
                break
            except OSError:
                if code == ENGLISH:
                    raise
        self.font = Font(self._firmware, words)
        self.layout = self._lay_out(self.font.line)

    def _lay_out(self, line: int) -> Layout:
        return Layout(line)

    # A colour panel has painters of its own. None is in memory until a screen asks for it.

    def pages(self) -> Pages:
        from .page import Pages

        return Pages(self)

    def board_view(self) -> BoardView:
        from .oled_board import OledBoard

        return OledBoard(self)

    def clear(self) -> None:
        """Starts a new screen, which is then sent all at once."""
        self.bitmap.fill(0)
        self._shown = {}
        self._cleared = True

    def shown(self, place: object) -> Any:
        return self._shown.get(place)

    def changed(self, place: object, value: object) -> bool:
        """Whether `place` shows something other than `value`, which the caller then draws."""
        if self._shown.get(place) == value:
            return False
        self._shown[place] = value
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
        if width > 1:
            for dot in range(x + 1 & ~1, x + width, 2):
                self.bitmap[dot, y] = 1
        if height > 1:
            for dot in range(y + 1 & ~1, y + height, 2):
                self.bitmap[x, dot] = 1

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, 1)
        self.fill(x, y + height - 1, width, 1)
        self.fill(x, y, 1, height)
        self.fill(x + width - 1, y, 1, height)

    def hourglass(self) -> None:
        x, y = self.bitmap.width - SMALL - 1, self.bitmap.height - SMALL - 1
        self.fill(x - 1, y - 1, SMALL + 2, SMALL + 2, 0)
        self.text("⌛", x, y)
        self.finish()

    def pulse(self, box: Box, progress: int, beat: int) -> None:
        """At the right of a box: a job's percent, under a mark that moves with each beat."""
        left, y, width, height = box
        x = left + width - TILE - 1
        self.erase(x, y, TILE + 1, height)
        if progress >= 0:
            y += height // 2
            self.fill(x + beat % 4 * 4, y - 2, 3, 3, self.accent)
            self.fill(x, y + 2, 1 + TILE * progress // 100, 1)

    def width_of(self, text: str) -> int:
        return self.font.width_of(text)

    def fits(self, text: str, right: str, area: Area) -> bool:
        """Whether `line` has room for these two, and a gap between them."""
        needed = self.width_of(right) + (self.width_of(text) + 3 if text else 0)
        return bool(needed <= area.width + 1)

    def wrap(self, text: str) -> list[str]:
        """Breaks text into lines that fit a page."""
        return self.font.wrap(text, self.layout.width)

    def text(
        self, text: str, x: int, y: int, *, inverse: bool = False, height: int = SMALL
    ) -> None:
        self.font.draw(self.bitmap, text, x, y, inverse, height)

    def line(
        self,
        row: int,
        text: str,
        area: Area | None = None,
        *,
        inverse: bool = False,
        right: str = "",
    ) -> None:
        """Shows `text`, and `right` against the right edge. Row -1 is the area's last line."""
        x, y, width, lines, pitch = area or self.layout.whole
        y += row % lines * pitch
        if self.changed(y << 8 | x, (text, inverse, right)):
            if inverse or not self._cleared:
                self.fill(x, y, width, min(pitch, self.layout.height - y), inverse * self.accent)
            y += drop_in(pitch)
            if text:
                self.text(text, x + 1, y, inverse=inverse)
            if right:  # it may take the last column, unless that is the edge of a lit bar
                x = max(x, x + width + (not inverse) - self.width_of(right))
                self.text(right, x, y, inverse=inverse)
            self.send()
