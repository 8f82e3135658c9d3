"""Draws every sentence of a language in its place, with its longest values, and lists faults."""

import argparse
import sys
from pathlib import Path

from gyges_desktop.languages import catalogue
from gyges_desktop.simulator.circuit import Circuit
from gyges_pocket.words import ENGLISH
from tools.pilot.panels import PANELS

from .places import VISITS, WITH_PLURALS
from .proofreader import Proofreader

_ACROSS, _DOWN, _MARGIN = 6, 8, 4  # of the screens on a sheet


def untranslated(language: str) -> list[str]:
    """The keys that fall back to English."""
    done = {(e.msgctxt, e.msgid) for e in catalogue.read(language).translated_entries()}
    english = catalogue.read(ENGLISH) if language != ENGLISH else ()
    return [entry.msgctxt for entry in english if (entry.msgctxt, entry.msgid) not in done]


def proofread(language: str, circuit: Circuit) -> Proofreader:
    with Proofreader(language, circuit) as reader, reader.watching():
        reader.run(300)
        for visit in VISITS:
            visit(reader)
        reader.singular = True
        for visit in WITH_PLURALS:
            visit(reader)
    reader.faults += [f"'{key}' is never shown whole" for key in reader.unseen()]
    reader.faults += [f"'{key}' is not translated" for key in untranslated(language)]
    return reader


def save_sheets(pictures: list[bytes], size: tuple[int, int], folder: Path) -> None:
    from PIL import Image  # which the tests do without

    from tools.pilot.pictures import image_of

    folder.mkdir(parents=True, exist_ok=True)
    width, height = size[0] + _MARGIN, size[1] + _MARGIN
    for first in range(0, len(pictures), _ACROSS * _DOWN):
        sheet = Image.new("RGB", (_ACROSS * width, _DOWN * height), (70, 70, 70))
        for index, pixels in enumerate(pictures[first : first + _ACROSS * _DOWN]):
            picture = image_of(pixels, size)
            sheet.paste(picture, (index % _ACROSS * width, index // _ACROSS * height))
        sheet.save(folder / f"{first // (_ACROSS * _DOWN) + 1:02}.png")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=catalogue.codes())
    parser.add_argument("--sheets", type=Path, metavar="DIR", help="save every screen there too")
    parser.add_argument("--panel", choices=PANELS, help="default: each in turn")
    args = parser.parse_args()
    faults = 0
    for name in [args.panel] if args.panel else PANELS:
        reader = proofread(args.language, PANELS[name]())
        if args.sheets:
            save_sheets(list(reader.sheet), reader.circuit.panel.size, args.sheets / name)
        count = f"{name}: {len(reader.sheet)} screens, {len(reader.faults)} faults"
        print(*reader.faults, count, sep="\n")
        faults += len(reader.faults)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
