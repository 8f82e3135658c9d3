"""Joins the CircuitPython that the user downloaded and the game into one file to drag."""

import contextlib
import io
import tempfile
from pathlib import Path, PurePosixPath

import folder2uf2

from gyges_desktop.errors import UserError
from gyges_desktop.files import check_output, create, replace
from gyges_pocket.device.parts import SETTINGS_FILE
from gyges_pocket.device.settings_file import board_of

from .contents import game_files, languages_to_spare, tell_spared
from .drives import is_bootloader
from .firmware import LARGEST_UF2, UF2_START, Firmware, read_firmware
from .fitness import check_fitness
from .settings import language_in, report_mistakes, settings_to_carry, with_choices

BOARDS = {
    "raspberry_pi_pico": "Raspberry Pi Pico",
    "raspberry_pi_pico_w": "Raspberry Pi Pico W",
    "raspberry_pi_pico2": "Raspberry Pi Pico 2",
    "raspberry_pi_pico2_w": "Raspberry Pi Pico 2 W",
}
DEFAULT_BOARD = "raspberry_pi_pico"

_NVM_SIZE = 4096  # it lies just below the drive
_OUR_MARK = "Gygès Pocket".encode()  # at the start of code.py, and so within one block


def write_uf2(
    out: Path,
    firmware: Path,
    board: str = DEFAULT_BOARD,
    settings: Path | None = None,
    source: bool = False,
    language: str | None = None,
    handheld: str | None = None,
) -> None:
    if handheld and board_of(handheld):
        raise UserError(
            f"--uf2 is for a Pico. Put the {handheld}'s own CircuitPython on it, and run "
            "`gyges deploy`"
        )
    if board not in BOARDS:
        raise UserError(f"there is no board '{board}'; there are {', '.join(BOARDS)}")
    check_output(out, "UF2 of the game", _holds_the_game, firmware, settings)
    given = read_firmware(firmware)
    _check_board(firmware, given, board)
    carried = with_choices(settings_to_carry(settings), language, handheld)
    check_fitness(source, given.release, report_mistakes(carried), handheld, on_board=False)
    for spared in languages_to_spare(language_in(carried)):
        files = game_files(not source, spared) | {SETTINGS_FILE: carried}
        try:
            joined = _join(given.image, board, files)
            break
        except ValueError as error:
            why_not = _why_not(error, board, files, source)
    else:
        raise UserError(why_not)
    tell_spared(spared)
    if is_bootloader(out.parent):  # which restarts as soon as it has the last block
        create(out, joined, sync=False)
    else:
        replace(out, joined)
    print(
        f"Wrote {out}: {given.release} and Gygès Pocket for the {BOARDS[board]}.\n"
        "Hold BOOTSEL while you plug the board in, and drag this file onto the drive that appears. "
        f"Saved games are kept; all that was on CIRCUITPY is replaced, {SETTINGS_FILE} too."
    )


def _holds_the_game(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(len(UF2_START)) == UF2_START and _OUR_MARK in stream.read(LARGEST_UF2)


def _check_board(file: Path, firmware: Firmware, board: str) -> None:
    release, (family, drive_start, _) = firmware.release, folder2uf2.BOARDS[board]
    if release.board != BOARDS[board] or firmware.family != family:
        options = [f"; add --board {name}" for name in BOARDS if BOARDS[name] == release.board]
        other = release.board if release.board not in ("", BOARDS[board]) else "another chip"
        raise UserError(f"{file} is for {other}, not {BOARDS[board]}{''.join(options)}")
    if len(firmware.image) > drive_start - _NVM_SIZE:
        raise UserError(f"{file} holds more than CircuitPython; use the file as downloaded")


def _join(image: bytes, board: str, files: dict[str, bytes]) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        drive, padded, joined = (Path(name, part) for part in ("drive", "padded", "joined"))
        for path, content in files.items():
            (drive / path).parent.mkdir(parents=True, exist_ok=True)
            (drive / path).write_bytes(content)
        # The RP2040's boot ROM erases by block number, not by address (erratum E14), so a firmware
        # that ends inside a sector would damage the drive after it. This fills the last sector.
        folder2uf2.write_uf2(padded, image, folder2uf2.XIP_BASE, folder2uf2.BOARDS[board][0])
        arguments = [str(drive), "--board", board, f"--combine={padded}", f"-o{joined}"]
        with contextlib.redirect_stdout(said := io.StringIO()), contextlib.redirect_stderr(said):
            try:
                folder2uf2.main(arguments)
            except SystemExit:  # it has printed its usage, and then the reason
                raise ValueError(said.getvalue().strip().rpartition("\n")[2]) from None
        return joined.read_bytes()


def _why_not(error: ValueError, board: str, files: dict[str, bytes], source: bool) -> str:
    if isinstance(error, UnicodeError):
        names = ", ".join(name for name in files if not name.isascii())
        return f"a UF2 can hold only files with ASCII names; rename or remove {names}"
    if "does not fit" not in str(error):
        return f"the UF2 could not be made ({error}); install with `gyges deploy DIR` instead"
    _, drive_start, flash_size = folder2uf2.BOARDS[board]
    drive = folder2uf2.Geometry((flash_size - drive_start) // folder2uf2.SECTOR)
    cluster, room = drive.cluster_bytes, drive.cluster_count * drive.cluster_bytes // 1024
    folders = {folder for name in files for folder in PurePosixPath(name).parents}
    clusters = len(folders) + sum(-(-len(content) // cluster) for content in files.values())
    needed = max(room + 1, clusters * cluster // 1024)  # a long folder takes more than was counted
    return (
        f"the game needs about {needed} KB, and the drive of a {BOARDS[board]} holds {room} KB; "
        f"{'leave out --source, or ' if source else ''}use a board with a larger drive"
    )
