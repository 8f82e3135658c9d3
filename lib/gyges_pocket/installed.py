"""Keeps a half-copied game from running, and restarts the game when it has been replaced.

CircuitPython would restart it at any write to the drive, even an indexer's, so code.py turns that
off. gyges_desktop/install/manifest.py writes the list of files that is checked here.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MANIFEST = "lib/gyges_pocket/installed.txt"
END = "end\n"

_began: "list[Any]" = []  # the firmware and the stamps, on a board
_looked = 0


def check(firmware: "Any") -> None:
    """Raises OSError unless every listed file is there, whole, and not hidden by a source file."""
    _began[:] = firmware, _stamps(firmware)
    drive = firmware.storage.getmount("/")
    with firmware.open("/" + MANIFEST, "r") as manifest:
        text = manifest.read()  # at once: by lines it is read a byte at a time
    if not text.endswith(END):
        raise OSError("the copy is not finished")
    for line in text.split("\n/")[1:]:
        folder = "/" + line[: line.find(" ")]
        missing = line.count(":")
        for name, _, _, size in drive.ilistdir(folder):
            if f" {name}:{size} " in line or f" {name}: " in line:
                missing -= 1
            elif name.endswith(".py") and f" {name[:-3]}.mpy:" in line:
                raise OSError(f"{folder}/{name} is left over")
        if missing:
            raise OSError(f"{folder} is incomplete")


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
