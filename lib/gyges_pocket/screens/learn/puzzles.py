"""The player's puzzle rating and streak, and the way to the next puzzle."""

from gyges_core.board import GygesError
from gyges_pocket.screens.menu import Item, Menu, Setting
from gyges_pocket.storage.mistakes import Mistakes
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import PUZZLE_KIND
from gyges_pocket.ui.page import PageLayout
from gyges_pocket.words import words

from . import puzzle_file
from .trainer import Trainer

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.ui.canvas import Canvas

_KINDS = (
    "puzzle_kind.any",
    "puzzle_kind.win_now",
    "puzzle_kind.stop_them",
    "puzzle_kind.win_in_two",
    "puzzle_kind.win_in_three",
    "puzzle_kind.hold",
)


class Puzzles(Menu):
    def __init__(self, app: "App", sought: bool = False, own: bool = False) -> None:
        """If mistakes have just been `sought`, it goes on to the first, or to another game.

        After one of the player's `own`, it opens on that line.
        """
        layout = PageLayout(app.canvas.layout)
        title = words("main_menu.puzzles") if layout.puzzle_facts[1] else ""  # if there is room
        super().__init__(app, title, (), layout.puzzle_menu)
        self.mistakes = Mistakes(app.saves)
        self.trainer = Trainer(Progress(app.saves))
        self._count = puzzle_file.count()
        self._sought, self.index = sought, 2 * own
        self._kind = Setting(app.saves, PUZZLE_KIND, words("puzzles.kind"), words.each(*_KINDS))

    def _unreviewed(self) -> "list[int]":
        finished = self.app.saves.finished()
        return [entry for entry in finished if not self.mistakes.is_reviewed(entry)]

    def appear(self) -> None:
        waiting = len(self.mistakes.unsolved())
        rated = Item(words("puzzles.next"), self.app.replace, "learn.rated_puzzle.RatedPuzzle")
        items = [rated, self._kind]
        if waiting or self._unreviewed():
            note = words("puzzles.waiting", n=waiting) if waiting else ""
            items.append(Item(words("puzzles.own"), self.next_mistake, note=note))
        self.items, self.index = items, self.index % len(items)
        sought, self._sought = self._sought, False
        if sought:
            self.next_mistake()

    def next_mistake(self) -> None:
        mistakes, unreviewed = self.mistakes.unsolved(), self._unreviewed()
        if mistakes:
            self.start(self._setting(mistakes[0]))
        elif unreviewed:
            self.start(self._seeking(unreviewed[0]))
        else:
            self.app.open("notice.Notice", *words.each("puzzles.own", "puzzles.no_more"))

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
        self.app.replace("learn.own_puzzle.OwnPuzzle", game.position, mistake)
        yield None

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if canvas.changed("facts", True):
            trainer, area = self.trainer, PageLayout(canvas.layout).puzzle_facts
            streak = words("puzzles.streak_of", streak=trainer.streak, best=trainer.best)
            solved = words("puzzles.solved_of", solved=trainer.solved.count(), all=self._count)
            canvas.line(0, words("puzzles.rating"), area, right=str(trainer.rating))
            canvas.line(1, words("puzzles.streak"), area, right=streak)
            canvas.line(2, words("puzzles.solved"), area, right=solved)
