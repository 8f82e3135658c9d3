"""The handheld: hardware, screens, drawing and saves."""

_HERE = __file__[: __file__.rfind("__init__.")]
DATA = _HERE + "data/"  # the pictures, lessons and puzzles
TEXT = _HERE + "text/"  # the languages
HANDHELDS = _HERE + "device/handhelds/"  # the settings of each that can be bought
