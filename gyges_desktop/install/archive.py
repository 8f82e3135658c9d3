"""Writes the game as a zip, for someone who will copy it onto a board by hand."""

import io
import zipfile
from pathlib import Path

from gyges_desktop.files import check_output, replace
from gyges_pocket.device.parts import MANIFEST, SETTINGS_FILE
from gyges_pocket.device.wiring import Wiring

from .contents import game_files
from .deploy import EJECT
from .fitness import check_fitness
from .settings import settings_template, with_choices


def write_zip(
    file: Path, source: bool = False, language: str | None = None, handheld: str | None = None
) -> None:
    check_output(file, "zip of the game", _holds_the_game)
    check_fitness(source, None, Wiring(), handheld, on_board=False)
    files = game_files(not source)
    settings = with_choices(settings_template(), language, handheld)
    if settings != settings_template():
        files[SETTINGS_FILE] = settings
        print(f"If the drive has a {SETTINGS_FILE} of yours, keep that, and add the line to it.")
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    replace(file, packed.getvalue())
    print(
        f"Wrote {file}, for CircuitPython 9.2 or 10. Unpack it, and drag everything in it onto the "
        "CIRCUITPY drive, after deleting any gyges_core and lib/gyges_pocket there. A Mac's Finder "
        f"would fill the drive: see docs/installing.md.\n{EJECT}"
    )


def _holds_the_game(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return MANIFEST in archive.namelist()
    except zipfile.BadZipFile:
        return False
