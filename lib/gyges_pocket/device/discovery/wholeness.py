"""Keeps the game from running half copied, or on a chip that it does not know.

`gyges deploy` leaves a manifest on the drive (gyges_desktop/install/manifest.py). A plain copy of
the project has none, and is not checked.
"""

from gyges_pocket.device.installed import MANIFEST, stamp

if False:  # for the type checker
    from typing import Any

    from gyges_pocket.device.firmware import Firmware

WHOLE = "= whole ="  # the manifest's last line. Each that begins with "/" lists a folder
EDITABLE = "any"  # in place of a folder's bytes, if it holds source


def check_chip(firmware: "Firmware") -> None:
    """Raises NotImplementedError unless it is an RP2040 or an RP2350."""
    name = firmware.os.uname().sysname
    if not (name.lower().startswith("rp2") and hasattr(firmware.microcontroller.pin, "GPIO0")):
        raise NotImplementedError(getattr(firmware.board, "board_id", name))


def check(firmware: "Firmware") -> bool:
    """False for a plain copy. Raises OSError if a deployed one is not whole."""
    if not stamp(firmware, MANIFEST):
        return False
    drive, line = firmware.storage.getmount("/"), ""
    with firmware.open("/" + MANIFEST, "r") as file:
        for line in file:
            if line[0] == "/":
                folder, total, listed = line.split(" ", 2)
                if total != EDITABLE and total != str(_bytes_in(drive, folder, " " + listed)):
                    raise OSError(folder + " is not as it was installed")
    if line.strip() != WHOLE:
        raise OSError("the copy is not finished")
    return True


def _bytes_in(drive: "Any", folder: str, listed: str) -> int:
    """Of the game's files, and of any source that would be run in place of one.

    Others may lie there too, such as a PC's desktop.ini.
    """
    total = 0
    for name, _, _, size in drive.ilistdir(folder):
        if " " + name.lower().replace(".py", ".mpy") + ":" in listed:
            total += size
    return total
