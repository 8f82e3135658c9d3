"""Joins the CircuitPython that the user downloaded and the game into one file to drag."""

import contextlib
import io
import struct
import tempfile
from pathlib import Path, PurePosixPath

import folder2uf2

from gyges_desktop.errors import UserError
from gyges_pocket.device.discovery.handheld import board_of
from gyges_pocket.device.installed import SETTINGS_FILE

from .contents import game_files
from .release import Release, can_compile_for
from .settings import report_mistakes, settings_to_carry, with_choices

BOARDS = {
    "raspberry_pi_pico": "Raspberry Pi Pico",
    "raspberry_pi_pico_w": "Raspberry Pi Pico W",
    "raspberry_pi_pico2": "Raspberry Pi Pico 2",
    "raspberry_pi_pico2_w": "Raspberry Pi Pico 2 W",
}
DEFAULT_BOARD = "raspberry_pi_pico"

_NVM_SIZE = 4096  # it lies just below the drive
_BLOCK, _BLOCK_COUNT_AT = 512, 24
_LARGEST = 16 * 1024 * 1024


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
    if any(given and out.exists() and out.samefile(given) for given in (firmware, settings)):
        raise UserError(f"{out} is one of the files to be joined; give the new one another name")
    image, release = _read_firmware(firmware, board)
    files = game_files(not source and can_compile_for(release))
    files[SETTINGS_FILE] = with_choices(settings_to_carry(settings), language, handheld)
    report_mistakes(files[SETTINGS_FILE])
    try:
        joined = _join(image, board, files)
    except ValueError as error:
        raise UserError(_why_not(error, board, files, source)) from None
    _write_whole(out, joined)
    print(
        f"Wrote {out}: {release} and Gygès Pocket for the {BOARDS[board]}.\n"
        "Hold BOOTSEL while you plug the board in, and drag this file onto the drive that appears. "
        f"Saved games are kept; all that was on CIRCUITPY is replaced, {SETTINGS_FILE} too."
    )


def _read_firmware(file: Path, board: str) -> tuple[bytes, Release]:
    """The flash image in a UF2, if it is a whole CircuitPython for this board."""
    blocks, family = _read_blocks(file)
    wanted_family, drive_start, _ = folder2uf2.BOARDS[board]
    release = Release.named_in(b"".join(data for _, data in sorted(blocks)))
    if not release:
        raise UserError(f"{file} is not CircuitPython; download that from circuitpython.org")
    if release.board != BOARDS[board] or family != wanted_family:
        options = [f"; add --board {name}" for name in BOARDS if BOARDS[name] == release.board]
        other = release.board if release.board not in ("", BOARDS[board]) else "another chip"
        raise UserError(f"{file} is for {other}, not {BOARDS[board]}{''.join(options)}")
    release.check(str(file))
    image = bytearray()
    for address, data in sorted(blocks):
        start = address - folder2uf2.XIP_BASE
        if not 0 <= start <= drive_start - _NVM_SIZE - len(data):
            raise UserError(f"{file} holds more than CircuitPython; use the file as downloaded")
        image += b"\xff" * (start - len(image))
        image[start : start + len(data)] = data
    return bytes(image), release


def _read_blocks(file: Path) -> tuple[list[tuple[int, bytes]], int | None]:
    size = file.stat().st_size
    with file.open("rb") as stream:
        head = stream.read(_BLOCK)
    if not head.startswith(b"UF2\n") or not _BLOCK <= size <= _LARGEST:
        raise UserError(f"{file} is not a UF2 file")
    with contextlib.suppress(ValueError):
        if size == struct.unpack_from("<I", head, _BLOCK_COUNT_AT)[0] * _BLOCK:
            blocks, family = folder2uf2.read_uf2(file)
            return blocks, family
    raise UserError(f"{file} is damaged or cut short; download it again")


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


def _write_whole(out: Path, content: bytes) -> None:
    """In place, since `out` may be on the boot drive, where nothing can be renamed."""
    stream = out.open("wb")
    try:
        with stream:
            stream.write(content)
    except OSError as error:
        if out.is_file():
            out.unlink()  # half a UF2 would leave a board without its firmware
        raise UserError(f"{out}: {error.strerror}") from None
