"""What all screens with a board share: its captions and the buttons."""

from micropython import const

from gyges_core.board import NORTH, SOUTH, THREE_GOALS
from gyges_pocket.app import UNTIL_A_PRESS, App
from gyges_pocket.device.buttons import A, B
from gyges_pocket.storage.saves import KEEP_STILL, PIECES
from gyges_pocket.ui.board_view import BoardView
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
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.picker import Picker

_PAGE = const(2)  # lines under the board


def _labelled(canvas: "Canvas", sign: str, key: str) -> "list[str]":
    """A button's sign and its word, on one line or if need be two."""
    word = key and words(key)
    line = word and sign + word
    return [line] if canvas.fits("", line, canvas.layout.side) else [sign, word]


class BoardScreen(Worker):
    """A scene; beside it a name, notes, and what A and B do; and under it any text.

    Its task tells the whole story in order: `reading` waits for A, and an entry for a move.
    """

    listens = False
    pointable = False  # whether the cursor goes anywhere, even with no move to pick
    way_out = "on_press.back"  # what B does with no piece in hand

    def __init__(self, app: App, position: "Position", head: str = "") -> None:
        super().__init__(app)
        self.scene = Scene(position)
        self.view = BoardView(0, 0)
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
        """Text lowers the board to make room. Two lines show, and A turns to any more."""
        canvas = self.app.canvas
        self.lines = lines = canvas.wrap(text) if text else []
        foot = canvas.layout.foot
        if foot[3] < len(lines) == _PAGE and canvas.fits(lines[0] + " ", lines[1], foot):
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
        elif button == A and len(self.lines) > _PAGE:
            self.lines = self.lines[_PAGE:]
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
        """How many lines the board makes room for."""
        least: int = self.app.canvas.layout.foot[3]
        return max(least, min(_PAGE, len(self.lines))) if self.lines else 0

    def draw(self, canvas: "Canvas") -> None:
        low, three_goals = self.low, bool(self.scene.position.rules & THREE_GOALS)
        style = (self.app.saves.get(PIECES), canvas.layout.board_size(low, three_goals))
        if canvas.shown("style") != style:
            canvas.clear()
            canvas.changed("style", style)
            self.view = BoardView(*style)
        self.view.draw(canvas, self.scene)
        self.view.draw_status(canvas, self.scene, self.progress, self._beat)
        self._draw_side(canvas, canvas.layout.side[3] - low, three_goals)
        if low:
            self.draw_text(canvas)

    def draw_text(self, canvas: "Canvas") -> None:
        low = self.low
        for row, line in enumerate((self.lines + ["", ""])[:low]):
            canvas.line(row - low, line)

    def _draw_side(self, canvas: "Canvas", rows: int, three_goals: bool) -> None:
        """Short of rows, B's word goes first. Then the notes are told in brief."""
        position, area = self.scene.position, canvas.layout.side
        on_a = "on_press.next" if len(self.lines) > _PAGE and not self.entry else self.on_a
        goals = position.goals if three_goals else b""
        if not canvas.changed("side", (self.head, self.notes, goals, on_a, self.on_b)):
            return
        canvas.line(0, self.head, canvas.layout.name, True)
        keys, second = _labelled(canvas, "@", on_a), _labelled(canvas, "&", self.on_b)
        notes = self._score(canvas, goals) + self.notes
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

    def _score(self, canvas: "Canvas", goals: bytes) -> "list[tuple[str, str]]":
        """A name that is too long is cut to its initial."""
        sides = self.sides or (words.each("score_of.you", "score_of.them") if goals else ())
        pairs, area = zip(sides, map(str, goals)), canvas.layout.side
        return [(name if canvas.fits(name, n, area) else name[0], n) for name, n in pairs]
