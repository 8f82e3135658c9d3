"""Reads data/lessons.txt, a lesson at a time."""

from gyges_core.board import BEGINNER, FULL, SOUTH, SOUTH_HOME, THREE_GOALS
from gyges_core.position import Position
from gyges_pocket import DATA

if False:  # for the type checker
    from collections.abc import Iterator

_RULES = {"full": FULL, "beginner": BEGINNER, "three goals": THREE_GOALS}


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
    homes = [int(count) for count in lesson.get("waiting", "000000")]
    return Position(cells, SOUTH, _RULES[lesson.get("rules", "full")], homes)


def square_named(name: str) -> int:
    """By its row and column, as in a record. S is South's home."""
    return SOUTH_HOME if name == "S" else (int(name[0]) - 1) * 6 + int(name[1]) - 1


def pages_of(text: str) -> "Iterator[tuple[str, list[int]]]":
    """Each page's words, and the route that is drawn beside them."""
    for page in text.split(" / "):
        words, _, route = page.partition(" [")
        yield words, [square_named(name) for name in route[:-1].split()]
