"""The handheld: hardware, screens, drawing and saves."""

__version__ = "1.0.0"

FOLDER = __file__[: __file__.rfind("__init__.")]
DATA = FOLDER + "data/"  # the pictures, lessons and puzzles
TEXT = FOLDER + "text/"  # the languages
HANDHELDS = FOLDER + "device/handhelds/"  # the settings of each that can be bought
