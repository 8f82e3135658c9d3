"""Writes the game as a zip, for someone who will copy it onto a board by hand."""

import zipfile
from pathlib import Path

from .contents import game_files
from .deploy import EJECT
from .release import can_compile


def write_zip(file: Path, source: bool = False) -> None:
    files = game_files(not source and can_compile())
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    print(
        f"Wrote {file}. Unpack it, and drag everything in it onto the CIRCUITPY drive, after "
        f"deleting any gyges_core and lib/gyges_pocket there.\n{EJECT}"
    )
