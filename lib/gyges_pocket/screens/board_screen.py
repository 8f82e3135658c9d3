"""What all screens with a board share: its captions and the buttons."""

from gyges_core.board import NORTH, SOUTH, THREE_GOALS
from gyges_pocket.app import UNTIL_A_PRESS, App
from gyges_pocket.device.buttons import A, B
from gyges_pocket.storage.saves import KEEP_STILL, PIECES
from gyges_pocket.text.names import name_of
from gyges_pocket.ui.board_view import BoardView
from gyges_pocket.ui.layout import FOOT, LINES, LOWERED, NAME, ROOMY_HOMES, SIDE
from gyges_pocket.ui.scene import Scene

from .worker import Worker

if False:  # for the type checker
    from typing import Any

    from gyges_core.position import Position
    from gyges_pocket.app import Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.picker import Picker


class BoardScreen(Worker):
    """A scene; beside it a name, notes, and what A and B do; and under it any text.

    Its task tells the whole story in order: `reading` waits for A, and an entry for a move.
    """

    listens = False
    pointable = False  # whether the cursor goes anywhere, even with no move to pick
    way_out = "Back"  # what B does with no piece in hand

    def __init__(self, app: App, position: "Position", head: str = "") -> None:
        super().__init__(app)
        self.scene = Scene(position)
        self.view = BoardView(0, 0)
        self.head, self.on_a, self.on_b = head, "", ""
        self.sides = ("You", "Them")  # on the score
        self.lines: list[str] = []
        self.notes: list[tuple[str, str]] = []  # each a label and a value
        self.hurried = False
        self.entry: Any = None  # an entry.Entry, while the player enters a move

    @property
    def picker(self) -> "Picker | None":
        return self.entry.picker if self.entry else None

    @property
    def busy(self) -> bool:
        return self.picker.is_lifting if self.picker else self.has_work()

    def start(self, task: "Task | None") -> None:
        self.entry, self.progress = None, -1
        super().start(task)

    def face(self, match: "Match", position: "Position", side: int) -> None:
        """Shows a position as that side's player sees it. A single player is always South."""
        side = SOUTH if match.level else side
        self.scene = Scene(position, side, side == NORTH and not self.app.saves.get(KEEP_STILL))
        if not match.level:
            self.sides = name_of(match, SOUTH), name_of(match, NORTH)

    def say(self, text: str, on_a: str = "") -> None:
        """Text, of up to two lines, lowers the board to make room."""
        self.lines = self.app.canvas.wrap(text) if text else []
        self.on_a, self.on_b = on_a, self.way_out

    def reading(self, text: str, on_a: str = "Next") -> "Task":
        self.say(text, on_a)
        yield UNTIL_A_PRESS

    def press(self, button: int) -> None:
        if button == B and not (self.picker and self.picker.chosen):
            self.back()
        elif self.entry:
            self.entry.press(button)
        elif button == A:
            self.hurry()

    def back(self) -> None:
        self.app.close()

    def hurry(self) -> None:
        """Turns the page, or cuts short a move in motion or a search."""
        self.hurried = True
        self.delay(0)

    @property
    def low(self) -> bool:
        return bool(self.lines)

    def draw(self, canvas: "Canvas") -> None:
        size = LOWERED * self.low + (ROOMY_HOMES if self.scene.position.rules & THREE_GOALS else 0)
        style = (self.app.saves.get(PIECES), size)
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
        position, notes = self.scene.position, self.notes
        if position.rules & THREE_GOALS:
            notes = [(name, str(goals)) for name, goals in zip(self.sides, position.goals)] + notes
        if canvas.changed("side", (self.head, notes, self.on_a, self.on_b)):
            canvas.line(0, self.head, NAME, True)
            keys = [self.on_a and "@" + self.on_a, self.on_b and "&" + self.on_b]
            if canvas.width_of(keys[0]) >= SIDE[1]:
                keys[:1] = ["@", self.on_a]
            notes = (notes + [("", "")] * rows)[: rows - 2 - len(keys)]
            for row, (label, text) in enumerate(notes + [("", key) for key in keys]):
                canvas.line(row + 2, label, SIDE, right=text)
