"""Puts the line's number into the errors that reading it raises."""

import contextlib
from collections.abc import Iterator

from gyges_core.board import GygesError


@contextlib.contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except GygesError as error:
        if str(error).startswith("line "):
            raise
        raise type(error)(f"line {number}: {error}") from None
