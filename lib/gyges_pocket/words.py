"""A language: its sentences and their glyphs, read from the drive as they are needed.

Code names a sentence by its key, as in `words("review.move", n=12)`. Translators edit CODE.po in
gyges_desktop/languages, which compiles that into text/CODE.bin, with all the glyphs that it needs:

    for each of 256 first bytes of a key's CRC-32, where those entries begin (2)
    the entries, in the order of that CRC: the CRC (4), a length (2), and so many bytes
"""

from __future__ import annotations

import struct
from array import array
from binascii import crc32
from io import BytesIO

from micropython import const

from gyges_pocket import TEXT

if False:  # for the type checker
    from typing import Any


ENGLISH = "en"
COMPILED = ".bin"
ENTRY = ">4sH"
COUNTS = const(200)  # the plurals' rule has a byte for each count below this; then 100 on repeat

STRIP_WIDTH = const(384)
SMALL = const(7)  # the height of the strip's glyphs
CELL = const(12)  # the greatest width of any other
WIDTH_BITS = const(5)  # a glyph is its place, in the strip or in the file, and then its width

_WIDTH_MASK = const(31)
_IN_THE_FILE = const(1 << 15)  # the strip ends before this, and the file's glyphs begin after it
_ASCII = const(128)
_SPACE = const(32)
_IDEOGRAPH = const(0xE3)  # from this first byte on, a line may break at either side of a character
_NEVER_FIRST = " ,.:;!?)%»…、。，．：；！？）」』》".encode()
_NEVER_LAST = "(«（「『《@&".encode()


class Words:
    """One language. Its file stays open."""

    code = ""
    file: Any = None

    def open(self, firmware: Any, code: str) -> None:
        """Raises OSError, and changes nothing, if the language is not on the drive."""
        file = firmware.open(TEXT + code + COMPILED, "rb")
        self.close()
        self.code, self.file = code, file

    def close(self) -> None:
        if self.file:
            self.file.close()

    def seek(self, key: str | bytes) -> int:
        """Goes to an entry, and returns its length, or 0."""
        file = self.file
        wanted = crc32(key.encode() if isinstance(key, str) else key).to_bytes(4, "big")
        file.seek(2 * wanted[0])
        file.seek(int.from_bytes(file.read(2), "big"))
        while True:
            found, length = struct.unpack(ENTRY, file.read(6))
            if found >= wanted:
                return length if found == wanted else 0
            file.seek(length, 1)

    def read(self, key: str) -> bytes:
        length = self.seek(key)
        if not length:
            raise KeyError(key)
        return self.file.read(length)  # type: ignore[no-any-return]

    def __call__(self, key: str, **places: Any) -> str:
        """A sentence, with its named places filled. `n` chooses among any plurals."""
        texts = self.read(key).split(b"\0")
        form = 0
        if len(texts) > 1:
            count = places["n"]
            form = self.read("plural.rule")[count if count < COUNTS else 100 + count % 100]
        text = str(texts[form], "utf-8")
        return text.format(**places) if places else text

    def each(self, *keys: str) -> list[str]:
        return [self(key) for key in keys]


words = Words()  # the player's language. The canvas opens it


def _size(first: int) -> int:
    """Of a character, by its first byte."""
    return 1 if first < _ASCII else 2 if first < 0xE0 else 3 if first < 0xF0 else 4


