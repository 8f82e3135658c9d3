"""Keeps a half-copied game from running, and restarts the game when it has been replaced.

CircuitPython would restart it at any write to the drive, even an indexer's, so code.py turns that
off. gyges_desktop/install/manifest.py writes the list of files that is checked here.
"""

from . import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAME = "installed.txt"
MANIFEST = "lib/gyges_pocket/" + _NAME
TOTALS = "="  # at both ends of its first line

_began: "list[Any]" = []  # the firmware and the stamps, on a board
_looked = 0


def check(firmware: "Any") -> None:
    """Raises OSError unless the copy is whole."""
    _began[:] = firmware, _stamps(firmware)
    drive = firmware.storage.getmount("/")
    with firmware.open("/" + MANIFEST, "r") as manifest:
        totals = manifest.readline()
        if not _adds_up(drive, totals.split()):
            keep = modules.loaded()
            from .listing import compare

            compare(drive, totals + manifest.read())
            modules.unload(keep)


def _adds_up(drive: "Any", words: "list[str]") -> bool:
    """The quick way, which fails when a folder also holds something else."""
    for at in range(2, len(words), 2):
        entries = drive.ilistdir(words[at - 1])
        sizes = [size for name, _, _, size in entries if name != _NAME]
        if str(sum(sizes)) != words[at]:
            return False
    return words[:1] == words[-1:] == [TOTALS] and len(words) > 2


def tend(now: int) -> None:
    """Looks about once a second."""
    global _looked
    if now // 1000 != _looked:
        _looked = now // 1000
        restart_if_replaced()


def restart_if_replaced() -> None:
    """Also when settings.toml has been edited."""
    if _began and _stamps(_began[0]) != _began[1]:
        _began[0].supervisor.reload()


def _stamps(firmware: "Any") -> "list[Any]":
    stamps = []
    for name in (MANIFEST, "settings.toml"):
        try:
            stamps.append(firmware.os.stat("/" + name))
        except OSError:
            stamps.append(None)
    return stamps
