"""The game's words, read from the drive a sentence at a time. docs/languages.md tells the rest.

Code names a sentence by its key, as in `words("review.move", n=12)`. Translators edit CODE.po in
gyges_desktop/languages, which compiles that into text/CODE.bin, with all the glyphs that it needs:

    for each of 256 first bytes of a key's CRC-32, where those entries begin (4)
    the entries, in the order of that CRC: the CRC (4), a length (2), and so many bytes
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from gyges_pocket import TEXT

if False:  # for the type checker
    from typing import Any

ENGLISH = "en"
COMPILED = ".bin"
ENTRY = ">4sH"
COUNTS = const(200)  # a plural's rule has a digit for each count below this; then 100 on repeat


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
        """Goes to an entry, and returns its length; or 0 if there is none."""
        file = self.file
        wanted = crc32(key.encode() if isinstance(key, str) else key).to_bytes(4, "big")
        file.seek(4 * wanted[0])
        file.seek(int.from_bytes(file.read(4), "big"))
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
        texts = self.read(key).split(b"\0")  # a plural's rule comes first
        form = 0
        if len(texts) > 1:
            count = places["n"]
            form = texts[0][count if count < COUNTS else 100 + count % 100]
        text = str(texts[form], "utf-8")
        return text.format(**places) if places else text

    def each(self, *keys: str) -> list[str]:
        return [self(key) for key in keys]


words = Words()  # the player's language. The canvas opens it


def installed_languages(firmware: Any) -> list[str]:
    """The codes of those on the drive."""
    names = [name for name in firmware.os.listdir(TEXT[:-1]) if name[0] != "."]
    return sorted([name[: -len(COMPILED)] for name in names if name.endswith(COMPILED)])


def in_english(firmware: Any, facts: list[tuple[str, dict[str, Any]]]) -> list[str]:
    """For the console. Each is given as a key and its places."""
    english = Words()
    english.open(firmware, ENGLISH)
    texts = [english(key, **places) for key, places in facts]
    english.close()
    return texts