class Font:
    """Measures, wraps and draws the text of one language.

    ASCII and a few signs are in memory, side by side in one bitmap: the *strip*. Any other
    character is read from the file each time. Text is handled as UTF-8 bytes, because the board
    would never forget a character that it had once taken out of a string.

    In text, `@` and `&` are the A and B buttons, `*` is a tick, `<` and `>` are arrows.
    """

    def __init__(self, firmware: Any, words: Words) -> None:
        self.words, self._tools = words, firmware.bitmaptools
        self.line = words.read("font.line")[0]  # the height of a line
        self._signs = words.read("font.signs")  # three bytes each
        self._known = array("H", words.read("font.glyphs"))  # for ASCII, and then for the signs
        # The strip has its glyphs lit on dark, and again dark on lit.
        self._strip = firmware.displayio.Bitmap(STRIP_WIDTH, 2 * SMALL, 2)
        self._cell = firmware.displayio.Bitmap(CELL, self.line, 2)  # for any other, in turn
        words.seek("font.strip")
        self._tools.readinto(self._strip, words.file, 1, reverse_pixels_in_element=True)

    def _read_cell(self, at: int, *, inverse: bool) -> None:
        file = self.words.file
        file.seek(at)
        if inverse:
            file = BytesIO(bytes([byte ^ 0xFF for byte in file.read(2 * self.line)]))
        self._tools.readinto(self._cell, file, 1, reverse_pixels_in_element=True)

    def _glyph(self, data: bytes) -> int:
        """Of a character that is not ASCII. Failing that, a question mark's."""
        sign = self._signs.find(data)
        if sign >= 0:
            return self._known[_ASCII + sign // 3]
        if not self.words.seek(data):
            return self._known[ord("?")]
        width: int = self.words.file.read(1)[0]
        return _IN_THE_FILE + (int(self.words.file.tell()) << WIDTH_BITS) + width

    def _glyphs(self, text: str) -> list[int]:
        known, data = self._known, text.encode()
        if len(data) == len(text):
            return [known[code] for code in data]
        glyphs, at = [], 0
        while at < len(data):
            size = _size(data[at])
            glyphs.append(known[data[at]] if size == 1 else self._glyph(data[at : at + size]))
            at += size
        return glyphs

    def width_of(self, text: str) -> int:
        """With the blank column that follows each glyph."""
        width = 0
        for glyph in self._glyphs(text):
            width += (glyph & _WIDTH_MASK) + 1
        return width

    def draw(self, bitmap: Any, text: str, x: int, y: int, inverse: bool) -> None:
        """`y` is the top of a small capital.

        Only the ink is drawn, so `inverse` text may stand on a bar of any colour.
        """
        blit, strip, edge = self._tools.blit, self._strip, bitmap.width
        top = SMALL if inverse else 0
        for glyph in self._glyphs(text):
            left, width = glyph >> WIDTH_BITS, glyph & _WIDTH_MASK
            if x >= edge:
                break
            if glyph >= _IN_THE_FILE:
                self._read_cell(glyph - _IN_THE_FILE >> WIDTH_BITS, inverse=inverse)
                high = y - drop_in(self.line)
                blit(bitmap, self._cell, x, high, x2=width, skip_source_index=inverse)
            elif left:
                blit(
                    bitmap,
                    strip,
                    x,
                    y,
                    x1=left,
                    y1=top,
                    x2=left + width,
                    y2=top + SMALL,
                    skip_source_index=inverse,
                )
            x += width + 1

    def wrap(self, text: str, width: int) -> list[str]:
        """Breaks text into lines: after a space, beside an ideograph, or else where one is full."""
        lines, known = [], self._known
        for data in text.encode().split(b"\n"):
            start = at = used = 0
            while at < len(data):
                code = data[at]
                size = 1 if code < _ASCII else _size(code)
                glyph = known[code] if size == 1 else self._glyph(data[at : at + size])
                used += (glyph & _WIDTH_MASK) + 1
                if used > width and code != _SPACE and at > start:
                    at = _last_break(data, start, at)
                    lines.append(str(data[start:at].rstrip(), "utf-8"))
                    start, used = at, 0
                else:
                    at += size
            lines.append(str(data[start:].rstrip(), "utf-8"))
        return lines


def _last_break(data: bytes, start: int, end: int) -> int:
    """The last place up to `end` at which a line may begin, or else `end`."""
    at = end
    while at > start:
        before = at - 1
        while data[before] >> 6 == 2:  # not a character's first byte
            before -= 1
        if data[before] == _SPACE or max(data[before], data[at]) >= _IDEOGRAPH:
            last, first = data[before:at], data[at : at + _size(data[at])]
            if last not in _NEVER_LAST and first not in _NEVER_FIRST:
                return at
        at = before
    return end


def drop_in(line: int) -> int:
    """From the top of a line of this height to the top of a small capital, which is centred."""
    return (line - 5) // 2
