"""Which CircuitPython a board or a firmware file has, and what that means for installing."""

import re
from dataclasses import dataclass
from typing import Self

from gyges_desktop.errors import UserError
from gyges_pocket.device.settings_file import board_of, handheld_with

_OLDEST = (9, 2, 0)
_ROOMY_PICO_W = (9, 2, 5)  # from here on, the radio's buffers take no memory until it is used

_BANNER = re.compile(
    rb"CircuitPython (\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?[!-~]*"
    rb"(?: on [ -:<-~]{1,40}; ([ -~]{1,80}?)(?: with (\w{0,20})|[\r\n\0]|$))?"
)
_ID = re.compile(rb"^Board ID:(\w+)", re.M)
_FORMAT = re.compile(rb"^Compiled format: (\d{1,3})\s", re.M)  # our boot.py prints that


@dataclass(frozen=True)
class Release:
    version: tuple[int, int, int]
    board: str  # as in "Raspberry Pi Pico W", or empty
    chip: str = ""  # as in "rp2040"
    board_id: str = ""  # only boot_out.txt gives that
    compiled_format: int | None = None  # the one that it loads, if that is known

    @classmethod
    def named_in(cls, data: bytes) -> Self | None:
        """From boot_out.txt or the firmware itself, which hold the same banner."""
        found = max(_BANNER.finditer(data), key=lambda match: bool(match[4]), default=None)
        if not found:
            return None
        version, id_line = (int(found[1]), int(found[2]), int(found[3] or 0)), _ID.search(data)
        names = found[4], found[5], id_line and id_line[1]
        board, chip, board_id = ((name or b"").decode() for name in names)
        said = _FORMAT.search(data)
        return cls(version, board, chip, board_id, int(said[1]) if said else None)

    @property
    def other_board(self) -> str:
        """Its id or its name, unless it is a Pico or is not known."""
        return "" if self.board.startswith("Raspberry Pi Pico") else self.board_id or self.board

    def __str__(self) -> str:
        return "CircuitPython " + ".".join(map(str, self.version))

    def check(self, holder: str) -> None:
        if self.chip and not self.chip.lower().startswith("rp2"):
            raise UserError(
                f"{holder} has a {self.chip}, and that chip is not supported: the game needs an "
                "RP2040 or an RP2350"
            )
        if self.version < _OLDEST:
            raise UserError(
                f"{holder} has {self}, and the game needs 9.2 or later: see hardware.md"
            )
        if self.board.endswith("Pico W") and self.version < _ROOMY_PICO_W:
            raise UserError(
                f"{holder} has {self}, which leaves a Pico W too little memory: "
                "install 9.2.5 or later"
            )


def check_firmware(handheld: str | None, release: Release | None) -> None:
    """Refuses a handheld's pins for a board that is known to be another."""
    if not handheld or not release or not release.board:
        return
    found = handheld_with(release.board_id)
    if found and found != handheld:
        raise UserError(f"the board is a {found}, not a {handheld}; leave out --handheld")
    if board_of(handheld) and not found:
        raise UserError(
            f"the board has the CircuitPython of a {release.board}. The {handheld} needs its own: "
            f"circuitpython.org/board/{board_of(handheld)}"
        )
