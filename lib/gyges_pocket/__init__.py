"""The handheld: hardware, screens, drawing and saves."""

__all__ = ("DATA", "TEXT")

_HERE = __file__[: __file__.rfind("__init__.")]
DATA = _HERE + "data/"  # the pictures, lessons and puzzles
TEXT = _HERE + "text/"  # the languages
