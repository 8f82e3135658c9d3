"""Where the pictures, lessons and puzzles are."""

DATA = __file__[: __file__.rfind("files.")] + "data/"
