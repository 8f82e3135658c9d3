"""Keeps the game from running half copied, or on a chip that it does not know.

`gyges deploy` leaves a manifest on the drive (gyges_desktop/install/manifest.py). A plain copy of
the project has none, and is not checked.
"""

from gyges_pocket.device.installed import MANIFEST, stamp

if False:  # for the type checker
    from gyges_pocket.device.firmware import Firmware

TOTALS = "="  # at both ends of the manifest's first line, which has the bytes in each folder


def is_counted(name: str) -> bool:
    """Whether a file is the game's, and not the manifest or a hidden one that a PC has added."""
    return not (name.startswith(".") or name == "installed.txt")


def check_chip(firmware: "Firmware") -> None:
    """Raises NotImplementedError unless it is an RP2040 or an RP2350."""
    name = firmware.os.uname().sysname
    if not (name.lower().startswith("rp2") and hasattr(firmware.microcontroller.pin, "GPIO0")):
        raise NotImplementedError(getattr(firmware.board, "board_id", name))


def check(firmware: "Firmware") -> bool:
    """False for a plain copy. Raises OSError if a deployed one is not whole."""
    if not stamp(firmware, MANIFEST):
        return False
    with firmware.open("/" + MANIFEST, "r") as file:
        words = file.readline().split()
    if not words[:1] == words[1:][-1:] == [TOTALS]:
        raise OSError("the copy is not finished")
    drive = firmware.storage.getmount("/")
    for at in range(1, len(words) - 1, 2):
        lengths = [size for name, _, _, size in drive.ilistdir(words[at]) if is_counted(name)]
        if str(sum(lengths)) != words[at + 1]:
            raise OSError(words[at] + " is not as it was installed")
    return True
