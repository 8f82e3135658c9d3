"""The list of lessons."""

from __future__ import annotations

from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import LESSONS, WELCOMED
from gyges_pocket.words import words

from .course import each_lesson, open_lesson, told

if False:  # for the type checker
    from gyges_pocket.app import App


class Lessons(Menu):
    def __init__(self, app: App, lit: int | None = None) -> None:
        done, items = Progress(app.saves).ticks(LESSONS), []
        for index, lesson in enumerate(each_lesson()):
            is_done = int(lesson["tick"]) in done
            items.append(Item(f"{index + 1}. {told(lesson, 'name')}", self._begin, "*" * is_done))
            if lit is None and not is_done:  # the first still to do
                lit = index
        super().__init__(app, words("main_menu.lessons"), items, lit=lit or 0)
        app.saves.set(WELCOMED, 1)

    def _begin(self) -> None:
        open_lesson(self.app, self.index)
