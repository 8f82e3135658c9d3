"""Slow work is a *job*: a generator that yields often, and at its end returns an answer.

Between two steps of a job the handheld can look at its buttons, or drop the job altogether.
"""

from __future__ import annotations

if False:  # for the type checker
    from collections.abc import Generator
    from typing import TypeVar

    T = TypeVar("T")
    Job = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    """Runs a job to its end, and returns its answer."""
    while True:
        try:
            next(job)
        except StopIteration as done:
            answer: T = done.value
            return answer
