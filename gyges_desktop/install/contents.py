"""What goes onto a board's drive."""

import importlib.metadata
from collections.abc import Iterator
from pathlib import Path

import gyges_core
import gyges_pocket
from gyges_desktop.errors import UserError

from .compiler import compile_module
from .sources import root_file

OUR_FOLDERS = {"gyges_core": gyges_core, "lib/gyges_pocket": gyges_pocket}
DRIVERS = ("adafruit_displayio_ssd1306", "adafruit_displayio_sh1106")
PROGRAMS = ("boot.py", "code.py")  # CircuitPython runs these only as source

# Room for a second copy of the save: three flash sectors, so that the middle one is all its own.
SPARE = "gyges_spare.bin"
SPARE_SIZE = 3 * 4096


def game_files(compiled: bool) -> dict[str, bytes]:
    """Each file's path on the drive and its content, in the order in which to write them."""
    files = {SPARE: b"\xff" * SPARE_SIZE}
    for folder, name, content in (*_package_files(), *_driver_files()):
        if compiled and name.endswith(".py"):
            name, content = name.removesuffix(".py") + ".mpy", compile_module(name, content)
        files[f"{folder}/{name}"] = content
    return files | {name: root_file(name).read_bytes() for name in PROGRAMS}


def _package_files() -> Iterator[tuple[str, str, bytes]]:
    for folder, package in OUR_FOLDERS.items():
        root = Path(package.__path__[0])
        for file in sorted(root.rglob("*")):
            name = file.relative_to(root)
            litter = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
            if file.is_file() and not litter:
                yield folder, name.as_posix(), file.read_bytes()


def _driver_files() -> Iterator[tuple[str, str, bytes]]:
    for module in DRIVERS:
        distribution = module.replace("adafruit", "adafruit_circuitpython")
        try:
            paths = {path.name: path for path in importlib.metadata.files(distribution) or ()}
            yield "lib", f"{module}.py", paths[f"{module}.py"].read_binary()
        except (importlib.metadata.PackageNotFoundError, KeyError):
            raise UserError(f"the driver {module} is missing; install Gygès Pocket again") from None
        if "LICENSE" in paths:
            yield "lib", f"{module}.LICENSE.txt", paths["LICENSE"].read_binary()
