"""The lessons, read from data/lessons.txt one at a time."""

from gyges_core.board import BEGINNER, FULL, SOUTH
from gyges_core.position import Position
from gyges_pocket.files import DATA
from gyges_pocket.storage import saves
from gyges_pocket.ui.screen import Item, Menu, Notice

from .challenge import Challenge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gyges_pocket.app import App


def each_lesson() -> "Iterator[dict[str, str]]":
    """Lessons are blocks of `name: text` lines."""
    lesson: dict[str, str] = {}
    with open(DATA + "lessons.txt", "rb") as file:
        for line in file:
            name, _, text = str(line, "utf-8").strip().partition(": ")
            if text and not name.startswith("#"):
                lesson[name] = text
            elif lesson:
                yield lesson
                lesson = {}
    if lesson:
        yield lesson


def position_of(lesson: "dict[str, str]") -> Position:
    rows = lesson["board"].replace(".", "0").split("/")
    cells = [int(rings) for row in reversed(rows) for rings in row]
    return Position(cells, SOUTH, BEGINNER if lesson.get("rules") == "beginner" else FULL)


class Lessons(Menu):
    def __init__(self, app: "App") -> None:
        items = [Item(lesson["name"], self.begin) for lesson in each_lesson()]
        super().__init__(app, "Lessons", items)
        self.appear()
        to_do = [index for index, item in enumerate(items) if not item.note]
        self.index = to_do[0] if to_do else 0
        app.saves.set(saves.WELCOMED, 1)

    def appear(self) -> None:
        for index, item in enumerate(self.items):
            item.note = "*" if self.app.saves.is_done(saves.LESSONS, index) else ""

    def begin(self) -> None:
        app = self.app
        for index, lesson in enumerate(each_lesson()):
            if index == self.index:
                chosen = lesson
        intro = Notice(
            app, chosen["name"], chosen["says"], lambda: app.push(Lesson(app, self, chosen))
        )
        app.push(intro)


class Lesson(Challenge):
    teaches = True

    def __init__(self, app: "App", shelf: Lessons, lesson: "dict[str, str]") -> None:
        self.shelf, self.lesson = shelf, lesson
        aim, _, square = lesson["aim"].partition(" ")
        if square:
            self.target = (int(square[0]) - 1) * 6 + int(square[1]) - 1
        super().__init__(app, position_of(lesson), aim, f"Lesson {shelf.index + 1}", lesson["task"])

    def again(self) -> None:
        self.retry()
        self.app.push(Notice(self.app, "Hint", self.lesson["hint"]))

    def solved(self) -> None:
        self.app.saves.mark_done(saves.LESSONS, self.shelf.index)

    def onward(self) -> None:
        self.app.close()
        self.app.push(Notice(self.app, "Well done", self.lesson["after"], self._next))

    def _next(self) -> None:
        if self.shelf.index + 1 < len(self.shelf.items):
            self.shelf.index += 1
            self.shelf.begin()
        else:
            self.app.replace("new_game")


create = Lessons
