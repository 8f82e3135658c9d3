"""Runs the deployed game on the emulated Pico of tools/pico. See docs/emulator.md."""

import os
import struct
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from gyges_desktop.install.contents import game_files

HARNESS = Path(__file__).resolve().with_name("pico.mjs")
NVM = slice(0xFF000, 0x100000)  # where these lie in a plain Pico's flash
DRIVE = slice(0x100000, 0x200000)

XIP = 0x10000000  # where the processor sees the flash
_BINARY_INFO, _BLOCK_DEVICE = bytes.fromhex("f2eb8871"), 7  # as in model.mjs

# The heap grows in pieces, each with an overhead, so the ballast closes in on its weight.
_BALLAST = """\
import gc
_ballast = None
gc.collect()
while gc.mem_free() > {free}:
    _ballast = (_ballast, bytearray((gc.mem_free() - {free}) // 2))
"""


class EmulatorError(Exception):
    """A command failed. The message is all that was printed until then."""


@dataclass(frozen=True)
class Run:
    console: str  # all that the board and the emulator printed
    flash: bytes

    @property
    def nvm(self) -> bytes:
        return self.flash[regions(self.flash)[0]]

    @property
    def drive(self) -> bytes:
        return self.flash[regions(self.flash)[1]]


def regions(flash: bytes) -> tuple[slice, slice]:
    """Where the firmware in this flash keeps nvm and the drive."""
    header = flash.find(_BINARY_INFO, 0, 1024)
    first, end = struct.unpack_from("<2I", flash, header + 4) if header >= 0 else (0, 0)
    for (entry,) in struct.iter_unpack("<I", flash[first - XIP : end - XIP]):
        kind, drive = struct.unpack_from("<H6xI", flash, entry - XIP)
        if kind == _BLOCK_DEVICE:
            return slice(drive - (NVM.stop - NVM.start), drive), slice(drive, DRIVE.stop)
    return NVM, DRIVE


def is_set_up() -> bool:
    return bool(os.environ.get("PICO_FIRMWARE") and os.environ.get("PICO_BOOTROM"))


def firmwares() -> list[Path]:
    """PICO_FIRMWARE, and then those in PICO_OTHER_FIRMWARE, which is a list as PATH is."""
    names = [os.environ.get("PICO_FIRMWARE", "")]
    names += os.environ.get("PICO_OTHER_FIRMWARE", "").split(os.pathsep)
    return [Path(name) for name in names if name]


def deployed(compiled: bool = True) -> dict[str, bytes]:
    """The files of a freshly deployed drive."""
    return game_files(compiled)


def limited(files: Mapping[str, bytes], free: int) -> dict[str, bytes]:
    """The same drive, on which code.py starts with only `free` bytes of heap."""
    return {**files, "code.py": _BALLAST.format(free=free).encode() + files["code.py"]}


def stage(
    folder: Path,
    files: Mapping[str, bytes] | None,
    nvm: bytes | None,
    flash: bytes | None,
    firmware: Path | str | None,
) -> list[str]:
    """Writes what a board starts from into `folder`, and returns the arguments that name it."""
    for path, data in (files or {}).items():
        (folder / "drive" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "drive" / path).write_bytes(data)
    arguments = ["--firmware", str(firmware)] if firmware else []
    for part, content in (("nvm", nvm), ("flash", flash)):
        if content is not None:
            (folder / part).write_bytes(content)
        arguments += [f"--{part}", str(folder / part)]
    return [*arguments, str(folder / "drive") if files else "-"]


def run(
    files: Mapping[str, bytes] | None,
    commands: Iterable[str] = (),
    nvm: bytes | None = None,
    options: Iterable[str] = (),
    flash: bytes | None = None,
    firmware: Path | str | None = None,
) -> Run:
    """Starts from `flash`, or else the firmware; `files` and `nvm` replace their parts of it."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = ["node", str(HARNESS), "--timeout", "600", *options]
        command += [*stage(folder, files, nvm, flash, firmware), *commands]
        # A file keeps the two streams in order, which a pipe from Node does not promise.
        with (folder / "console").open("wb") as console:
            status = subprocess.call(command, stdout=console, stderr=console)
        text = (folder / "console").read_text(encoding="utf-8", errors="replace")
        if status:
            raise EmulatorError(text)
        return Run(text, (folder / "flash").read_bytes())


def emulate(
    files: Mapping[str, bytes] | None,
    commands: Iterable[str] = (),
    nvm: bytes | None = None,
    options: Iterable[str] = (),
    firmware: Path | str | None = None,
) -> str:
    """All that the board and the emulator print."""
    return run(files, commands, nvm, options, firmware=firmware).console
