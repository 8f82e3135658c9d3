"""Finds the files that go onto the board, in an installed package or in a checkout."""

from pathlib import Path

from gyges_desktop import CHECKOUT

_HERE = Path(__file__).resolve().parent.parent


def root_file(name: str) -> Path:
    """A file that is outside the packages, such as code.py."""
    if CHECKOUT and (CHECKOUT / name).is_file():
        return CHECKOUT / name
    return _HERE / "drive" / f"{name}.txt"
