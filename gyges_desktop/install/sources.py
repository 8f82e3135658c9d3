"""Finds the files that go onto the board, in an installed package or in a checkout."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent.parent


def root_file(name: str) -> Path:
    """A file that is outside the packages, such as code.py."""
    checkout = _HERE.parent / name
    if (_HERE.parent / "lib" / "gyges_pocket").is_dir() and checkout.is_file():
        return checkout
    return _HERE / "drive" / f"{name}.txt"
