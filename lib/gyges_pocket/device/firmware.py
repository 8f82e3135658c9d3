"""The only door to CircuitPython. The simulator hands the game one of its own instead."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Firmware:
    """Its attributes are the board's modules, each imported when it is first asked for."""

    def __getattr__(self, name: str) -> "Any":
        module = __import__(name)
        setattr(self, name, module)
        return module

    def borrow(self, name: str) -> "Any":
        """A library from the drive, which is in memory only while the caller holds it."""
        __import__(name)
        return sys.modules.pop(name)

    def open(self, path: str, mode: str) -> "Any":
        """A file in the drive's root, such as /settings.toml."""
        return open(path, mode)

    def pin(self, number: int) -> "Any":
        """Every RP2 board has these names, but only half of them have `board.GP4`."""
        return getattr(self.microcontroller.pin, f"GPIO{number}")
