"""A puzzle, with a hint in steps and a solution that is played out."""

from gyges_core.board import PASS, SQUARES, scores
from gyges_core.coach.verdict import holding, winning
from gyges_pocket.screens.challenge import Challenge
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.ui.layout import SPACED
from gyges_pocket.ui.route_picker import RoutePicker
from gyges_pocket.ui.scene import LANDING, Scene, tile_of

from . import puzzle_file
from .puzzle_file import HOLD, STOP_THE_WIN, WIN_IN_THREE, WIN_IN_TWO, WIN_NOW

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_core.board import Move
    from gyges_core.coach.facts import Show
    from gyges_core.jobs import Job
    from gyges_core.position import Position
    from gyges_pocket.app import App, Task
    from gyges_pocket.screens.board_screen import Steps
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.picker import Picker

    from .puzzles import Puzzles

_PROMPTS = {
    WIN_NOW: "Win now.",
    STOP_THE_WIN: "Stop their win.",
    WIN_IN_TWO: "Win in two.",
    WIN_IN_THREE: "Win in three.",
    HOLD: "Find the move that holds.",
}
_HOW = "|Press @ on each landing."


class Puzzle(Challenge):
    way_out = "Help"

    def __init__(
        self, app: "App", shelf: "Puzzles", position: "Position", aim: int, head: str
    ) -> None:
        super().__init__(app, position, head)
        self.shelf, self.aim = shelf, aim
        self.hints = 0  # taken for this move
        self._shown = False  # whether the solution has been
        self.offer(position, self.task_text)

    @property
    def task_text(self) -> str:
        return _PROMPTS[self.aim] + _HOW

    def first_move(self) -> "Job[Move | None]":
        raise NotImplementedError

    def settle(self, solved: bool) -> str:
        """Called for each success and each failure, a hint included. It may have a word to add."""
        raise NotImplementedError

    def onward(self) -> None:
        raise NotImplementedError

    def make_picker(self, scene: Scene) -> "Picker":
        self.hints = 0
        return RoutePicker(scene)

    def draw(self, canvas: "Canvas") -> None:
        steps = self.picker.steps if isinstance(self.picker, RoutePicker) else 0
        self.notes = [f"Run {steps}"] if steps else []
        super().draw(canvas)

    def leave(self) -> None:
        self.app.open("learn.puzzle.Help", self)

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        if self.finishing or self.aim in (WIN_NOW, WIN_IN_TWO):
            turns = self.finishing or (1 if self.aim == WIN_NOW else 2)
            return (yield from self.forcing(position, move, turns))
        return (yield from self.refuting(position, move, 2 if self.aim == HOLD else 1))

    def judging(self, position: "Position", move: "Move") -> "Task":
        fault = yield from self.fault(position, move)
        if fault:
            self.settle(False)
            self.wrong(fault, self.task_text)
        elif not self.picker:
            self.right("Right! " + ("" if self._shown else self.settle(True)), self.onward)

    def _answer(self, position: "Position") -> "Steps[Move]":
        self.picker = None
        self.settle(False)
        self.say("Thinking...", "", self.way_out)
        job = self.prover.win_in_two(position) if self.finishing else self.first_move()
        move = yield from self.working(job)
        assert move
        return move

    def hinting(self, position: "Position") -> "Task":
        """First the piece, and then where it ends."""
        hints = self.hints + 1
        move = yield from self._answer(position)
        ends = hints > 1 and move.end < SQUARES
        text = "End in the corners." if ends else "It reaches the goal." if hints > 1 else ""
        picker = RoutePicker(
            Scene(position, self.scene.flipped), {tile_of(move.end): LANDING} if ends else {}
        )
        picker.scene.cursor = picker.scene.tile_of_start(move.start)
        self.hints = hints
        self.pick(picker, "Move this piece. " + text)

    def solving(self) -> "Task":
        self.finishing, self._shown = 0, True
        shows = yield from self.solution((yield from self._answer(self.position)))
        self.scene = Scene(self.position, self.scene.flipped)
        self.tell("That was the solution.", "Next", self.onward)
        self.app.open("why.Why", shows, self.scene.flipped)

    def solution(self, move: "Move") -> "Steps[list[Show]]":
        position, prover = self.position, self.prover
        if self.aim == STOP_THE_WIN:
            threat = yield from self.working(prover.threat(position))
            shows = [(position.after(PASS), threat, "threat")] if threat else []
            return shows + [(position, move, "stops it")]
        job = (
            holding(prover, position, move) if self.aim == HOLD else winning(prover, position, move)
        )
        return list((yield from self.working(job)).shows)


class Help(Menu):
    area = SPACED

    def __init__(self, app: "App", puzzle: Puzzle) -> None:
        self._puzzle, picker = puzzle, puzzle.picker
        items = [Item("Leave", self._leave)]
        if picker:
            label = "Another hint" if puzzle.hints else "Hint"
            items.append(Item(label, self._go, puzzle.hinting, picker.position))
        items.append(Item("Play the solution", self._go, puzzle.solving))
        super().__init__(app, "Puzzle", items)

    def _go(self, task: "Callable[..., Task]", *arguments: object) -> None:
        self.app.close()
        self._puzzle.start(task(*arguments))

    def _leave(self) -> None:
        self.app.close()
        self.app.close()


class RatedPuzzle(Puzzle):
    def __init__(self, app: "App", shelf: "Puzzles", index: int) -> None:
        self.index, self._puzzle = index, puzzle_file.read(index)
        self._counted = False
        super().__init__(
            app, shelf, self._puzzle.position, self._puzzle.aim, str(self._puzzle.rating)
        )

    def first_move(self) -> "Job[Move | None]":
        yield
        move: Move = self._puzzle.answers[0]
        return move

    def settle(self, solved: bool) -> str:
        """Only the first try moves the rating."""
        trainer, counted, self._counted = self.shelf.trainer, self._counted, True
        if solved:
            trainer.solved.add(self.index)
        if counted:
            return "It will come back later."
        change = trainer.record(self.index, self._puzzle.rating, solved)
        return f"Rating {trainer.rating} ({change:+}).|Streak {trainer.streak}."

    def onward(self) -> None:
        self.app.close()
        self.shelf.next_puzzle()

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        """A win in three is too deep to prove here, so the file has all its answers."""
        answers = self._puzzle.answers
        if self.finishing or self.aim != WIN_IN_THREE or scores(move):
            return (yield from super().fault(position, move))
        if move in answers:
            yield from self.reply(position.after(move), self._puzzle.reply[answers.index(move)], 2)
            return ""
        return (yield from self.refuting(position, move, 1)) or "That forces no win in three."

    def solution(self, move: "Move") -> "Steps[list[Show]]":
        if self.aim != WIN_IN_THREE:
            return (yield from super().solution(move))
        after, reply = self.position.after(move), self._puzzle.reply[0]
        then = after.after(reply)
        win = yield from self.working(self.prover.win_in_two(then))
        assert win
        shows = [
            (self.position, move, "in three"),
            (after, reply, "if reply"),
        ]
        return shows + list((yield from self.working(winning(self.prover, then, win))).shows)
