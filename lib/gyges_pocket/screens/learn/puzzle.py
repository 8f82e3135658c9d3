"""A puzzle, with a hint in steps and a solution that is played out."""

from gyges_core.board import SQUARES, scores
from gyges_core.coach.facts import Verdict
from gyges_core.coach.wins import winning
from gyges_pocket.screens.challenge import Challenge
from gyges_pocket.storage.saves import TAUGHT_LANDINGS
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import LANDING, tile_of
from gyges_pocket.words import words

from .puzzle_file import HOLD, STOP_THE_WIN, WIN_IN_TWO, WIN_NOW

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position
    from gyges_pocket.app import App, Task
    from gyges_pocket.screens.worker import Steps
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.scene import Scene

_LANDINGS = ("task.landings.1", "task.landings.2")


def _joined(text: str, more: str) -> str:
    return text + "\n" + more if more else text


class Puzzle(Challenge):
    way_out = "on_press.help"
    cost = ""  # of taking help now

    def __init__(self, app: "App", position: "Position", aim: int, prompt: str) -> None:
        super().__init__(app, position, words("heading.puzzle"), prompt)
        self.aim = aim
        self.hinted: tuple[int, ...] = ()  # as much of this move as has been told
        self.start(self._begin())

    def first_move(self) -> "Job[Move | None]":
        raise NotImplementedError

    def settle(self, solved: bool) -> str:
        """Called for each success and each failure, a hint included. It tells what that did."""
        raise NotImplementedError

    def onward(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        self.app.replace("learn.puzzles.Puzzles")

    def _begin(self) -> "Task":
        if self.aim == WIN_NOW and not self.app.saves.get(TAUGHT_LANDINGS):
            for key in _LANDINGS:
                yield from self.reading(words(key))
            self.app.saves.set(TAUGHT_LANDINGS, 1)
        yield from self._solving(self.position, self.again)

    def _solving(self, position: "Position", prompt: str) -> "Task":
        yield from self.trying(position, prompt)
        self.way_out = "on_press.back"
        yield from self.right(_joined(words("attempt.right"), self.settle(True)))
        self.onward()

    def make_picker(self, scene: "Scene") -> Picker:
        if self.hinted:
            scene.cursor = scene.tile_of_start(self.hinted[0])
        guide = {tile_of(end): LANDING for end in self.hinted[1:] if end < SQUARES}
        kind = self.need("ui.route_picker.RoutePicker") if self.aim == WIN_NOW else Picker
        picker: Picker = kind(scene, guide, False)
        return picker

    def draw(self, canvas: "Canvas") -> None:
        steps = getattr(self.picker, "steps", 0)
        self.notes = [(words("side.steps_left"), str(steps))] if steps else []
        super().draw(canvas)

    def back(self) -> None:
        if self.way_out == "on_press.help":
            self.app.open("learn.help.Help", self)
        else:
            self.leave()

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        self.hinted = ()
        if self.finishing or self.aim in (WIN_NOW, WIN_IN_TWO):
            turns = self.finishing or (1 if self.aim == WIN_NOW else 2)
            return (yield from self.forcing(position, move, turns))
        return (yield from self.refuting(position, move, 2 if self.aim == HOLD else 1))

    def wrong(self, text: str) -> "Task":
        return super().wrong(_joined(text, self.settle(False)))

    def _answer(self, position: "Position") -> "Steps[Move]":
        self.scene = self.scene.showing(position)
        self.say(words("coach.thinking"))
        job = self.prover.win_in_two(position) if self.finishing else self.first_move()
        move = yield from self.working(job)
        assert move
        return move

    def hinting(self, position: "Position") -> "Task":
        """First the piece, and then where it ends."""
        said, move = self.settle(False), (yield from self._answer(position))
        key = "puzzle_help.this_piece"
        if self.hinted:
            key = "puzzle_help.to_the_goal" if scores(move) else "puzzle_help.to_the_mark"
        self.hinted = move[: 2 if self.hinted else 1]
        yield from self._solving(position, _joined(words(key), said))

    def revealing(self) -> "Task":
        self.finishing, self.way_out, said = 0, "on_press.back", self.settle(False)
        verdict = yield from self.working(self.solution((yield from self._answer(self.position))))
        yield from self.subtask("screens.why.tell", self, self.position, verdict, "on_press.next")
        yield from self.reading(_joined(words("puzzle_help.that_was_it"), said))
        self.onward()

    def solution(self, move: "Move") -> "Job[Verdict]":
        if self.aim in (HOLD, STOP_THE_WIN):
            path = "gyges_core.coach.verdict.holding"
            return self.subtask(path, self.prover, self.position, move)
        return winning(self.prover, self.position, move)
