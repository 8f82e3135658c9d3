"""Writes the files of the project that come from the translators' catalogues.

Those are the English of a hint, for the core, and text/CODE.bin for a plain copy.
Only languages in our own small letters are compiled here. The others hold glyphs that are not ours.
"""

from itertools import takewhile
from pathlib import Path

import gyges_core.coach
from gyges_desktop.languages import binary, catalogue
from gyges_pocket import TEXT
from gyges_pocket.words import COMPILED, ENGLISH

FIRST_OF_A_REVIEW = "missed one"  # in the catalogue. The core needs only the reasons before it

_REASONS = Path(gyges_core.coach.__file__).with_name("reasons.txt")


def reasons() -> dict[str, list[str]]:
    """For each of the coach's, its sentence for a detail of 0, and any for 1 and for more."""
    found: dict[str, list[str]] = {}
    for key, forms in catalogue.sentences(ENGLISH).items():
        if key.startswith("reason."):
            sentences = found.setdefault(key.split(".")[1], [])
            sentences += [form.removesuffix(".") for form in forms[1:3] or forms]
    return found


def built_files() -> dict[Path, bytes]:
    hints = takewhile(lambda item: item[0] != FIRST_OF_A_REVIEW, reasons().items())
    lines = ["|".join([reason, *sentences]) + "\n" for reason, sentences in hints]
    ours = filter(binary.is_ours, catalogue.codes())
    languages = {Path(TEXT, code + COMPILED): binary.compiled(code) for code in ours}
    return languages | {_REASONS: "".join(lines).encode()}


if __name__ == "__main__":
    for file, content in built_files().items():
        file.write_bytes(content)
        print(f"Wrote {file.name}: {len(content)} bytes")
