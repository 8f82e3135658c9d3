"""Whether the game will fit, counted as a board's small FAT drive counts."""

import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

_SIDECAR = 4096  # macOS puts a ._ file of this size beside each file and folder that it writes
_ENTRY = 32  # bytes in a folder: one for each name, and one more for each 13 letters of it
_SMALL_DRIVE = 2 * 1024 * 1024  # up to here a cluster is 512 bytes; the Pico 2's are 1024


def sidecar(path: Path) -> Path:
    return path.with_name(f"._{path.name}")


def shortage(drive: Path, writes: Mapping[str, bytes], freed: Iterable[str]) -> str:
    """Says how much is lacking, or nothing. `freed` are the files that go before any is written."""
    existing = next(place for place in (drive, *drive.resolve().parents) if place.exists())
    usage = shutil.disk_usage(existing)
    cluster = 512 if usage.total <= _SMALL_DRIVE else 1024

    def taken(size: int) -> int:
        return -(-size // cluster) * cluster

    paths = {path for name in writes for path in (Path(name), *Path(name).parents[:-1])}
    entries: Counter[Path] = Counter()
    for path in paths:
        if not (drive / path).exists() and path.parent.name:  # the top folder has a fixed size
            entries[path.parent] += 1 + -(-len(path.name) // 13)
    needed = sum(taken(len(content)) for content in writes.values())
    needed += sum(taken(_ENTRY * (count + 2)) for count in entries.values())
    if writes and sys.platform == "darwin":
        needed += _SIDECAR + cluster  # each is deleted as soon as it appears
    needed -= sum(taken((drive / name).lstat().st_size) for name in freed)
    if needed <= usage.free:
        return ""
    return f"{drive} has {usage.free // 1024} KB free and the game needs {-(-needed // 1024)} KB"
