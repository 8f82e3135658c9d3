"""The handheld: hardware, screens, drawing and saves."""

__all__ = ("DATA",)

DATA = __file__[: __file__.rfind("__init__.")] + "data/"  # the pictures, lessons and puzzles
