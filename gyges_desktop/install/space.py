"""Whether the game will fit, counted as a board's small FAT drive counts."""

import shutil
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from gyges_desktop.errors import UserError

_SIDECAR = 4096  # macOS puts a ._ file of this size beside each file and folder that it writes
_FOLDER = 2048
_SMALL_DRIVE = 2 * 1024 * 1024  # up to here a cluster is 512 bytes; the Pico 2's are 1024


def sidecar(path: Path) -> Path:
    return path.with_name(f"._{path.name}")


def check_space(drive: Path, writes: Mapping[str, bytes], freed: Iterable[str]) -> None:
    """`freed` are the files that will be deleted or overwritten."""
    existing = next(place for place in (drive, *drive.resolve().parents) if place.exists())
    usage = shutil.disk_usage(existing)
    cluster = 512 if usage.total <= _SMALL_DRIVE else 1024

    def taken(size: int) -> int:
        return -(-size // cluster) * cluster

    folders = {folder for name in writes for folder in Path(name).parents}
    new_folders = sum(not (drive / folder).is_dir() for folder in folders)
    needed = sum(taken(len(content)) for content in writes.values()) + new_folders * _FOLDER
    if writes and sys.platform == "darwin":
        # Each file's is deleted at once: all together they would not fit on a Pico W.
        needed += (new_folders + 1) * _SIDECAR
    needed -= sum(taken((drive / name).lstat().st_size) for name in freed)
    if needed > usage.free:
        raise UserError(
            f"{drive} has {usage.free // 1024} KB free and the game needs {-(-needed // 1024)} KB. "
            "Nothing was changed; delete some files, empty the trash, and try again"
        )
