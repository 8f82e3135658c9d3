"""Files that hold a whole save: a backup, or the simulator's."""

from pathlib import Path

from gyges_desktop.errors import UserError
from gyges_pocket.device.spare import SECTOR
from gyges_pocket.storage.migration import migrate
from gyges_pocket.storage.saves import Saves


def read_image(file: Path) -> bytes:
    with file.open("rb") as stream:
        image = stream.read(SECTOR + 1)
    if len(image) != SECTOR:
        raise UserError(f"{file} is not a save or a backup: those have exactly {SECTOR} bytes")
    return image


def open_image(image: bytes) -> Saves:
    """Opens a copy, since an older format is rewritten on opening."""
    saves = Saves(bytearray(image))
    migrate(saves)
    return saves
