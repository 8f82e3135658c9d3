"""Reads data/lessons.txt, a lesson at a time."""

from __future__ import annotations

from gyges_core.board import BEGINNER, FULL, SOUTH, SOUTH_HOME, THREE_GOALS
from gyges_core.position import Position
from gyges_pocket import DATA, screens
from gyges_pocket.words import words

if False:  # for the type checker
    from collections.abc import Iterator

    from gyges_pocket.app import App


_RULES = {"full": FULL, "beginner": BEGINNER, "three goals": THREE_GOALS}


def each_lesson() -> Iterator[dict[str, str]]:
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


def open_lesson(app: App, index: int) -> None:
    """In place of the present screen."""
    for place, lesson in enumerate(each_lesson()):
        if place == index:
            app.replace(
                screens.RowLesson if lesson["aim"] == "row" else screens.Lesson, lesson, index
            )


def position_of(lesson: dict[str, str]) -> Position:
    rows = lesson["board"].replace(".", "0").split("/")
    cells = [int(rings) for row in reversed(rows) for rings in row]
    homes = [int(count) for count in lesson.get("waiting", "000000")]
    return Position(cells, SOUTH, _RULES[lesson.get("rules", "full")], homes)


def square_named(name: str) -> int:
    """By its row and column, as in a record. S is South's home."""
    return SOUTH_HOME if name == "S" else (int(name[0]) - 1) * 6 + int(name[1]) - 1


def told(lesson: dict[str, str], part: str) -> str:
    return words(f"lesson.{lesson['name']}.{part}")


def pages_of(lesson: dict[str, str], part: str) -> Iterator[tuple[str, list[int]]]:
    """Each page's words, and the route that is drawn beside them."""
    for number in range(1, int(lesson[part]) + 1):
        page = f"{part}.{number}"
        yield told(lesson, page), [square_named(name) for name in lesson.get(page, "").split()]
