"""The puzzles' menu, with the player's rating and streak; and the menu within a puzzle."""

from __future__ import annotations

from micropython import const

from gyges_pocket import screens
from gyges_pocket.screens.menu import Item, Menu, Setting
from gyges_pocket.storage.mistakes import Mistakes
from gyges_pocket.storage.saves import PUZZLE_KIND
from gyges_pocket.words import words

from .trainer import HINT, SOLUTION, Trainer, puzzle_count

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import State
    from gyges_pocket.ui.canvas import Canvas

_KINDS = const(
    (
        "puzzle_kind.any",
        "puzzle_kind.win_now",
        "puzzle_kind.stop_them",
        "puzzle_kind.win_in_two",
        "puzzle_kind.win_in_three",
        "puzzle_kind.hold",
    )
)


class Puzzles(Menu):
    def __init__(self, app: App) -> None:
        self.trainer, mistakes = Trainer(app.saves), Mistakes(app.saves)
        items = [
            Item(words("puzzles.next"), self._next),
            Setting(app.saves, PUZZLE_KIND, words("puzzles.kind"), words.each(*_KINDS)),
        ]
        waiting = len(mistakes.unsolved())
        if waiting or mistakes.next_to_review():
            note = words("puzzles.waiting", n=waiting) if waiting else ""
            items.append(Item(words("puzzles.own"), lambda: app.open(screens.Seeking), note))
        super().__init__(app, "", items)
        self.area = self.pages.puzzle_menu
        if self.pages.puzzle_facts.y:  # there is room for a title
            self.title = words("main_menu.puzzles")

    def _next(self) -> None:
        self.app.show_wait()
        self.app.open(screens.RatedPuzzle, self.trainer.choose(self.app.device.entropy()))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.changed("facts", True):
            trainer, area = self.trainer, self.pages.puzzle_facts
            streak = words("puzzles.streak_of", streak=trainer.streak, best=trainer.best)
            solved = words("puzzles.solved_of", solved=trainer.solved.count(), all=puzzle_count())
            canvas.line(0, words("puzzles.rating"), area, right=str(trainer.rating))
            canvas.line(1, words("puzzles.streak"), area, right=streak)
            canvas.line(2, words("puzzles.solved"), area, right=solved)


class Help(Menu):
    def __init__(self, app: App, puzzle: State, costs: tuple[str, str], *, can_hint: bool) -> None:
        """The `costs` are those of a hint and of the solution."""
        self._puzzle = puzzle
        items = [Item(words("puzzle_help.keep_trying"), app.close)]
        if can_hint:
            label = words("puzzle_help.another_hint" if puzzle.hinted else "puzzle_help.hint")
            items.append(Item(label, lambda: self._ask_for(HINT), costs[0]))
        items.append(Item(words("puzzle_help.solution"), lambda: self._ask_for(SOLUTION), costs[1]))
        items.append(Item(words("any_menu.leave"), self._leave))
        super().__init__(app, words("puzzle_help.title"), items)
        self.area = self.pages.spaced

    def _ask_for(self, step: int) -> None:
        self._puzzle.step = step
        self.app.close()

    def _leave(self) -> None:
        self.app.close()
        self.app.close()
