"""Refuses an install that is known not to play, and says what to do instead."""

from gyges_desktop import handhelds
from gyges_desktop.errors import UserError
from gyges_pocket.device.parts import SETTINGS_FILE
from gyges_pocket.device.wiring import Wiring

from . import compiler
from .release import Release

_NEWEST_MAJOR = 10  # up to here, CircuitPython is known to take our compiled format
_TRIED = "install CircuitPython 10 from circuitpython.org"


def check_fitness(
    source: bool, release: Release | None, wiring: Wiring, handheld: str | None, on_board: bool
) -> None:
    """With no `release`, a zip or a folder is taken to be for one that the game knows."""
    if wiring.is_unknown:
        raise UserError(f"the game would stop at GYGES_DISPLAY; mend {SETTINGS_FILE} first")
    in_colour = wiring.in_colour or handhelds.wiring_of(handheld).in_colour
    chip = release.chip if release else handhelds.fact(handheld, "CHIP")
    source_plays = not in_colour or chip.lower().startswith("rp235")
    if source and not source_plays:
        raise UserError(
            "as source, the game runs an RP2040 with a colour panel out of memory; "
            "leave out --source"
        )
    if not source and (reason := _why_not_compiled(release, on_board)):
        otherwise = ". Or add --source, which plays but is slower" if source_plays else ""
        raise UserError(f"nothing was installed: {reason}{otherwise}")


def _why_not_compiled(release: Release | None, on_board: bool) -> str:
    if not compiler.available():
        return (
            "the compiler, mpy-cross, does not run on this computer; deploy from a 64-bit PC "
            "with Windows, macOS or Linux"
        )
    if not release:
        unknown = "the board's boot_out.txt does not say which CircuitPython it has; "
        return f"{unknown}eject it and plug it in again, or {_TRIED}" if on_board else ""
    if release.compiled_format not in (None, compiler.FORMAT):
        return f"{release} cannot load the game's compiled files; {_TRIED}"
    if release.compiled_format is None and release.version[0] > _NEWEST_MAJOR:
        ask = "add --firmware FILE with its UF2, which may tell, or " if on_board else ""
        return f"it is not known whether {release} loads the game's compiled files; {ask}{_TRIED}"
    return ""
