"""The list of lessons."""

from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import LESSONS, WELCOMED
from gyges_pocket.words import words

from .lesson_file import each_lesson, told

if False:  # for the type checker
    from gyges_pocket.app import App


class Lessons(Menu):
    def __init__(self, app: "App") -> None:
        heads = [(told(lesson, "name"), int(lesson["tick"])) for lesson in each_lesson()]
        items = [Item(f"{index + 1}. {head[0]}", self._begin) for index, head in enumerate(heads)]
        super().__init__(app, words("main_menu.lessons"), items)
        self._ticks = [tick for _, tick in heads]
        done = Progress(app.saves).ticks(LESSONS)
        waiting = [index for index, tick in enumerate(self._ticks) if tick not in done]
        self.index = waiting[0] if waiting else 0
        app.saves.set(WELCOMED, 1)

    def appear(self) -> None:
        done = Progress(self.app.saves).ticks(LESSONS)
        for tick, item in zip(self._ticks, self.items):
            item.note = "*" if tick in done else ""

    def _begin(self) -> None:
        for index, lesson in enumerate(each_lesson()):
            if index == self.index:
                chosen = lesson
        name = "learn.lesson.RowLesson" if chosen["aim"] == "row" else "learn.lesson.Lesson"
        self.app.open(name, self, chosen)

    def passed(self) -> None:
        Progress(self.app.saves).ticks(LESSONS).add(self._ticks[self.index])

    def onward(self) -> None:
        """From a lesson to the next, or after the last to the finale."""
        app = self.app
        if self.index + 1 < len(self.items):
            app.close()
            self.index += 1
            self._begin()
        else:
            skipped = len(self.items) - Progress(app.saves).lessons_done()
            app.switch("learn.finale.Finale", skipped)
