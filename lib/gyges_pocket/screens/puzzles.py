"""The player's puzzle rating and streak, and the way to the next puzzle."""

from gyges_pocket import screens
from gyges_pocket.learning import puzzle_file
from gyges_pocket.learning.trainer import Trainer
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Puzzles(Menu):
    top = 6

    def __init__(self, app: "App", sought: bool = False) -> None:
        """If mistakes have just been `sought`, it goes straight on to the first."""
        super().__init__(app, "Puzzles", ())
        self.progress = Progress(app.saves)
        self.trainer = Trainer(self.progress)
        self._count = puzzle_file.count()
        self._sought = sought

    def _unreviewed(self) -> "list[int]":
        finished = self.app.saves.library.finished()
        return [entry for entry in finished if not self.progress.is_reviewed(entry)]

    def appear(self) -> None:
        waiting = len(self.progress.mistakes())
        note = str(waiting) if waiting else "look" if self._unreviewed() else "none"
        own = Item("From your games", None if note == "none" else self.next_mistake, note)
        self.items = (Item("Next puzzle", self.next_puzzle), own)
        sought, self._sought = self._sought, False
        if sought and waiting:
            self.next_mistake()

    def next_puzzle(self) -> None:
        index = self.trainer.choose(self.app.device.entropy())
        self.app.open(lambda: screens.puzzle.RatedPuzzle(self, index))

    def next_mistake(self) -> None:
        mistakes, unreviewed = self.progress.mistakes(), self._unreviewed()
        if mistakes:
            self.app.open(lambda: screens.own_puzzle.OwnPuzzle(self, *mistakes[0]))
        elif unreviewed:
            app = self.app
            app.switch(lambda: screens.seeking.Seeking(app, unreviewed))

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        trainer = self.trainer
        canvas.line(2, "Puzzle rating", right=str(trainer.rating))
        canvas.line(3, "Streak", right=f"{trainer.streak} (best {trainer.best})")
        canvas.line(4, "Solved", right=f"{trainer.solved.count()} of {self._count}")
