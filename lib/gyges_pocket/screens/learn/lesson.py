"""A lesson: a few pages under the board, a move to find, and what it showed."""

from gyges_core.board import PASS, Move, goal_of
from gyges_core.position import Position
from gyges_pocket.device.buttons import LEFT, RIGHT, A
from gyges_pocket.screens.challenge import Challenge
from gyges_pocket.screens.motion import demonstrate
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import AIM, LANDING, Scene, square_of, tile_of

from .lesson_file import position_of

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.app import App, Task
    from gyges_pocket.screens.board_screen import Steps

    from .lessons import Lessons


class Lesson(Challenge):
    def __init__(self, app: "App", shelf: "Lessons", lesson: "dict[str, str]") -> None:
        super().__init__(app, position_of(lesson), f"{shelf.index + 1}/{len(shelf.items)}")
        self._shelf, self._lesson = shelf, lesson
        self._aim, target, rings = (lesson["aim"].split() + ["", "0"])[:3]
        self._target = (int(target[0]) - 1) * 6 + int(target[1]) - 1 if target else -1
        self._rings = int(rings or 0)  # that must end on the target, if it matters
        self._guide = {tile_of(self._target): AIM} if target else {}
        self._threat: list[int] = []
        self.scene.marks.update(self._guide)
        self._read(lesson["says"], self._set_task)
        if self._aim == "defend":
            self.start(self._finding_the_threat())

    def _finding_the_threat(self) -> "Task":
        threat = yield from self.working(self.prover.threat(self.position))
        assert threat
        self._threat = yield from self.working(self.position.after(PASS).find_route(threat))
        self.scene.follow(self._threat)

    def _read(self, text: str, then: "Callable[[], object]") -> None:
        page, _, rest = text.partition(" / ")
        self.tell(page, "Next", (lambda: self._read(rest, then)) if rest else then)

    def _set_task(self) -> None:
        self.offer(self.position, self._lesson["task"])

    def make_picker(self, scene: Scene) -> Picker:
        scene.follow(self._threat)
        return Picker(scene, self._guide)

    def judging(self, position: Position, move: Move) -> "Task":
        fault = yield from self._fault(position, move)
        if fault:
            self.wrong(fault, self._lesson["hint"])
        elif not self.picker:
            self._passed("Right!")

    def _fault(self, position: Position, move: Move) -> "Steps[str]":
        if self._aim == "reach":
            rings = position.after(move).cells[self._target]
            if not rings:
                return "That is legal, but the diamond is still empty."
            return "" if self._rings in (0, rings) else f"That is a {rings}. Bring a {self._rings}."
        if self._aim == "defend":
            return (yield from self.refuting(position, move, 1))
        turns = 2 if self._aim == "force" and not self.finishing else 1
        return (yield from self.forcing(position, move, turns))

    def _passed(self, text: str) -> None:
        self._shelf.passed()
        self.right(text, lambda: self._read(self._lesson["after"], self._shelf.onward))

    def on_forcing(self, after: Position) -> "Task":
        """Draws each goal that is threatened at once."""
        idle, text = after.after(PASS), "You threaten this goal..."
        for start in idle.starts():
            move = Move(start, goal_of(idle.turn), None)
            route = yield from self.working(idle.find_route(move))
            if route:
                self.say(text, "", "Back")
                yield from demonstrate(self, idle, move, route)
                text = "...and this one too."
                yield 900


class RowLesson(Lesson):
    """A 1 and a 2 are left to place. The right row is the one with more first moves."""

    def offer(self, position: Position, prompt: str) -> None:
        self.scene = scene = Scene(position)
        scene.choices = [tile_of(square) for square in range(6) if not position.cells[square]]
        scene.cursor, scene.hand = scene.choices[0], 1
        self.tell(prompt, "Put", self._put)
        self.app.guard()

    def press(self, button: int) -> None:
        if self.scene.hand and button in (LEFT, RIGHT):
            self.scene.steer(button)
        elif button != A or not self.scene.hand or self.scene.cursor in self.scene.choices:
            super().press(button)

    def _row(self, one: int) -> Position:
        cells = self.position.cells
        row = [cells[square] or (1 if square == one else 2) for square in range(6)]
        return Position(bytes(row) + cells[6:])

    def _put(self) -> None:
        one, gaps = square_of(self.scene.cursor), self.scene.choices
        counts = {
            square_of(gap): sum(1 for _ in self._row(square_of(gap)).legal_moves()) for gap in gaps
        }
        self.scene = Scene(self._row(one))
        self.scene.marks[tile_of(one)] = LANDING
        if counts[one] == max(counts.values()):
            self._passed(f"Right! {counts[one]} first moves, and not {min(counts.values())}.")
        else:
            self.wrong(
                f"That row has {counts[one]} first moves. One has more.", self._lesson["hint"]
            )
