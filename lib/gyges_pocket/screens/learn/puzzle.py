"""A puzzle, with a hint in steps and a solution that is played out."""

from gyges_core.board import SQUARES, scores
from gyges_core.coach.facts import CHANCE, Verdict
from gyges_core.coach.wins import winning
from gyges_pocket.screens.challenge import Challenge
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.storage.saves import TAUGHT_LANDINGS
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import LANDING, tile_of
from gyges_pocket.words import words

from . import puzzle_file
from .puzzle_file import HOLD, STOP_THE_WIN, WIN_IN_THREE, WIN_IN_TWO, WIN_NOW

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position
    from gyges_pocket.app import App, Task
    from gyges_pocket.screens.worker import Steps
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.scene import Scene

    from .puzzles import Puzzles

# By the aim.
_PROMPTS = ("task.win_now", "task.stop_them", "task.win_in_two", "task.win_in_three", "task.hold")
_LANDINGS = ("task.landings.1", "task.landings.2")


def _joined(text: str, more: str) -> str:
    return text + "\n" + more if more else text


class Puzzle(Challenge):
    way_out = "on_press.help"
    cost = ""  # of taking help now

    def __init__(
        self, app: "App", shelf: "Puzzles", position: "Position", aim: int, prompt: str
    ) -> None:
        super().__init__(app, position, words("head.puzzle"), prompt)
        self.shelf, self.aim = shelf, aim
        self.hinted: tuple[int, ...] = ()  # as much of this move as has been told
        self.start(self._begin())

    def first_move(self) -> "Job[Move | None]":
        raise NotImplementedError

    def settle(self, solved: bool) -> str:
        """Called for each success and each failure, a hint included. It tells what that did."""
        raise NotImplementedError

    def onward(self) -> None:
        raise NotImplementedError

    def _begin(self) -> "Task":
        if self.aim == WIN_NOW and not self.app.saves.get(TAUGHT_LANDINGS):
            for key in _LANDINGS:
                yield from self.reading(words(key))
            self.app.saves.set(TAUGHT_LANDINGS, 1)
        yield from self._solving(self.position, self.again)

    def _solving(self, position: "Position", prompt: str) -> "Task":
        yield from self.trying(position, prompt)
        self.way_out = "on_press.back"
        yield from self.right(_joined(words("try.right"), self.settle(True)))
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
        self.notes = [(words("side.steps"), str(steps))] if steps else []
        super().draw(canvas)

    def back(self) -> None:
        if self.way_out == "on_press.help":
            self.app.open("learn.puzzle.Help", self)
        else:
            self.app.close()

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
        key = "help.this_piece"
        if self.hinted:
            key = "help.to_the_goal" if scores(move) else "help.to_the_mark"
        self.hinted = move[: 2 if self.hinted else 1]
        yield from self._solving(position, _joined(words(key), said))

    def revealing(self) -> "Task":
        self.finishing, self.way_out, said = 0, "on_press.back", self.settle(False)
        verdict = yield from self.working(self.solution((yield from self._answer(self.position))))
        yield from self.subtask("screens.why.tell", self, self.position, verdict, "on_press.next")
        yield from self.reading(_joined(words("help.that_was_it"), said))
        self.onward()

    def solution(self, move: "Move") -> "Job[Verdict]":
        if self.aim in (HOLD, STOP_THE_WIN):
            path = "gyges_core.coach.verdict.holding"
            return self.subtask(path, self.prover, self.position, move)
        return winning(self.prover, self.position, move)


class Help(Menu):
    def __init__(self, app: "App", puzzle: Puzzle) -> None:
        self._puzzle, picker = puzzle, puzzle.picker
        items = [Item(words("help.keep_trying"), app.close)]
        if picker:
            label = words("help.another_hint" if puzzle.hinted else "help.hint")
            items.append(Item(label, self._go, puzzle.hinting, picker.position, note=puzzle.cost))
        items.append(Item(words("help.solution"), self._go, puzzle.revealing, note=puzzle.cost))
        items.append(Item(words("menu.leave"), self._leave))
        super().__init__(app, words("help.title"), items, app.canvas.layout.spaced)

    def _go(self, task: "Callable[..., Task]", *arguments: object) -> None:
        self.app.close()
        self._puzzle.start(task(*arguments))

    def _leave(self) -> None:
        self.app.close()
        self.app.close()


class RatedPuzzle(Puzzle):
    def __init__(self, app: "App", shelf: "Puzzles", index: int) -> None:
        self.index, self._puzzle = index, puzzle_file.read(index)
        position, aim = self._puzzle.position, self._puzzle.aim
        super().__init__(app, shelf, position, aim, words(_PROMPTS[aim]))
        change = shelf.trainer.change(self._puzzle.rating, False)
        self.cost = words("help.cost", change=f"{change:+}")

    def first_move(self) -> "Job[Move | None]":
        yield
        move: Move = self._puzzle.answers[0]
        return move

    def settle(self, solved: bool) -> str:
        """Only the first try moves the rating."""
        trainer, first, self.cost = self.shelf.trainer, self.cost, ""
        if solved:
            trainer.solved.add(self.index)
        if not first:
            return words("rating.stays", rating=trainer.rating)
        change = trainer.record(self.index, self._puzzle.rating, solved)
        return words("rating.changed", rating=trainer.rating, change=f"{change:+}")

    def onward(self) -> None:
        self.app.close()
        self.shelf.next_puzzle()

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        """A win in three is too deep to prove here, so the file has all its answers."""
        answers = self._puzzle.answers
        if self.finishing or self.aim != WIN_IN_THREE or scores(move):
            return (yield from super().fault(position, move))
        self.hinted = ()
        if move in answers:
            yield from self.reply(position.after(move), self._puzzle.reply[answers.index(move)], 2)
            return ""
        return (yield from self.refuting(position, move, 1)) or words("try.not_in_three")

    def solution(self, move: "Move") -> "Job[Verdict]":
        if self.aim != WIN_IN_THREE:
            return (yield from super().solution(move))
        after, reply = self.position.after(move), self._puzzle.reply[0]
        then = after.after(reply)
        win = yield from self.prover.win_in_two(then)
        assert win
        shows = [(after, reply, "if reply"), (then, win, "then forces")]
        shows += (yield from winning(self.prover, then, win)).shows
        return Verdict(CHANCE, move, "in three", 0, shows)
