"""Runs the core's jobs, and tells how far they have come once they have taken a while."""

import sys
import time
from collections.abc import Callable, Generator
from typing import Self, TypeVar

T = TypeVar("T")

_QUIET = 2.0  # seconds before the first word
_REWRITE = 0.2  # between two on a terminal, which shows one line
_REPEAT = 5.0  # and between two lines in a file


class Progress:
    """On stderr."""

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._due = self._began + _QUIET
        self._shown = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            print("\r" + " " * len(self._shown), end="\r", file=sys.stderr, flush=True)

    def run(self, job: Generator[object, None, T], doing: Callable[[], str]) -> T:
        """The job's answer."""
        while True:
            try:
                next(job)
            except StopIteration as done:
                answer: T = done.value
                return answer
            if (now := time.monotonic()) >= self._due:
                self._tell(f"{doing()} ({now - self._began:.0f} s)", now)

    def _tell(self, text: str, now: float) -> None:
        if sys.stderr.isatty():
            self._shown, self._due = text.ljust(len(self._shown)), now + _REWRITE
            print("\r" + self._shown, end="", file=sys.stderr, flush=True)
        else:
            self._due = now + _REPEAT
            print(text, file=sys.stderr, flush=True)
