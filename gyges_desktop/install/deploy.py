"""Installs the game on a CIRCUITPY drive, in a folder, or in a zip."""

import getpass
import importlib.metadata
import os
import re
import shutil
import string
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import gyges_core
import gyges_pocket
from gyges_desktop.errors import UserError
from gyges_pocket.device.config import Config
from gyges_pocket.device.settings_file import LARGEST_FILE, parse

from .sources import root_file

OLDEST, NEWEST = (9, 2), 10  # CircuitPython versions
OUR_FOLDERS = {"gyges_core": gyges_core, "lib/gyges_pocket": gyges_pocket}
MANIFEST = "lib/gyges_pocket/installed.txt"

_DRIVERS = ("ssd1306", "sh1106")
_CLUSTER = 512
_SETTINGS = """\
# Gygès Pocket works as wired in hardware.md. To change a value, remove its '#'.
# GYGES_DISPLAY = "SSD1306"
# GYGES_ADDRESS = "auto"
# GYGES_ROTATION = 0
"""


def device_files() -> dict[str, bytes]:
    """Each file's path on the drive, and its content. code.py comes last, as it starts the game."""
    files = {}
    for folder, package in OUR_FOLDERS.items():
        root = Path(package.__path__[0])
        for file in sorted(root.rglob("*")):
            if file.suffix in (".py", ".txt", ".bin"):
                files[f"{folder}/{file.relative_to(root).as_posix()}"] = file.read_bytes()
    for driver in _DRIVERS:
        module = f"adafruit_displayio_{driver}"
        for path in importlib.metadata.files(f"adafruit-circuitpython-displayio-{driver}") or ():
            if path.name in (f"{module}.py", "LICENSE"):
                name = path.name if path.suffix else f"{module}.LICENSE.txt"
                files[f"lib/{name}"] = path.read_binary()
        if f"lib/{module}.py" not in files:
            raise UserError(f"the driver {module} is not installed; install Gygès Pocket again")
    for name in ("boot.py", "code.py"):
        files[name] = root_file(name).read_bytes()
    return files


def settings_template() -> bytes:
    pins = "".join(f'# GYGES_{name} = "GP{pin}"\n' for name, pin in Config().pins.items())
    return (_SETTINGS + pins).encode()


def write_zip(file: Path) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in device_files().items():
            archive.writestr(name, content)
    print(f"Wrote {file}. Unpack it, and drag everything in it onto the CIRCUITPY drive.")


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
    user = os.environ.get("USER") or getpass.getuser()
    for parent in ("/Volumes", f"/media/{user}", f"/run/media/{user}", "/media", "/mnt"):
        yield from Path(parent).glob("CIRCUITPY*")
        yield from Path(parent).glob("RP*")


def _has(place: Path, name: str) -> bool:
    return os.path.isfile(place / name)  # unlike Path's, false for a drive that is not ready


def find_drive() -> Path:
    places = sorted(set(mount_points()))
    drives = [p for p in places if _has(p, "boot_out.txt") or p.name.startswith("CIRCUITPY")]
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


def _refuse_bootloader(place: Path) -> None:
    if _has(place, "INFO_UF2.TXT"):
        raise UserError(f"{place} is a Pico waiting for firmware: install CircuitPython first")


def _check_version(drive: Path) -> None:
    _refuse_bootloader(drive)
    if not _has(drive, "boot_out.txt"):
        print("There is no boot_out.txt, so the CircuitPython version is not checked.")
        return
    found = re.search(rb"CircuitPython (\d+)\.(\d+)\S*", (drive / "boot_out.txt").read_bytes())
    if not found:
        print("Warning: boot_out.txt names no CircuitPython version.")
        return
    version, name = (int(found[1]), int(found[2])), found[0].decode(errors="replace")
    if version < OLDEST:
        raise UserError(f"the board has {name}, and the game needs 9.2 or later: see hardware.md")
    if version[0] > NEWEST:
        print(f"Warning: {name} is newer than the game has been tried with.")


def _clusters(size: int) -> int:
    return -(-size // _CLUSTER)


def _check_space(drive: Path, writes: dict[str, bytes], backups: list[str]) -> None:
    needed = 16  # for the folders
    for name, content in writes.items():
        replaced = _has(drive, name) and name not in backups
        old = (drive / name).stat().st_size if replaced else 0
        needed += max(0, _clusters(len(content)) - _clusters(old))
    existing = next(place for place in (drive, *drive.resolve().parents) if place.exists())
    free = shutil.disk_usage(existing).free
    if needed * _CLUSTER > free:
        raise UserError(
            f"{drive} has {free // 1024} KB free and the game needs {needed // 2} KB. "
            "Nothing was changed; delete some files and try again"
        )


def _in_the_way(drive: Path) -> list[str]:
    """Someone else's programs: those we would overwrite, and those CircuitPython runs first."""
    names = [name for name in ("code.txt", "boot.txt") if _has(drive, name)]
    for name in ("code.py", "boot.py"):
        if _has(drive, name):
            content = (drive / name).read_bytes()
            if content != root_file(name).read_bytes() and not _was_installed(drive, name, content):
                names.append(name)
    return names


def _fingerprint(name: str, content: bytes) -> str:
    return f"{zlib.crc32(content):08x} {name}"


def _was_installed(drive: Path, name: str, content: bytes) -> bool:
    if not _has(drive, MANIFEST):
        return False
    return _fingerprint(name, content) in (drive / MANIFEST).read_text(errors="replace").split("\n")


def _back_up(file: Path) -> None:
    backup, number = file.with_name(f"{file.name}.bak"), 1
    while backup.exists():
        number += 1
        backup = file.with_name(f"{file.name}.bak{number}")
    file.rename(backup)
    print(f"Kept your {file.name} as {backup.name}.")


def _remove_stale(drive: Path, files: dict[str, bytes]) -> None:
    for folder in OUR_FOLDERS:
        for path in sorted((drive / folder).rglob("*"), reverse=True):
            if path.is_dir() and not path.is_symlink():
                if not any(path.iterdir()):
                    path.rmdir()
            elif path.relative_to(drive).as_posix() not in files:
                path.unlink(missing_ok=True)


def _check_settings(file: Path) -> None:
    with file.open("rb") as stream:
        for problem in parse(stream.read(LARGEST_FILE + 1)).problems:
            print(f"Warning: settings.toml: {problem}")


def deploy(drive: Path) -> None:
    """Checks all that can be checked before it changes anything."""
    if drive.exists() and not drive.is_dir():
        raise UserError(f"{drive} is a file, not a drive or a folder")
    if (drive / "gyges_desktop").is_dir():
        raise UserError(f"{drive} holds the game's own source; name a drive or another folder")
    _check_version(drive)
    files = device_files()
    manifest = "".join(_fingerprint(name, files[name]) + "\n" for name in ("boot.py", "code.py"))
    files = {MANIFEST: manifest.encode(), **files}
    if (drive / "settings.toml").exists():
        _check_settings(drive / "settings.toml")
    else:
        files = {"settings.toml": settings_template(), **files}
    backups = _in_the_way(drive)
    writes = {
        name: content
        for name, content in files.items()
        if not _has(drive, name) or (drive / name).read_bytes() != content
    }
    _check_space(drive, writes, backups)
    for name in backups:
        _back_up(drive / name)
    _remove_stale(drive, files)
    for name, content in writes.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        with (drive / name).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    print(f"Installed Gygès Pocket in {drive}: {len(writes)} of {len(files)} files written.")
