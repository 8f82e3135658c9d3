"""`gyges restore`: puts a backup onto a handheld, after keeping what it replaces."""

from pathlib import Path

from gyges_core.board import GygesError
from gyges_desktop.errors import UserError
from gyges_desktop.files import create, data_folder, unused
from gyges_pocket.storage.packing import open_match

from .images import open_image, read_image
from .link import connect

_REPLACED = "replaced-{}.nvm"


def restore(file: Path, port: str | None = None) -> None:
    image = _checked(file)
    with connect(port) as link:
        replaced = link.read_save()
        print(f"Kept what was on the handheld as {_keep(replaced, file.parent)}.")
        link.write_save(image, replaced)
    print(f"Restored {file}.")


def _checked(file: Path) -> bytes:
    """In today's format, which is the one that the handheld's spare copy guards."""
    saves = open_image(read_image(file))
    if saves.newer:
        raise UserError(f"{file} is from a newer release; update Gygès Pocket to restore it")
    try:
        for entry in saves.in_progress() + saves.finished():
            open_match(saves, entry)
    except GygesError as error:
        raise UserError(f"{file} holds a damaged game: {error}") from None
    if saves.damaged:
        raise UserError(f"{file} is damaged, or not a backup of Gygès Pocket")
    return bytes(saves.journal.nvm)


def _keep(image: bytes, beside: Path) -> Path:
    try:
        return create(unused(beside, _REPLACED), image)
    except OSError:  # the backup may be on a disk that cannot be written
        data_folder().mkdir(parents=True, exist_ok=True)
        return create(unused(data_folder(), _REPLACED), image)
