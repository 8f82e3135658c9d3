"""Installs the game on a CIRCUITPY drive, or in a folder."""

import os
from pathlib import Path

from gyges_desktop.errors import UserError
from gyges_pocket.device.discovery.wiring import MISNAMED
from gyges_pocket.device.installed import MANIFEST, SETTINGS_FILE
from gyges_pocket.device.spare import SPARE_SIZE

from . import leftovers
from .contents import HELPER_FILE, PROGRAMS, SPARE, game_files
from .drives import BOOT_OUT, check_destination, has, is_board
from .manifest import read_manifest, unfinished
from .release import Release, can_compile, can_compile_for, check_firmware
from .settings import read_settings, report_mistakes, settings_template, warn, with_choices
from .space import check_space, sidecar

EJECT = (
    "Eject the drive before you unplug it: the computer and the board both hold writes back, "
    "and losing them can ruin the drive."
)


def deploy(
    drive: Path, source: bool = False, language: str | None = None, handheld: str | None = None
) -> None:
    """Checks all that can be checked before it changes anything."""
    check_destination(drive)
    board, existed = is_board(drive), drive.exists()
    release = _release_on(drive)
    check_firmware(handheld, release)
    files = game_files(not source and (can_compile_for(release) if board else can_compile()))
    leftovers.refuse_links(drive, files)
    files |= _settings(drive, release, language, handheld)
    theirs, outdated = leftovers.rivals(drive, files)
    outdated += leftovers.stale(drive, files)
    writes = {name: files[name] for name in files if not _is_there(drive, name, files[name])}
    if outdated or writes.keys() - {SPARE, SETTINGS_FILE}:
        writes[MANIFEST] = files[MANIFEST]
    replaced = [name for name in writes if has(drive, name) and name not in theirs]
    check_space(drive, writes, outdated + replaced)

    for name in theirs:
        leftovers.set_aside(drive, name)
    _update(drive, writes, outdated)
    count = f"{len(writes)} of {len(files)} files written"
    if board:
        print(f"Installed Gygès Pocket on the board at {drive}: {count}.\n{EJECT}")
    else:
        print(
            f"Copied Gygès Pocket into the {'' if existed else 'new '}folder {drive}: {count}.\n"
            f"This is a folder and not a board, since it has no {BOOT_OUT}."
        )


def _release_on(drive: Path) -> Release | None:
    release = Release.named_in((drive / BOOT_OUT).read_bytes()) if has(drive, BOOT_OUT) else None
    if release:
        release.check("the board")
    return release


def _settings(
    drive: Path, release: Release | None, language: str | None, handheld: str | None
) -> dict[str, bytes]:
    """settings.toml, if it is to change. A fresh drive has an empty one."""
    for file in drive.glob("*"):
        if file.name.lower() in MISNAMED:
            warn("toml.misnamed", file=file.name)
    wanted = found = read_settings(drive / SETTINGS_FILE) if has(drive, SETTINGS_FILE) else b""
    if not leftovers.is_linked(drive, SETTINGS_FILE):
        wanted = with_choices(found if found.strip() else settings_template(), language, handheld)
    elif language or handheld:
        name = "GYGES_LANGUAGE" if language else "GYGES_HANDHELD"
        raise UserError(f"{drive / SETTINGS_FILE} is a link; set {name} in it yourself")
    report_mistakes(wanted, release.other_board if release else "")
    return {SETTINGS_FILE: wanted} if wanted != found else {}


def _is_there(drive: Path, name: str, content: bytes) -> bool:
    if not has(drive, name):
        return False
    if name == SPARE:  # it may hold the only good copy of the save
        return (drive / name).stat().st_size >= SPARE_SIZE
    return (drive / name).read_bytes() == content


def _update(drive: Path, writes: dict[str, bytes], outdated: list[str]) -> None:
    """In an order that never leaves a mixed game able to start, wherever it is cut off."""
    rest = dict(writes)
    if SPARE in rest:  # first, while the free space is still in one piece
        _write(drive / SPARE, rest.pop(SPARE))
    manifest = rest.pop(MANIFEST, None)
    if manifest:
        _write(drive / MANIFEST, unfinished(read_manifest(drive), manifest))
    for name in (HELPER_FILE, *PROGRAMS):  # an older code.py would not look at the manifest
        if name in rest:
            _write(drive / name, rest.pop(name))
    leftovers.remove(drive, outdated)
    for name, content in rest.items():
        _write(drive / name, content)
    if manifest:
        _write(drive / MANIFEST, manifest)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    sidecar(path).unlink(missing_ok=True)
