"""Finds a board's drive, and tells it from a folder."""

import getpass
import os
import string
import sys
from collections.abc import Iterator
from pathlib import Path

from gyges_desktop.errors import UserError

from .sources import root_file

BOOT_OUT = "boot_out.txt"  # CircuitPython writes its version here


def has(place: Path, name: str) -> bool:
    return os.path.isfile(place / name)  # unlike Path's, false for a drive that is not ready


def is_board(place: Path) -> bool:
    return has(place, BOOT_OUT) or (place.name.startswith("CIRCUITPY") and os.path.ismount(place))


def is_bootloader(place: Path) -> bool:
    return has(place, "INFO_UF2.TXT")


def mount_parents() -> list[Path]:
    """The folders in which macOS and Linux mount drives."""
    try:
        user = getpass.getuser()
    except (KeyError, OSError):
        user = ""
    return list(map(Path, ("/Volumes", f"/media/{user}", f"/run/media/{user}", "/media", "/mnt")))


def mount_points() -> Iterator[Path]:
    """Places where a removable drive may be."""
    if sys.platform == "win32":
        yield from (Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:])
        return
    mounts = Path("/proc/mounts")
    if mounts.exists():
        for line in mounts.read_text(errors="replace").splitlines():
            _, place, kind, *_ = line.split()
            if kind in ("vfat", "msdos"):
                yield Path(place.replace("\\040", " "))
    for parent in mount_parents():
        yield from parent.glob("CIRCUITPY*")
        yield from parent.glob("RP*")


def find_drive() -> Path:
    places = sorted(set(mount_points()))
    drives = [place for place in places if is_board(place)]
    if len(drives) == 1:
        return drives[0]
    if drives:
        names = " and ".join(map(str, drives))
        raise UserError(f"there are several boards, {names}; name one: gyges deploy DIR")
    for place in places:
        _refuse_bootloader(place)
    raise UserError(
        "no CIRCUITPY drive found. Plug in a Pico that has CircuitPython, with a cable that "
        "carries data, or name a folder: gyges deploy DIR"
    )


def check_destination(place: Path) -> None:
    """Refuses a place that cannot be what the user means."""
    if place.exists() and not place.is_dir():
        raise UserError(f"{place} is a file, not a drive or a folder")
    if (place / "gyges_desktop").is_dir() or place.resolve() == root_file("code.py").parent:
        raise UserError(f"{place} holds the game's own source; name a drive or another folder")
    _refuse_bootloader(place)
    # A folder there would take the name from the board when it is next plugged in.
    meant_as_board = place.name.upper().startswith("CIRC") and place.parent in mount_parents()
    if meant_as_board and not is_board(place):
        raise UserError(f"no board is mounted at {place}. `gyges deploy` alone finds one that is")


def _refuse_bootloader(place: Path) -> None:
    if is_bootloader(place):
        raise UserError(
            f"{place} is a Pico waiting for firmware: install CircuitPython first, "
            "or make one file of both with --uf2"
        )
