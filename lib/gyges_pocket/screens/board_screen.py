"""What all screens with a board share: its captions and the buttons."""

from gyges_core.board import NORTH, SOUTH, THREE_GOALS
from gyges_pocket.app import UNTIL_A_PRESS, App
from gyges_pocket.device.buttons import A, B
from gyges_pocket.storage.saves import KEEP_STILL, PIECES
from gyges_pocket.ui.names import name_of
from gyges_pocket.ui.scene import Scene
from gyges_pocket.words import words

from .worker import Worker

if False:  # for the type checker
    from collections.abc import Sequence
    from typing import Any

    from gyges_core.position import Position
    from gyges_pocket.app import Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.board_view import BoardView
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.layout import Area
    from gyges_pocket.ui.picker import Picker


def _labelled(canvas: "Canvas", sign: str, key: str, area: "Area") -> "list[str]":
    """A button's sign and its word, on one line or if need be two."""
    word = key and words(key)
    line = word and sign + word
    return [line] if canvas.fits("", line, area) else [sign, word]


class BoardScreen(Worker):
    """A scene; beside it a name, notes, and what A and B do; and any text.

    Its task tells the whole story in order: `reading` waits for A, and an entry for a move.
    """

    listens = False
    pointable = False  # whether the cursor goes anywhere, even with no move to pick
    way_out = "on_press.back"  # what B does with no piece in hand

    def __init__(self, app: App, position: "Position", head: str = "") -> None:
        painter = app.loader.find(app.canvas.board_painter)
        super().__init__(app)
        self.scene = Scene(position)
        self.view: BoardView = painter(app.canvas)
        self.head, self.on_a, self.on_b = head, "", ""  # the last two are keys of words
        self.sides: Sequence[str] = ()  # on the score, unless they are you and them
        self.lines: list[str] = []
        self.notes: list[tuple[str, str]] = []  # each a label and a value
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
        """On an OLED, text lowers the board to make room. A turns to any that does not fit."""
        canvas = self.app.canvas
        self.lines = lines = canvas.font.wrap(text, canvas.layout.caption[2]) if text else []
        foot = canvas.layout.foot
        if foot[3] < len(lines) == 2 and canvas.fits(lines[0] + " ", lines[1], foot):
            self.lines = [" ".join(lines)]  # which leaves a larger board
        self.on_a, self.on_b = on_a, self.way_out

    def reading(self, text: str, on_a: str = "on_press.next") -> "Task":
        self.say(text, on_a)
        yield UNTIL_A_PRESS

    def press(self, button: int) -> None:
        if button == B and not (self.picker and self.picker.chosen):
            self.back()
        elif self.entry:
            self.entry.press(button)
        elif button == A and len(self.lines) > self.low:
            self.lines = self.lines[self.low :]
        elif button == A:
            self.hurry()

    def back(self) -> None:
        self.app.close()

    def hurry(self) -> None:
        """Turns the page, or cuts short a move in motion or a search."""
        self.hurried = True
        self.delay(0)

    @property
    def low(self) -> int:
        """How many lines of text show."""
        return min(len(self.lines), self.app.canvas.layout.caption[3])

    def draw(self, canvas: "Canvas") -> None:
        view, three_goals = self.view, bool(self.scene.position.rules & THREE_GOALS)
        size, side, text = canvas.layout.around(self.low, three_goals)
        view.style, view.size = style = self.app.saves.get(PIECES), size
        if canvas.shown("style") != style:
            canvas.clear()
            canvas.changed("style", style)
        view.draw(self.scene)
        view.draw_status(self.scene, self.progress, self._beat)
        self._draw_side(canvas, side, three_goals)
        self.draw_text(canvas, text)

    def draw_text(self, canvas: "Canvas", area: "Area") -> None:
        for row in range(area[3]):
            canvas.line(row, self.lines[row] if row < len(self.lines) else "", area)

    def _draw_side(self, canvas: "Canvas", area: "Area", three_goals: bool) -> None:
        """Short of rows, B's word goes first. Then the notes are told in brief."""
        position, rows = self.scene.position, area[3]
        on_a = "on_press.next" if len(self.lines) > self.low and not self.entry else self.on_a
        goals = position.goals if three_goals else b""
        if not canvas.changed("side", (self.head, self.notes, goals, on_a, self.on_b, rows)):
            return
        canvas.line(0, self.head, canvas.layout.name, True)
        keys, second = _labelled(canvas, "@", on_a, area), _labelled(canvas, "&", self.on_b, area)
        notes = self._score(canvas, goals, area) + self.notes
        if len(notes) + len(keys) + len(second) <= rows:
            keys += second
        room = max(0, rows - len(keys))
        if len(notes) > room:
            notes = [("", "{}-{}".format(*goals))] if goals else []
            notes += self.notes[position.turn :][:1] if len(self.notes) > 1 else self.notes
            notes = notes[max(0, len(notes) - room) :]
        lines = (notes + [("", "")] * room)[:room] + [("", key) for key in keys[-rows:]]
        for row, (label, text) in enumerate(lines):
            canvas.line(row, label, area, right=text)

    def _score(self, canvas: "Canvas", goals: bytes, area: "Area") -> "list[tuple[str, str]]":
        """A name that is too long is cut to its initial."""
        sides = self.sides or (words.each("score_of.you", "score_of.them") if goals else ())
        pairs = zip(sides, map(str, goals))
        return [(name if canvas.fits(name, n, area) else name[0], n) for name, n in pairs]
