"""The only door to CircuitPython. The simulator has its own."""

from __future__ import annotations

if False:  # for the type checker
    from typing import Any


TICKS_PERIOD = 1 << 29  # `supervisor.ticks_ms()` wraps at this, first 65 s after power-on


def since(then: int, now: int) -> int:
    """Milliseconds between two ticks. Right across a wrap, for up to six days."""
    return (now - then) & (TICKS_PERIOD - 1)


class Firmware:
    """Its attributes are the board's modules, imported on first use."""

    def __getattr__(self, name: str) -> Any:
        module = __import__(name)
        setattr(self, name, module)
        return module

    def open(self, path: str, mode: str) -> Any:
        """A file that stays open, or that the simulator makes up, like /settings.toml."""
        return open(path, mode)

    def pin(self, number: int) -> Any:
        """Every RP2 board has these names, but only half of them have `board.GP4`."""
        return getattr(self.microcontroller.pin, f"GPIO{number}")
