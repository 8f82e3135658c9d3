"""Where the pictures, lessons and puzzles are."""

DATA = __file__[: -len("files.py")] + "data/"
