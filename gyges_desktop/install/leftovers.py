"""What is on a drive already: our own files, and the user's, which are never deleted."""

import os
import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from gyges_desktop.errors import UserError
from gyges_desktop.files import data_folder, unused
from gyges_pocket.device.parts import MANIFEST

from .contents import DRIVERS, HELPER, SPARE, game_files
from .manifest import OUR_FOLDERS, fingerprint, fingerprints, in_our_folders, read_manifest

_MODULE_FORMS = ("", ".py", ".mpy")  # in the order in which CircuitPython looks for them
_MOST_NAMED = 12


@dataclass
class Leftovers:
    """Paths on the drive. Those that are already as the game wants them are in no list."""

    outdated: list[str] = field(default_factory=list)  # ours, and the litter of macOS and Python
    in_the_way: list[str] = field(default_factory=list)  # the user's, and to be renamed
    added: list[str] = field(default_factory=list)  # by the user to our folders, where they stay
    leaving: list[str] = field(default_factory=list)  # to be moved to the PC

    def clear_our_folders(self) -> None:
        """Has all in them that is not known to be ours move to the PC."""
        self.leaving += [*filter(in_our_folders, self.in_the_way), *self.added]
        self.in_the_way = [name for name in self.in_the_way if not in_our_folders(name)]
        self.added = []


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


def survey(drive: Path, files: Mapping[str, bytes]) -> Leftovers:
    """A file is ours only if it has a checksum that we, or an earlier deploy, gave for it."""
    installed = fingerprints(read_manifest(drive))
    wanted = fingerprints(files[MANIFEST])
    known = installed | wanted | fingerprints(game_files(False)[MANIFEST])
    needed = _needed(files)
    found = Leftovers()
    for name in _candidates(drive, needed, {name for name, _ in installed}):
        path = drive / name
        mark = fingerprint(name, path.read_bytes()) if path.is_file() else None
        if name == MANIFEST or mark in wanted:
            continue
        if mark in known or _is_litter(name):
            found.outdated.append(name)
        elif name.lower() in needed:
            found.in_the_way.append(name)
        elif in_our_folders(name):
            found.added.append(name)
    # With no list of what was installed, an earlier release's files look just like the user's.
    if not any(in_our_folders(name) for name, _ in installed):
        found.clear_our_folders()
    return found


def _needed(files: Mapping[str, bytes]) -> set[str]:
    """The paths at which a file would be overwritten, or run in place of the game's."""
    names = {*files, "code.txt", "boot.txt"} - {SPARE}
    names |= {name.removesuffix(".mpy") + ".py" for name in files if name.endswith(".mpy")}
    for module in (*DRIVERS, HELPER):
        names |= {folder + module + form for folder in ("", "lib/") for form in _MODULE_FORMS}
    names |= {"gyges_pocket" + form for form in _MODULE_FORMS}
    return {name.lower() for name in names}


def _candidates(drive: Path, needed: set[str], installed: set[str]) -> Iterator[str]:
    """All files in our folders, and those beside them that may be ours. No link is followed."""
    outside = needed | installed | {*OUR_FOLDERS, "lib", SPARE}
    for folder in ("", "lib/"):
        for child in sorted(os.listdir(drive / folder)) if (drive / folder).is_dir() else ():
            is_sidecar = child.startswith("._") and folder + child[2:].lower() in outside
            if is_sidecar or folder + child.lower() in needed | installed:
                yield folder + child
    todo = [folder for folder in OUR_FOLDERS if (drive / folder).is_dir()]
    while todo:
        folder = todo.pop()
        for child in sorted(os.listdir(drive / folder)):
            name = f"{folder}/{child}"
            if (drive / name).is_dir() and not is_linked(drive, name):
                todo.append(name)
            else:
                yield name


def _is_litter(name: str) -> bool:
    path = PurePosixPath(name)
    cached = path.parent.name == "__pycache__" and path.suffix == ".pyc"
    return cached or path.name == ".DS_Store" or path.name.startswith("._")


def keep(drive: Path, found: Leftovers) -> None:
    """Gets what is not ours out of the way, and says where it is."""
    if found.leaving:
        place = unused(data_folder(), "kept-{}")
        for name in found.leaving:
            (place / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(drive / name, place / name)
        print(f"Kept what was yours or an earlier release's in {place}: {_listed(found.leaving)}.")
    for name in found.in_the_way:
        backup = drive / f"{name}.bak"
        if os.path.lexists(backup):
            backup = unused(drive, f"{name}.bak{{}}", 2)
        (drive / name).rename(backup)
        print(f"Kept your {name} as {backup}: it was in the way of the game's own.")
    if found.added:
        print(f"Kept what you added where it is, in {drive}: {_listed(found.added)}.")


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def remove(drive: Path, names: list[str]) -> None:
    for name in names:
        (drive / name).unlink(missing_ok=True)  # macOS takes a file's ._ twin with it
    for folder in OUR_FOLDERS:
        for path, _, _ in os.walk(drive / folder, topdown=False):
            if not os.listdir(path):
                os.rmdir(path)
