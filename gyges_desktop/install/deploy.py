"""Installs the game on a CIRCUITPY drive, or in a folder."""

import dataclasses
import os
from pathlib import Path

from gyges_desktop.errors import UserError
from gyges_desktop.files import create, replace
from gyges_pocket.device.parts import MANIFEST, SETTINGS_FILE
from gyges_pocket.device.spare import SPARE_SIZE
from gyges_pocket.device.start import MISNAMED
from gyges_pocket.device.wiring import Wiring

from . import leftovers
from .contents import SPARE, game_files, languages_to_spare, tell_spared
from .drives import BOOT_OUT, check_destination, has, is_board
from .firmware import read_firmware
from .fitness import check_fitness
from .manifest import read_manifest, unfinished
from .release import Release, check_firmware
from .settings import (
    language_in,
    read_settings,
    report_mistakes,
    settings_template,
    warn,
    with_choices,
)
from .space import shortage, sidecar

EJECT = (
    "Eject the drive before you unplug it: the computer and the board both hold writes back, "
    "and losing them can ruin the drive."
)


def deploy(
    drive: Path,
    source: bool = False,
    language: str | None = None,
    handheld: str | None = None,
    firmware: Path | None = None,
) -> None:
    """Checks all that can be checked before it changes anything."""
    check_destination(drive)
    board, existed = is_board(drive), drive.exists()
    release = _release_on(drive, firmware)
    check_firmware(handheld, release)
    wanted, wiring = _settings(drive, release, language, handheld)
    settings = {SETTINGS_FILE: wanted} if wanted != _settings_on(drive) else {}
    check_fitness(source, release, wiring, handheld, on_board=board)
    for spared in languages_to_spare(language_in(wanted)):
        files = game_files(not source, spared)
        writes, found = _plan(drive, files, settings)
        if not (lack := _shortage(drive, writes, found)):
            break
    else:
        raise UserError(
            f"{lack}. Nothing was changed; delete some files, empty the trash, and try again"
        )

    tell_spared(spared)
    _update(drive, writes, found)
    count = f"{len(writes)} of {len(files | settings)} files written"
    if board:
        print(f"Installed Gygès Pocket on the board at {drive}: {count}.\n{EJECT}")
    else:
        print(
            f"Copied Gygès Pocket into the {'' if existed else 'new '}folder {drive}: {count}.\n"
            f"This is a folder and not a board, since it has no {BOOT_OUT}."
        )


def _plan(
    drive: Path, files: dict[str, bytes], settings: dict[str, bytes]
) -> tuple[dict[str, bytes], leftovers.Leftovers]:
    """What is to be written, and what must go first."""
    leftovers.refuse_links(drive, files)
    found = leftovers.survey(drive, files)
    writes = {name: files[name] for name in files if not _is_there(drive, name, files[name])}
    if found.outdated or found.leaving or writes.keys() - {SPARE}:
        writes[MANIFEST] = files[MANIFEST]
    found.outdated += [SPARE] if SPARE in writes and has(drive, SPARE) else []
    writes |= settings
    if _shortage(drive, writes, found):
        found.clear_our_folders()
    return writes, found


def _release_on(drive: Path, firmware: Path | None) -> Release | None:
    """The file of the board's `firmware` tells which compiled format it loads."""
    release = Release.named_in((drive / BOOT_OUT).read_bytes()) if has(drive, BOOT_OUT) else None
    if release:
        release.check("the board")
    if not firmware:
        return release
    given = read_firmware(firmware).release
    if release and release.version != given.version:
        raise UserError(f"{firmware} is {given}, but the board has {release}")
    return dataclasses.replace(release or given, compiled_format=given.compiled_format)


def _shortage(drive: Path, writes: dict[str, bytes], found: leftovers.Leftovers) -> str:
    manifest = [MANIFEST] if MANIFEST in writes and has(drive, MANIFEST) else []
    return shortage(drive, writes, found.outdated + found.leaving + manifest)


def _settings(
    drive: Path, release: Release | None, language: str | None, handheld: str | None
) -> tuple[bytes, Wiring]:
    """settings.toml as it is to be, and what it then says. A fresh drive has an empty one."""
    for file in drive.glob("*"):
        if file.name.lower() in MISNAMED:
            warn("toml.misnamed", file=file.name)
    wanted = found = _settings_on(drive)
    if not leftovers.is_linked(drive, SETTINGS_FILE):
        wanted = with_choices(found if found.strip() else settings_template(), language, handheld)
    elif language or handheld:
        name = "GYGES_LANGUAGE" if language else "GYGES_HANDHELD"
        raise UserError(f"{drive / SETTINGS_FILE} is a link; set {name} in it yourself")
    wiring = report_mistakes(wanted, release.other_board if release else "")
    return wanted, wiring


def _settings_on(drive: Path) -> bytes:
    return read_settings(drive / SETTINGS_FILE) if has(drive, SETTINGS_FILE) else b""


def _is_there(drive: Path, name: str, content: bytes) -> bool:
    if not has(drive, name):
        return False
    if name == SPARE:  # it may hold the only good copy of the save
        return (drive / name).stat().st_size == SPARE_SIZE
    return (drive / name).read_bytes() == content


def _update(drive: Path, writes: dict[str, bytes], found: leftovers.Leftovers) -> None:
    """Wherever this is cut off, no mixed game can start, and the manifest tells what is ours."""
    rest = dict(writes)
    manifest = rest.pop(MANIFEST, None)
    if manifest and has(drive, MANIFEST):
        _write(drive / MANIFEST, unfinished(read_manifest(drive)))
    leftovers.keep(drive, found)
    leftovers.remove(drive, found.outdated)
    if manifest:
        _write(drive / MANIFEST, unfinished(manifest))
    # The spare file must be in one piece, so it comes when the others have filled the drive's gaps.
    for name in sorted(rest, key=SPARE.__eq__):
        _write(drive / name, rest[name])
    if manifest:
        _write(drive / MANIFEST, manifest)


def _write(path: Path, content: bytes) -> None:
    """All the ._ files of macOS would not fit together, so each is deleted as it appears."""
    for folder in reversed(path.parents):
        if not folder.exists():
            folder.mkdir()
            sidecar(folder).unlink(missing_ok=True)
    if path.name == SETTINGS_FILE:
        replace(path, content)
    elif path.match(MANIFEST):  # in place, which takes no room and never leaves it missing
        with path.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    else:
        create(path, content)
    sidecar(path).unlink(missing_ok=True)
