"""A lesson: a few pages beside the board, a move to find, and what it showed."""

from __future__ import annotations

from gyges_core.board import PASS
from gyges_core.position import Position
from gyges_pocket import screens, searches
from gyges_pocket.device.buttons import LEFT, RIGHT, A
from gyges_pocket.screen import UNTIL_A_PRESS, Ruling
from gyges_pocket.screens.challenge import Challenge
from gyges_pocket.storage.saves import LESSONS
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import BORDERS, LANDING, Scene, square_of, tile_of, tiles_of
from gyges_pocket.words import words

from .course import open_lesson, pages_of, position_of, square_named, told

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.board import Move
    from gyges_pocket.app import App
    from gyges_pocket.screen import Steps, Task


class Lesson(Challenge):
    def __init__(self, app: App, lesson: dict[str, str], index: int) -> None:
        super().__init__(app, position_of(lesson), words("heading.lesson"), told(lesson, "hint"))
        self._lesson, self._index, self.note = lesson, index, str(index + 1)
        self._aim, target, rings = (lesson["aim"].split() + ["", "0"])[:3]
        self._target = square_named(target) if target else -1
        self._rings = int(rings or 0)  # that must end on the target, if it matters
        self._guide = [tile_of(self._target)] if target else []
        self._threat: list[int] = []
        self.start(self._teaching())

    def _teaching(self) -> Task:
        if self._aim == "defend":
            threat = yield from self.working(self.position.after(PASS).find_goal())
            assert threat
            self._threat = tiles_of(threat[1])
        if not self.state.move:  # or else a try has just been judged
            for text, route in pages_of(self._lesson, "says"):
                self._illustrate(route)
                yield from self.reading(text)
        text = yield from self.solving()
        from gyges_pocket.storage.progress import Progress

        Progress(self.app.saves).ticks(LESSONS).add(int(self._lesson["tick"]))
        yield from self.right(text)
        solved = self.scene
        for text, route in pages_of(self._lesson, "after"):
            self.scene = solved
            if route:
                self._illustrate(route)
            yield from self.reading(text)
        then = self._lesson.get("then")
        if not then:
            open_lesson(self.app, self._index + 1)
        elif then == "list":
            self.back()
        else:
            self.app.switch(screens.Milestone, then, self._index + 1)

    def back(self) -> None:
        self.app.replace(screens.Lessons, self._index)

    def _illustrate(self, route: list[int]) -> None:
        """The board as the lesson began, with any threat and a page's route."""
        self.scene = Scene(self.position)
        self.scene.path, self.scene.dotted = tiles_of(route), self._threat
        if "borders" in self._lesson:
            self.scene.marks[self._guide[0]] = BORDERS
        else:
            self.scene.hints = self._guide

    def solving(self) -> Steps[str]:
        """Returns the praise."""
        yield from self.trying(told(self._lesson, "task"))
        return words("attempt.right")

    def make_picker(self, scene: Scene) -> Picker:
        scene.dotted, scene.hints = self._threat, self._guide
        return Picker(scene)

    def judging(self, position: Position, move: Move) -> Steps[Ruling]:
        if self._aim == "reach":
            rings = position.after(move).cells[self._target]
            if not rings:
                self.scene.hints = self._guide
                return Ruling("aim.still_empty")
            if self._rings in (0, rings):
                return Ruling()
            return Ruling("aim.wrong_piece", rings=rings, wanted=self._rings)
        if self._aim == "defend":
            return (yield from self.search(searches.refuting, position, move, 1))
        turns = 2 if self._aim == "force" and not self.state.turns else 1
        return (yield from self.forcing(position, move, turns))

    def on_forcing(self, threats: Sequence[list[int]]) -> Task:
        after = self.scene.position
        for route, key in zip(threats, ("shown.threatens", "aim.second_threat")):
            self.say(words(key), "on_press.next")
            yield from self.trace(after, route)
            yield UNTIL_A_PRESS


class RowLesson(Lesson):
    """A 1 and a 2 are left to place. The right row is the one with more first moves."""

    def solving(self) -> Steps[str]:
        cells, prompt = self.position.cells, told(self._lesson, "task")
        free = [square for square in range(6) if not cells[square]]
        while True:
            self.scene = scene = Scene(self.position)
            scene.choices = [tile_of(gap) for gap in free]
            scene.cursor, scene.hand = scene.choices[0], 1
            yield from self.reading(prompt, "on_press.put")
            one = square_of(scene.cursor)
            self.scene = Scene(self._row(one))
            self.scene.marks[tile_of(one)] = LANDING
            counts = {gap: sum(1 for _ in self._row(gap).legal_moves()) for gap in free}
            if counts[one] == max(counts.values()):
                return words("aim.better_row", n=counts[one], fewer=min(counts.values()))
            prompt = self.again
            yield from self.wrong(words("aim.worse_row", n=counts[one]))

    def press(self, button: int) -> None:
        if self.scene.hand and button in (LEFT, RIGHT):
            self.scene.steer(button)
        elif self.scene.hand and button == A and self.scene.cursor not in self.scene.choices:
            self.say(words("placing.not_there"), "on_press.put")
        else:
            super().press(button)

    def _row(self, one: int) -> Position:
        cells = self.position.cells
        row = [cells[square] or (1 if square == one else 2) for square in range(6)]
        return Position(bytes(row) + cells[6:])
