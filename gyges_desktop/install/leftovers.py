"""What is on a drive already: someone else's files in the way, and our own that are out of date."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from gyges_desktop.errors import UserError
from gyges_pocket.device.installed import MANIFEST

from .contents import DRIVERS, HELPER, PROGRAMS, game_files
from .manifest import OUR_FOLDERS, fingerprint, fingerprints, read_manifest

_MODULE_FORMS = ("", ".py", ".mpy")  # in the order in which CircuitPython looks for them


def is_linked(drive: Path, name: str) -> bool:
    """Whether `name`, or a folder on the way to it, is a link to somewhere else."""
    return os.path.realpath(drive / name).lower() != str(drive.resolve() / name).lower()


def refuse_links(drive: Path, files: Mapping[str, bytes]) -> None:
    for name in files:
        for step in (*reversed(Path(name).parents[:-1]), Path(name)):
            if is_linked(drive, str(step)):
                raise UserError(
                    f"{drive / step} is a link, and installing would change what it points to. "
                    "Nothing was changed; remove the link, or name another folder"
                )


def rivals(drive: Path, files: Mapping[str, bytes]) -> tuple[list[str], list[str]]:
    """Outside our folders, what would be overwritten or run in place of the game's files.

    Returns someone else's, to be set aside, and our own, to be deleted.
    """
    names = [*PROGRAMS, "code.txt", "boot.txt"]
    for module in (*DRIVERS, HELPER):
        names += [folder + module + form for folder in ("", "lib/") for form in _MODULE_FORMS]
    names += ["gyges_pocket" + form for form in _MODULE_FORMS]
    known = set(fingerprints(read_manifest(drive)))
    known.update(fingerprints(files[MANIFEST]), fingerprints(game_files(False)[MANIFEST]))
    theirs, ours = [], []
    for name in names:
        path = drive / name
        if path.is_file() and fingerprint(name, path.read_bytes()) in known:
            if name not in files:
                ours.append(name)
        elif path.exists():
            theirs.append(name)
    return theirs, ours


def stale(drive: Path, files: Mapping[str, bytes]) -> Iterator[str]:
    """What is in our folders and not part of this release. A link is listed, and not followed."""
    todo = [folder for folder in OUR_FOLDERS if (drive / folder).is_dir()]
    while todo:
        folder = todo.pop()
        for child in os.listdir(drive / folder):
            name = f"{folder}/{child}"
            if (drive / name).is_dir() and not is_linked(drive, name):
                todo.append(name)
            elif name not in files:
                yield name


def remove(drive: Path, names: list[str]) -> None:
    for name in names:
        (drive / name).unlink(missing_ok=True)  # macOS takes a file's ._ twin with it
    for folder in OUR_FOLDERS:
        for path, _, _ in os.walk(drive / folder, topdown=False):
            if not os.listdir(path):
                os.rmdir(path)


def set_aside(drive: Path, name: str) -> None:
    backup, number = f"{name}.bak", 1
    while os.path.lexists(drive / backup):
        number += 1
        backup = f"{name}.bak{number}"
    (drive / name).rename(drive / backup)
    print(f"Kept your {name} as {backup}: it was in the way of the game's own.")
