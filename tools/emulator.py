"""Runs the deployed game on the emulated Pico, whose pico.mjs finds its firmware by itself."""

import contextlib
import io
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from gyges_desktop.install.deploy import deploy
from gyges_desktop.simulator.flash import ERASED


def deployed() -> dict[str, bytes]:
    """The files of a freshly deployed drive."""
    with tempfile.TemporaryDirectory() as name, contextlib.redirect_stdout(io.StringIO()):
        deploy(Path(name))
        files = [file for file in Path(name).rglob("*") if file.is_file()]
        return {str(file.relative_to(name)): file.read_bytes() for file in files}


def emulate(
    pico: Path, files: Mapping[str, bytes], commands: Iterable[str] = (), nvm: bytes = ERASED
) -> str:
    """All that the board and the emulator print."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in files.items():
            (folder / "drive" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "drive" / path).write_bytes(data)
        (folder / "nvm").write_bytes(nvm)
        command = ["node", str(pico.resolve() / "pico.mjs"), "--timeout", "3000", "--nvm", "nvm"]
        with (folder / "console").open("wb") as console:
            subprocess.run(
                [*command, "drive", *commands], cwd=folder, stdout=console, stderr=console
            ).check_returncode()
        return (folder / "console").read_text(errors="replace")
