"""The player's puzzle rating and streak, and the way to the next puzzle."""

from gyges_core.board import GygesError
from gyges_pocket.screens.menu import Item, Menu, Setting
from gyges_pocket.storage.mistakes import Mistakes
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import PUZZLE_KIND
from gyges_pocket.ui.layout import WHOLE, last_lines

from . import puzzle_file
from .trainer import Trainer

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.ui.canvas import Canvas

_KINDS = ("Any", "Win now", "Stop the win", "Win in two", "Win in three", "Avoid a trap")


class Puzzles(Menu):
    area = last_lines(WHOLE, 3)

    def __init__(self, app: "App", sought: bool = False) -> None:
        """If mistakes have just been `sought`, it goes on to the first, or to another game."""
        super().__init__(app, "Puzzles")
        self.mistakes = Mistakes(app.saves)
        self.trainer = Trainer(Progress(app.saves))
        self._count = puzzle_file.count()
        self._sought = sought
        self._kind = Setting(app.saves, PUZZLE_KIND, "Kind", _KINDS)

    def _unreviewed(self) -> "list[int]":
        finished = self.app.saves.finished()
        return [entry for entry in finished if not self.mistakes.is_reviewed(entry)]

    def appear(self) -> None:
        waiting = len(self.mistakes.unsolved())
        items = [Item("Next puzzle", self.next_puzzle), self._kind]
        if waiting or self._unreviewed():
            note = f"{waiting} to solve" if waiting else ""
            items.append(Item("Your own mistakes", self.next_mistake, note=note))
        self.items, self.index = items, self.index % len(items)
        sought, self._sought = self._sought, False
        if sought:
            self.next_mistake()

    def next_puzzle(self) -> None:
        index = self.trainer.choose(self.app.device.entropy(), self._kind.value - 1)
        self.app.open("learn.puzzle.RatedPuzzle", self, index)

    def next_mistake(self) -> None:
        mistakes, unreviewed = self.mistakes.unsolved(), self._unreviewed()
        if mistakes:
            self.start(self._setting(mistakes[0]))
        elif unreviewed:
            self.start(self._seeking(unreviewed[0]))
        else:
            self.app.open("notice.Notice", "Your own mistakes", "Your games hold no more to solve.")

    def _seeking(self, entry: int) -> "Task":
        self.app.show_wait()
        try:
            match = self.need("storage.unpacking.open_match")(self.app.saves, entry)
        except GygesError:  # a damaged game has no mistakes to give
            self.mistakes.note(entry, [])
            self.app.switch("learn.puzzles.Puzzles", True)
        else:
            self.app.switch("library.seeking.Seeking", match, entry)
        yield None

    def _setting(self, mistake: "tuple[int, int, int]") -> "Task":
        self.app.show_wait()
        game = self.need("storage.unpacking.open_match")(self.app.saves, mistake[0]).game
        game.seek(mistake[1])
        self.app.open("learn.own_puzzle.OwnPuzzle", self, game.position, mistake)
        self.start(None)
        yield None

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        trainer = self.trainer
        canvas.line(1, "Your rating", right=str(trainer.rating))
        canvas.line(2, "Streak", right=f"{trainer.streak} (best {trainer.best})")
        canvas.line(3, "Solved", right=f"{trainer.solved.count()} of {self._count}")
