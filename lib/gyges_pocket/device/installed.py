"""Keeps a half-copied game from running, and restarts the game when it has been replaced.

`gyges deploy` leaves a manifest on the drive (gyges_desktop/install/manifest.py). A plain copy of
the project has none, and is not checked.
"""

from micropython import const

from .ticks import since

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware

MANIFEST = "lib/gyges_pocket/installed.txt"
SETTINGS_FILE = "settings.toml"
TOTALS = "="  # at both ends of the manifest's first line, which has the bytes in each folder

_LOOK_EVERY = const(1000)


def is_counted(name: str) -> bool:
    """Whether a file is the game's, and not the manifest or a hidden one that a PC has added."""
    return not (name.startswith(".") or name == "installed.txt")


def check(firmware: "Firmware") -> bool:
    """False for a plain copy. Raises OSError if a deployed one is not whole."""
    if not _stamp(firmware, MANIFEST):
        return False
    with firmware.open("/" + MANIFEST, "r") as manifest:
        words = manifest.readline().split()
    if not words[:1] == words[1:][-1:] == [TOTALS]:
        raise OSError("the copy is not finished")
    drive = firmware.storage.getmount("/")
    for at in range(1, len(words) - 1, 2):
        sizes = [size for name, _, _, size in drive.ilistdir(words[at]) if is_counted(name)]
        if str(sum(sizes)) != words[at + 1]:
            raise OSError(words[at] + " is not as it was installed")
    return True


def _stamp(firmware: "Firmware", name: str) -> "Any":
    try:
        return firmware.os.stat("/" + name)
    except OSError:
        return None


class Watch:
    """Stands in for CircuitPython's reload, which answers any write, even an indexer's."""

    def __init__(self, firmware: "Firmware") -> None:
        self._firmware = firmware
        self._began = self._stamps()
        self._looked = firmware.supervisor.ticks_ms()

    def tend(self, now: int) -> None:
        if since(self._looked, now) >= _LOOK_EVERY:
            self._looked = now
            self.restart_if_replaced()

    def restart_if_replaced(self) -> None:
        """Also when settings.toml has been edited."""
        if self._stamps() != self._began:
            self._firmware.supervisor.reload()

    def _stamps(self) -> "list[Any]":
        return [_stamp(self._firmware, name) for name in (MANIFEST, SETTINGS_FILE)]
