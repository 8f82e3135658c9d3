"""The only door to CircuitPython. The simulator has one of its own."""

from __future__ import annotations

if False:  # for the type checker
    from typing import Any

TICKS_PERIOD = 1 << 29  # `supervisor.ticks_ms()` wraps at this, first 65 seconds after power-on


def since(then: int, now: int) -> int:
    """Milliseconds between two ticks. Right across a wrap, for up to six days."""
    return (now - then) & (TICKS_PERIOD - 1)


class Firmware:
    """The board's modules and drivers, imported when first asked for."""

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, module := __import__(name))
        return module

    def open(self, path: str, mode: str) -> Any:
        """A file that stays open, or that the simulator makes up, such as /settings.toml."""
        return open(path, mode)

    def pin(self, number: int) -> Any:
        """Every RP2 board has these names, but only half of them have `board.GP4`."""
        return getattr(self.microcontroller.pin, f"GPIO{number}")
