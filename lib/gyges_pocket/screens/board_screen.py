"""What all screens with a board share: its captions, and slow jobs."""

from micropython import const

from gyges_core.board import THREE_GOALS
from gyges_pocket.app import App, Screen
from gyges_pocket.device.firmware import since
from gyges_pocket.storage.saves import PIECES
from gyges_pocket.ui.board_view import BoardView
from gyges_pocket.ui.layout import FOOT, LINES, NAME, SIDE
from gyges_pocket.ui.scene import Scene

if False:  # for the type checker
    from collections.abc import Generator
    from typing import TypeVar

    from gyges_core.jobs import Job
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.picker import Picker

    T = TypeVar("T")
    Steps = Generator[int | None, None, T]  # part of a task, with an answer

# In milliseconds.
_PULSE = const(300)  # of the mark that shows work
_BURST = const(15)  # the longest that a job runs between looks at the buttons

_SLICES = const(8)  # the most steps in a burst, since the simulator's clock stands still meanwhile


class BoardScreen(Screen):
    """A scene; beside it a name, notes, and what A and B do; and under it any text."""

    listens = False
    pointable = False  # whether the cursor goes anywhere, even with no move to pick

    def __init__(self, app: App, scene: Scene) -> None:
        super().__init__(app)
        self.scene = scene
        self.view = BoardView(0, False)
        self.head = self.on_a = self.on_b = ""
        self.lines: list[str] = []
        self.notes: list[str] = []
        self.progress = -1  # percent, while something is being worked out
        self.hurried = False
        self.picker: Picker | None = None  # while the player enters a move
        self._beat = 0

    @property
    def busy(self) -> bool:
        return self.picker.is_lifting if self.picker else self.task is not None

    def say(self, text: str, on_a: str = "", on_b: str = "") -> None:
        """Text, of up to two lines, lowers the board to make room."""
        self.lines = self.app.canvas.wrap(text) if text else []
        self.on_a, self.on_b = on_a, on_b

    @property
    def low(self) -> bool:
        return bool(self.lines)

    def draw(self, canvas: "Canvas") -> None:
        style = (self.app.saves.get(PIECES), self.low)
        if canvas.shown("style") != style:
            canvas.clear()
            canvas.changed("style", style)
            self.view = BoardView(*style)
        self.view.draw(canvas, self.scene)
        self.view.draw_status(canvas, self.scene, self.progress, self._beat)
        self._draw_side(canvas, LINES - 2 if self.low else LINES)
        if self.low:
            self.draw_text(canvas)

    def draw_text(self, canvas: "Canvas") -> None:
        for row, line in enumerate((self.lines + ["", ""])[:2]):
            canvas.line(row, line, FOOT)

    def _draw_side(self, canvas: "Canvas", rows: int) -> None:
        scene, notes = self.scene, self.notes
        if scene.position.rules & THREE_GOALS:
            goals = scene.position.goals
            notes = [f"{goals[scene.flipped]}-{goals[not scene.flipped]}"] + notes
        if canvas.changed("side", (self.head, notes, self.on_a, self.on_b)):
            canvas.line(0, self.head, NAME, True)
            keys = [self.on_a and "@" + self.on_a, self.on_b and "&" + self.on_b]
            if canvas.width_of(keys[0]) >= SIDE[1]:
                keys[:1] = ["@", self.on_a]
            for row, text in enumerate((notes + [""] * rows)[: rows - 2 - len(keys)] + keys):
                canvas.line(row + 2, "", SIDE, right=text)

    def working(self, job: "Job[T]") -> "Steps[T]":
        """Runs one of the core's jobs. If it takes a while, a mark moves."""
        now = self.app.device.now
        pulsed = now()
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
            if since(pulsed, began) < _PULSE:
                yield None
            else:
                pulsed, self._beat, self.progress = began, self._beat + 1, max(0, self.progress)
                yield 0

    def hurry(self) -> None:
        """Cuts short a move in motion, or a search."""
        self.hurried = True
        self.delay(0)
