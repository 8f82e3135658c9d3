"""`gyges restore`: puts a backup onto a handheld, after keeping what it replaces."""

from pathlib import Path

import platformdirs

from gyges_core.board import GygesError
from gyges_desktop.errors import UserError
from gyges_pocket.storage.unpacking import open_match

from .images import open_image, read_image, write_new
from .link import connect

_REPLACED = "replaced-{}.nvm"


def restore(file: Path, port: str | None = None) -> None:
    image = read_image(file)
    _check(file, image)
    with connect(port) as link:
        replaced = link.read_save()
        print(f"Kept what was on the handheld as {_keep(replaced, file.parent)}.")
        link.write_save(image, replaced)
    print(f"Restored {file}.")


def _check(file: Path, image: bytes) -> None:
    saves = open_image(image)
    if saves.newer:
        raise UserError(f"{file} is from a newer release; update Gygès Pocket to restore it")
    try:
        for entry in saves.in_progress() + saves.finished():
            open_match(saves, entry)
    except GygesError as error:
        raise UserError(f"{file} holds a damaged game: {error}") from None
    if saves.damaged:
        raise UserError(f"{file} is damaged, or not a backup of Gygès Pocket")


def _keep(image: bytes, beside: Path) -> Path:
    try:
        return write_new(beside, _REPLACED, image)
    except OSError:  # the backup may be on a disk that cannot be written
        folder = platformdirs.user_data_path("gyges-pocket", ensure_exists=True)
        return write_new(folder, _REPLACED, image)
