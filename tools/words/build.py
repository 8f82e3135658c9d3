"""Compiles text/CODE.bin for a plain copy of the project, which no `gyges deploy` has prepared.

Only languages in our own small letters are compiled here. The others hold glyphs that are not ours.
"""

from pathlib import Path

from gyges_desktop.languages import binary, catalogue
from gyges_pocket import TEXT
from gyges_pocket.words import COMPILED


def for_a_plain_copy() -> dict[Path, bytes]:
    small = [code for code in catalogue.codes() if not binary.is_tall(code)]
    return {Path(TEXT, code + COMPILED): binary.compiled(code) for code in small}


if __name__ == "__main__":
    for file, content in for_a_plain_copy().items():
        file.write_bytes(content)
        print(f"Wrote {file.name}: {len(content)} bytes")
