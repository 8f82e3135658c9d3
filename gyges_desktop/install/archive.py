"""Writes the game as a zip, for someone who will copy it onto a board by hand."""

import zipfile
from pathlib import Path

from gyges_pocket.device.installed import SETTINGS_FILE

from .contents import game_files
from .deploy import EJECT
from .release import can_compile
from .settings import settings_template, with_choices


def write_zip(
    file: Path, source: bool = False, language: str | None = None, handheld: str | None = None
) -> None:
    files = game_files(not source and can_compile())
    settings = with_choices(settings_template(), language, handheld)
    if settings != settings_template():
        files[SETTINGS_FILE] = settings
        print(f"If the drive has a {SETTINGS_FILE} of yours, keep that, and add the line to it.")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    print(
        f"Wrote {file}. Unpack it, and drag everything in it onto the CIRCUITPY drive, after "
        f"deleting any gyges_core and lib/gyges_pocket there.\n{EJECT}"
    )
