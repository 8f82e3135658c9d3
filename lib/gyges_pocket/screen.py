"""What a screen is, what it remembers, and the one that stands in for it during a search."""

from __future__ import annotations

from micropython import const

from .device.buttons import A, B
from .device.firmware import since

if False:  # for the type checker
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import ParamSpec, TypeVar

    from gyges_core.board import Move
    from gyges_core.coach.facts import Option, Review, Verdict
    from gyges_core.position import Position

    from .app import App
    from .storage.match import Match
    from .ui.canvas import Box, Canvas

    P = ParamSpec("P")
    T = TypeVar("T")
    Task = Iterator[int | None]
    Steps = Generator[int | None, None, T]  # part of a task, with an answer
    Work = Generator[int | None, None, T]  # a job of the core's, or one that yields its percent


UNTIL_A_PRESS = const(1 << 28)  # as a task's wait

_PULSE = const(300)  # milliseconds, of the mark that shows work
_SLICES = const(8)  # the most steps in a burst, since the simulator's clock stands still meanwhile


class State:
    """What a screen remembers while it is not in memory: under a menu, or during a search.

    Each open screen has its own, from `app.open` until it closes. To have another screen change
    it, pass it as an argument. It holds only *plain data*: numbers, text, tuples and lists, and the
    game's positions, moves, matches and reviews.
    """

    line: int | None = None  # of a menu, the lit one; in a review, the move on show
    step = 0  # how far a screen's story has come
    hurried = False  # A has been pressed during a search, or while a move was shown
    cursor = -1  # its tile

    # A game, and a hint so far.
    replay = False  # whether to show the last move again
    hinted: Sequence[int] = ()  # as many of a move's squares as have been told
    threat: Sequence[int] = ()  # the tiles of one that has been shown
    choice: tuple[int, list[Move]] | None = None  # the coach's
    verdict: Verdict | None = None  # and its reason

    # A position that is being solved or edited.
    position: Position | None = None  # once it differs from the first
    prompt = ""
    move: Move | None = None  # entered, and not yet judged
    route: Sequence[int] = ()  # of that move
    turns = 0  # left in which to score, after a right first move
    owed: int | None = None  # once a puzzle has moved the rating, what a failure would still do
    opponent: int | None = None  # on the ladder or in the editor

    # A review, and a study.
    match: Match | None = None
    review: Review | None = None
    found: Move | None = None  # by the player, in place of a mistake
    options: Sequence[Option] = ()  # the best moves
    seen: tuple[int, ...] = ()  # the mistakes gone through; in the self-test, the buttons tried


class Ruling:
    """What the judge of a puzzle, a lesson or a second try makes of a move."""

    def __init__(
        self,
        fault: str = "",
        reply: Move | None = None,
        turns: int = 0,
        threats: Sequence[list[int]] = (),
        **places: int,
    ) -> None:
        self.fault, self.places = fault, places  # of a sentence, if the move is wrong
        self.reply = reply  # the other side's, if that is to be shown
        self.turns, self.threats = turns, threats  # left in which to score, and the routes to that


class Screen:
    """Takes a button and draws itself. It is made afresh each time that the player comes to it.

    Anything slow is its `task`, a generator. That yields None between slices of work, or a number
    to be redrawn and then wait so many milliseconds. A screen that has one is first drawn then.
    """

    listens = True  # whether a button that is not known may open the screen that learns them
    stoppers: tuple[int, ...] = (B,)  # the buttons that end its search, and come to its `press`
    burst = 15  # milliseconds for which a job runs between looks at the buttons
    progress = -1  # percent, while something is being worked out
    beat = 0  # of the mark that shows it

    def __init__(self, app: App) -> None:
        self.app, self.state = app, app.state
        self.task: Task | None = None
        self._waiting_since = self._wait = 0

    @property
    def busy(self) -> bool:
        """Whether the player is waiting for the screen, and not it for them."""
        return self.has_work()

    def has_work(self) -> bool:
        return self.task is not None and self._wait != UNTIL_A_PRESS

    def press(self, button: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        """Brings the panel up to date."""
        self.draw(self.app.canvas)
        self.app.canvas.finish()

    def vanish(self) -> None:
        """Called just before it leaves memory."""

    def gauge(self) -> Box:
        """Where a search shows its progress."""
        return self.app.canvas.layout.status

    def start(self, task: Task | None) -> None:
        """Ends the present task, and begins another."""
        self.task, self._wait, self.progress = task, 0, -1

    def search(self, search: Callable[P, Work[T]], *args: P.args, **kwargs: P.kwargs) -> Steps[T]:
        """The answer of one of searches.py, which runs while this screen's picture stands.

        The screen itself is freed meanwhile, and then made afresh. Its task starts again, and this
        time gets the answer here. So keep in `self.state` how far the task had come.
        """
        app = self.app
        if search not in app.answers:
            yield 0
            app.search(Searching(self, str(search), args, kwargs))
            yield None  # and there the task ends
        answer: T = app.answers.pop(search)
        return answer

    def working(self, job: Work[T]) -> Steps[T]:
        """Runs a short job, such as finding a route. If it takes a while, a mark moves."""
        now = self.app.device.now
        drawn = now()
        while True:
            began = now()
            try:
                for _ in range(_SLICES):
                    percent = next(job)
                    if since(began, now()) > self.burst:
                        break
            except StopIteration as done:
                self.progress = -1
                answer: T = done.value
                return answer
            if since(drawn, began) < _PULSE:
                yield None
            else:
                drawn, self.beat, self.progress = began, self.beat + 1, percent or 0
                yield 0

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
            self.start(None)
        return True


class Searching(Screen):
    """Runs a search for a screen that has left memory, as all drawing has. It adds only a gauge."""

    listens = False
    burst = 50  # there is no cursor to move

    def __init__(
        self, asker: Screen, name: str, args: tuple[object, ...], kwargs: dict[str, object]
    ) -> None:
        super().__init__(asker.app)
        self.name, self.stoppers, self._gauge = name, asker.stoppers, asker.gauge()
        self.start(self._searching(args, kwargs))

    def _searching(self, args: tuple[object, ...], kwargs: dict[str, object]) -> Task:
        job = self.app.loader.search(self.name)(*args, **kwargs)
        yield 0
        self.app.answer(self.name, (yield from self.working(job)))

    def press(self, button: int) -> None:
        if button in self.stoppers:
            self.app.interrupt(button)
        elif button == A:
            self.state.hurried = True

    def paint(self) -> None:
        if self.beat:
            display = self.app.device.display
            display.gauge(self._gauge, self.progress, self.beat)
            display.refresh()

    def vanish(self) -> None:
        if self.beat:
            self.app.device.display.gauge(self._gauge, -1, 0)
