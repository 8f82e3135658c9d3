"""What goes onto a board's drive."""

import importlib.metadata
import itertools
import re
from collections.abc import Collection, Iterator
from pathlib import Path

import gyges_core
import gyges_pocket
from gyges_desktop.errors import UserError
from gyges_desktop.languages import binary, glyphs
from gyges_pocket.device.parts import MANIFEST
from gyges_pocket.device.spare import SPARE_FILE, SPARE_SIZE
from gyges_pocket.words import COMPILED, ENGLISH

from .compiler import compile_module
from .manifest import OUR_FOLDERS, manifest_of
from .sources import root_file

DRIVERS = (
    "adafruit_displayio_ssd1306",
    "adafruit_displayio_sh1106",
    "adafruit_st7789",
    "adafruit_st7735r",
)
PROGRAMS = ("boot.py", "code.py")  # CircuitPython runs these only as source
HELPER = "gyges_stopped"  # source too: it explains compiled files that will not load
HELPER_FILE = f"lib/{HELPER}.py"

SPARE = SPARE_FILE.lstrip("/")

# Line numbers would take 5 KB of the board's memory while it searches. Only this code keeps them,
# since it meets the maker's parts, and a fault elsewhere can be replayed in the simulator.
_NUMBERED = re.compile(r"/device/(start|connect|colour|wiring|settings_file|discovery/\w+)\.mpy")


def game_files(compiled: bool, without: Collection[str] = ()) -> dict[str, bytes]:
    """Each file's path on the drive, and its content. Some languages may be left out."""
    files = {name: root_file(name).read_bytes() for name in (*PROGRAMS, HELPER_FILE)}
    for folder, name, content in (*_package_files(), *_language_files(without), *_driver_files()):
        if compiled and name.endswith("__init__.py") and not content:
            continue  # the board needs no such file, and would never forget its name
        if compiled and name.endswith(".py"):
            name = name.removesuffix(".py") + ".mpy"
            # The board keeps the name that tracebacks show, and has the module's own already.
            numbered = bool(_NUMBERED.search(f"{folder}/{name}"))
            content = compile_module(Path(name).stem, content, numbered)
        files[f"{folder}/{name}"] = content
    return {SPARE: b"\xff" * SPARE_SIZE, **files, MANIFEST: manifest_of(files, not compiled)}


def languages_to_spare(chosen: str) -> list[list[str]]:
    """What to leave out of a small drive: none, and then one more each time, the largest first."""
    others = [code for code in binary.sound_codes() if code not in (chosen, ENGLISH)]
    others.sort(key=lambda code: -len(binary.compiled(code)))
    return [others[:count] for count in range(len(others) + 1)]


def tell_spared(codes: Collection[str]) -> None:
    if codes:
        print(
            f"Not all languages fit the drive, so these are left out: {', '.join(codes)}. "
            "To have one of them, name it with --language."
        )


def _package_files() -> Iterator[tuple[str, str, bytes]]:
    for folder, package in zip(OUR_FOLDERS, (gyges_core, gyges_pocket)):
        root = Path(package.__path__[0])
        for file in sorted(root.rglob("*")):
            name = file.relative_to(root)
            litter = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
            words = name.parts[0] == "text"  # those are compiled afresh
            if file.is_file() and not (litter or words):
                yield folder, name.as_posix(), file.read_bytes()


def _language_files(without: Collection[str]) -> Iterator[tuple[str, str, bytes]]:
    for code in binary.sound_codes():
        if code not in without:
            yield OUR_FOLDERS[1], f"text/{code}{COMPILED}", binary.compiled(code)
    yield OUR_FOLDERS[1], f"text/{binary.LICENCE_FILE}", glyphs.licence()


def _driver_files() -> Iterator[tuple[str, str, bytes]]:
    """Their licences differ only in who is named, so one file has each paragraph once."""
    licences = []
    for module in DRIVERS:
        distribution = module.replace("adafruit", "adafruit_circuitpython")
        try:
            paths = {path.name: path for path in importlib.metadata.files(distribution) or ()}
            yield "lib", f"{module}.py", paths[f"{module}.py"].read_binary()
        except (importlib.metadata.PackageNotFoundError, KeyError):
            raise UserError(f"the driver {module} is missing; install Gygès Pocket again") from None
        if "LICENSE" in paths:
            licences.append(re.split(rb"\r?\n\r?\n", paths["LICENSE"].read_binary().strip()))
    paragraphs = dict.fromkeys(itertools.chain(*itertools.zip_longest(*licences)))
    yield "lib", "adafruit_drivers.LICENSE.txt", b"\n\n".join(filter(None, paragraphs))
