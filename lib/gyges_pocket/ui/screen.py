"""What every screen is."""

from gyges_pocket.device.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gyges_pocket.app import App

    from .canvas import Canvas

    Task = Iterator[int | None]


class Screen:
    """Takes a button and draws itself.

    Anything slow is a `task`, a generator that runs while the screen is on top. It yields None
    between slices of work, or a number to be redrawn and then wait so many milliseconds.
    """

    has_room = True  # for listening to unknown buttons, which a search has not

    def __init__(self, app: "App") -> None:
        self.app = app
        self.task: Task | None = None
        self._waiting_since = self._wait = 0

    @property
    def busy(self) -> bool:
        """Whether the player is waiting for the screen, and not it for them."""
        return self.task is not None

    def appear(self) -> None:
        """Called each time that the screen comes to the top."""

    def vanish(self) -> None:
        """Called when it is covered or closed."""

    def press(self, button: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def start(self, task: "Task | None") -> None:
        self.task, self._wait = task, 0

    def delay(self, milliseconds: int) -> None:
        """Sets how long from now the task waits."""
        self._waiting_since, self._wait = self.app.device.now(), milliseconds

    def is_due(self, now: int) -> bool:
        return self.task is not None and since(self._waiting_since, now) >= self._wait

    def run_task(self, now: int) -> bool:
        """Runs one slice. True if the screen should be redrawn."""
        task = self.task
        for wait in task or ():
            self._waiting_since, self._wait = now, wait or 0
            return wait is not None
        if self.task is task:
            self.task = None
        return True
