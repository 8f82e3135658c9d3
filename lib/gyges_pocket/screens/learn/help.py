"""The menu within a puzzle: a hint, the solution, and the way out."""

from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.ui.page import PageLayout
from gyges_pocket.words import words

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.app import App, Task

    from .puzzle import Puzzle


class Help(Menu):
    def __init__(self, app: "App", puzzle: "Puzzle") -> None:
        self._puzzle, picker = puzzle, puzzle.picker
        items = [Item(words("puzzle_help.keep_trying"), app.close)]
        if picker:
            label = words("puzzle_help.another_hint" if puzzle.hinted else "puzzle_help.hint")
            items.append(Item(label, self._go, puzzle.hinting, picker.position, note=puzzle.cost))
        items.append(
            Item(words("puzzle_help.solution"), self._go, puzzle.revealing, note=puzzle.cost)
        )
        items.append(Item(words("any_menu.leave"), self._leave))
        super().__init__(
            app, words("puzzle_help.title"), items, PageLayout(app.canvas.layout).spaced
        )

    def _go(self, task: "Callable[..., Task]", *arguments: object) -> None:
        self.app.close()
        self._puzzle.start(task(*arguments))

    def _leave(self) -> None:
        self.app.close()
        self._puzzle.leave()
