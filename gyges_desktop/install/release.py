"""Which CircuitPython a board or a firmware file has, and what that means for installing."""

import re
from dataclasses import dataclass
from typing import Self

from gyges_desktop.errors import UserError

from . import compiler

_OLDEST = (9, 2, 0)
_NEWEST_MAJOR = 10
_ROOMY_PICO_W = (9, 2, 5)  # from here on, the radio's buffers take no memory until it is used

_BANNER = re.compile(
    rb"CircuitPython (\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?[!-~]*"
    rb"(?: on [ -:<-~]{1,40}; ([ -~]{1,80}?)(?: with |[\r\n\0]|$))?"
)


@dataclass(frozen=True)
class Release:
    version: tuple[int, int, int]
    board: str  # as in "Raspberry Pi Pico W", or empty

    @classmethod
    def named_in(cls, data: bytes) -> Self | None:
        """From boot_out.txt or the firmware itself, which hold the same banner."""
        found = max(_BANNER.finditer(data), key=lambda match: bool(match[4]), default=None)
        if not found:
            return None
        return cls((int(found[1]), int(found[2]), int(found[3] or 0)), (found[4] or b"").decode())

    def __str__(self) -> str:
        return "CircuitPython " + ".".join(map(str, self.version))

    def check(self, holder: str) -> None:
        if self.version < _OLDEST:
            raise UserError(
                f"{holder} has {self}, and the game needs 9.2 or later: see hardware.md"
            )
        if self.board.endswith("Pico W") and self.version < _ROOMY_PICO_W:
            print(f"Warning: a Pico W with {self} is short of memory. Install 9.2.5 or later.")


def can_compile_for(release: Release | None) -> bool:
    """Says why, if not. None is a board whose version is not known."""
    if release is None:
        return _fall_back("The board's CircuitPython version is unknown")
    if release.version[0] > _NEWEST_MAJOR:
        return _fall_back(f"{release} is newer than the game has been tried with")
    return can_compile()


def can_compile() -> bool:
    return compiler.available() or _fall_back("The compiler is not available on this computer")


def _fall_back(reason: str) -> bool:
    print(f"{reason}, so the game is written as source, which is slower and needs more memory.")
    return False
