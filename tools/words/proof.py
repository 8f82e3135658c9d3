"""Draws every sentence of a language in its place, with its longest values, and lists faults."""

import argparse
import sys
from pathlib import Path

from gyges_desktop.languages import catalogue
from gyges_pocket.device.display import HEIGHT, WIDTH
from gyges_pocket.words import ENGLISH

from .places import VISITS, WITH_PLURALS
from .proofreader import Proofreader

_ACROSS, _DOWN, _MARGIN = 6, 8, 4  # of the screens on a sheet


def untranslated(language: str) -> list[str]:
    """The keys that fall back to English."""
    done = {(e.msgctxt, e.msgid) for e in catalogue.read(language).translated_entries()}
    english = catalogue.read(ENGLISH) if language != ENGLISH else ()
    return [entry.msgctxt for entry in english if (entry.msgctxt, entry.msgid) not in done]


def proofread(language: str) -> Proofreader:
    with Proofreader(language) as reader, reader.watching():
        reader.run(300)
        for visit in VISITS:
            visit(reader)
        reader.singular = True
        for visit in WITH_PLURALS:
            visit(reader)
    reader.faults += [f"'{key}' is never shown whole" for key in reader.unseen()]
    reader.faults += [f"'{key}' is not translated" for key in untranslated(language)]
    return reader


def save_sheets(pictures: list[bytes], folder: Path) -> None:
    from PIL import Image  # which the tests do without

    folder.mkdir(parents=True, exist_ok=True)
    width, height = WIDTH + _MARGIN, HEIGHT + _MARGIN
    for first in range(0, len(pictures), _ACROSS * _DOWN):
        sheet = Image.new("L", (_ACROSS * width, _DOWN * height), 70)
        for index, pixels in enumerate(pictures[first : first + _ACROSS * _DOWN]):
            picture = Image.frombytes("L", (WIDTH, HEIGHT), bytes(255 * dot for dot in pixels))
            sheet.paste(picture, (index % _ACROSS * width, index // _ACROSS * height))
        sheet.save(folder / f"{first // (_ACROSS * _DOWN) + 1:02}.png")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=catalogue.codes())
    parser.add_argument("--sheets", type=Path, metavar="DIR", help="save every screen there too")
    args = parser.parse_args()
    reader = proofread(args.language)
    if args.sheets:
        save_sheets(list(reader.sheet), args.sheets)
    print(*reader.faults, f"{len(reader.sheet)} screens, {len(reader.faults)} faults", sep="\n")
    return bool(reader.faults)


if __name__ == "__main__":
    sys.exit(main())
