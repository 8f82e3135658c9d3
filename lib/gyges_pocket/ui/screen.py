"""What every screen is, and the two that most are built from: a menu and a notice."""

from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B

from .canvas import WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from gyges_pocket.app import App

    Task = Iterator[int | None]


class Screen:
    """Takes a button and draws itself.

    Anything slow is a `task`, a generator that runs while the screen is on top. It yields None
    between slices of work, or a number to be redrawn and then wait so many milliseconds.
    """

    def __init__(self, app: "App") -> None:
        self.app = app
        self.task: Task | None = None
        self.waiting_since = self.wait = 0

    def appear(self) -> None:
        """Called each time that the screen comes to the top."""

    def press(self, button: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def start(self, task: "Task | None") -> None:
        self.task, self.wait = task, 0

    def run_task(self, now: int) -> bool:
        """Runs one slice. True if the screen should be redrawn."""
        task = self.task
        for wait in task or ():
            self.waiting_since, self.wait = now, wait or 0
            return wait is not None
        if self.task is task:
            self.task = None
        return True


class Item:
    """A menu line. A runs `action`; a line without one is skipped."""

    def __init__(self, label: str, action: "Callable[[], object] | None", note: str = "") -> None:
        self.label = label
        self.action = action
        self.note = note

    @property
    def enabled(self) -> bool:
        return self.action is not None

    def shown(self, selected: bool) -> str:
        return self.note

    def press(self, button: int) -> bool:
        """Whether the line had a use for the button."""
        if button == A and self.action:
            self.action()
        return button == A


class Choice(Item):
    """A menu line whose value is changed with left, right or A."""

    def __init__(self, label: str, names: "Sequence[str]", value: int) -> None:
        super().__init__(label, None)
        self.names = names
        self.value = value % len(names)
        self.applies = True

    @property
    def enabled(self) -> bool:
        return self.applies

    def shown(self, selected: bool) -> str:
        name = self.names[self.value]
        return f"< {name} >" if selected else name if self.applies else "-"

    def press(self, button: int) -> bool:
        if button in (LEFT, RIGHT, A):
            self.value = (self.value + (-1 if button == LEFT else 1)) % len(self.names)
        return button in (LEFT, RIGHT, A)


class Menu(Screen):
    """Lines that all fit on the screen, since scrolling would be slow. B closes it."""

    left = 0
    top = 1
    rows = 7  # in a column

    def __init__(self, app: "App", title: str, items: "Sequence[Item]") -> None:
        super().__init__(app)
        self.title = title
        self.items = items
        self.index = 0

    def press(self, button: int) -> None:
        count = len(self.items)
        if button == B:
            self.back()
        elif self.items[self.index].press(button):
            self.update()
        elif button in (UP, DOWN):
            step = 1 if button == DOWN else -1
            self.select(self.index + step, step)
        elif count > self.rows:
            self.select(min(count - 1, (self.index + self.rows) % (2 * self.rows)))

    def select(self, index: int, step: int = 1) -> None:
        while not self.items[index % len(self.items)].enabled:
            index += step
        self.index = index % len(self.items)

    def update(self) -> None:
        """Called after a line has taken a press."""

    def back(self) -> None:
        self.app.close()

    def draw(self, canvas: Canvas) -> None:
        width = (WIDTH - self.left) // (2 if len(self.items) > self.rows else 1)
        if self.title and canvas.changed("title", self.title):
            heading(canvas, self.title, self.left)
        for index, item in enumerate(self.items):
            column, row = divmod(index, self.rows)
            selected = index == self.index
            label = item.label if item.enabled or item.shown(False) else f"({item.label})"
            x = self.left + column * width
            canvas.line(self.top + row, label, x, width, selected, item.shown(selected))


def heading(canvas: Canvas, text: str, x: int = 0) -> None:
    """The top line: a title, and a rule after it."""
    canvas.line(0, text, x, WIDTH - x)
    end = x + canvas.width_of(text) + 3
    if end < WIDTH:
        canvas.fill(end, 4, WIDTH - end, 1)


class Notice(Screen):
    """A page of text. A closes it and calls `then`; B just closes it."""

    def __init__(
        self, app: "App", title: str, text: str, then: "Callable[[], object] | None" = None
    ) -> None:
        super().__init__(app)
        self.title = title
        self.lines = app.canvas.wrap(text, WIDTH)
        self.then = then

    def press(self, button: int) -> None:
        if button in (A, B):
            self.app.close()
            if button == A and self.then:
                self.then()

    def draw(self, canvas: Canvas) -> None:
        if canvas.changed("title", self.title):
            heading(canvas, self.title)
            for row, line in enumerate(self.lines[:6]):
                canvas.line(row + 1, line)
            canvas.line(7, "& Back" if self.then else "", right="@ OK")
