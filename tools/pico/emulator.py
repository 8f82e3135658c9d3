"""Runs the deployed game on the emulated Pico of tools/pico. See docs/emulator.md."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from gyges_desktop.install.contents import game_files

HARNESS = Path(__file__).resolve().with_name("pico.mjs")
NVM = slice(0xFF000, 0x100000)  # where these lie in the flash
DRIVE = slice(0x100000, 0x200000)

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
        return self.flash[NVM]

    @property
    def drive(self) -> bytes:
        return self.flash[DRIVE]


def is_set_up() -> bool:
    return bool(os.environ.get("PICO_FIRMWARE") and os.environ.get("PICO_BOOTROM"))


def deployed(compiled: bool = True) -> dict[str, bytes]:
    """The files of a freshly deployed drive."""
    return game_files(compiled)


def limited(files: Mapping[str, bytes], free: int) -> dict[str, bytes]:
    """The same drive, on which code.py starts with only `free` bytes of heap."""
    return {**files, "code.py": _BALLAST.format(free=free).encode() + files["code.py"]}


def run(
    files: Mapping[str, bytes] | None,
    commands: Iterable[str] = (),
    nvm: bytes | None = None,
    options: Iterable[str] = (),
    flash: bytes | None = None,
) -> Run:
    """Starts from `flash`, or else the firmware; `files` and `nvm` replace their parts of it."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in (files or {}).items():
            (folder / "drive" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "drive" / path).write_bytes(data)
        for part, content in (("nvm", nvm), ("flash", flash)):
            if content is not None:
                (folder / part).write_bytes(content)
        command = ["node", str(HARNESS), "--timeout", "600", *options]
        command += ["--nvm", str(folder / "nvm"), "--flash", str(folder / "flash")]
        command += [str(folder / "drive") if files else "-", *commands]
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
) -> str:
    """All that the board and the emulator print."""
    return run(files, commands, nvm, options).console
