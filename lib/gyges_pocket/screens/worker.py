"""A screen that runs the core's slow jobs, and stays alive to the buttons meanwhile."""

from micropython import const

from gyges_pocket.app import Screen
from gyges_pocket.device.firmware import since

if False:  # for the type checker
    from collections.abc import Generator
    from typing import TypeVar

    from gyges_core.jobs import Job

    T = TypeVar("T")
    Steps = Generator[int | None, None, T]  # part of a task, with an answer

__all__ = ("ROOM_TO_THINK", "Worker")

ROOM_TO_THINK = const(60_000)  # free bytes for a search and its code, and a wide margin

# In milliseconds.
_PULSE = const(300)  # of the mark that shows work
_BURST = const(15)  # the longest that a job runs between looks at the buttons

_SLICES = const(8)  # the most steps in a burst, since the simulator's clock stands still meanwhile


class Worker(Screen):
    progress = -1  # percent, while something is being worked out
    hurried = False  # whether the player has asked for it to end
    _beat = 0

    def working(self, job: "Job[T]") -> "Steps[T]":
        """Runs one of the core's jobs. If it takes a while, a mark moves."""
        now = self.app.device.now
        drawn = now()
        while True:
            began = now()
            try:
                for _ in range(_SLICES):
                    next(job)
                    if since(began, now()) > _BURST:
                        break
            except StopIteration as done:
                self.progress = -1
                result: T = done.value
                return result
            if since(drawn, began) < _PULSE:
                yield None
            else:
                drawn, self._beat, self.progress = began, self._beat + 1, max(0, self.progress)
                yield 0
