"""Keeps the game from running half copied, or on a chip that it does not know.

`gyges deploy` leaves a manifest on the drive (gyges_desktop/install/manifest.py). A plain copy of
the project has none, and is not checked.
"""

from gyges_pocket.device.installed import MANIFEST, stamp

if False:  # for the type checker
    from gyges_pocket.device.firmware import Firmware

TOTALS = "="  # at both ends of the manifest's first line, which has the bytes in each folder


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
        folder, total = words[at], int(words[at + 1])
        sizes = {name: size for name, _, _, size in drive.ilistdir(folder)}
        sizes.pop("installed.txt", 0)
        if sum(sizes.values()) != total and _ours(firmware, folder, sizes) != total:
            raise OSError(folder + " is not as it was installed")
    return True


def _ours(firmware: "Firmware", folder: str, sizes: "dict[str, int]") -> int:
    """The bytes in the game's own files, and in any source that would be run in place of one.

    This is slower, and needed only where others lie beside them, such as a PC's desktop.ini.
    """
    with firmware.open("/" + MANIFEST, "r") as file:
        listed = "".join([line for line in file if line.startswith(folder + " ")])
    names = [name for name in sizes if " " + name.lower().replace(".py", ".mpy") + ":" in listed]
    return sum([sizes[name] for name in names])
