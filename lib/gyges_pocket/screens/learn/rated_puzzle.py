"""A puzzle from the file, which moves the player's puzzle rating."""

from gyges_core.board import scores
from gyges_core.coach.facts import CHANCE, Verdict
from gyges_core.coach.wins import winning
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import PUZZLE_KIND
from gyges_pocket.words import words

from . import puzzle_file
from .puzzle import Puzzle
from .puzzle_file import WIN_IN_THREE
from .trainer import Trainer

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.screens.worker import Steps

# By the aim.
_PROMPTS = (
    "task.win_now",
    "task.stop_them",
    "task.win_in_two",
    "task.win_in_three",
    "task.hold_on",
)


class RatedPuzzle(Puzzle):
    def __init__(self, app: "App", index: "int | None" = None) -> None:
        """With no `index`, it takes the one that fits the player next."""
        self.trainer = trainer = Trainer(Progress(app.saves))
        if index is None:
            index = trainer.choose(app.device.entropy(), app.saves.get(PUZZLE_KIND) - 1)
        self.index, self._puzzle = index, puzzle_file.read(index)
        position, aim = self._puzzle.position, self._puzzle.aim
        super().__init__(app, position, aim, words(_PROMPTS[aim]))
        change = trainer.change(self._puzzle.rating, False)
        self.cost = words("puzzle_help.cost", change=f"{change:+}")

    def first_move(self) -> "Job[Move | None]":
        yield
        move: Move = self._puzzle.answers[0]
        return move

    def settle(self, solved: bool) -> str:
        """Only the first try moves the rating."""
        trainer, first, self.cost = self.trainer, self.cost, ""
        if solved:
            trainer.solved.add(self.index)
        if not first:
            return words("rating.stays", rating=trainer.rating)
        change = trainer.record(self.index, self._puzzle.rating, solved)
        return words("rating.changed", rating=trainer.rating, change=f"{change:+}")

    def onward(self) -> None:
        self.app.replace("learn.rated_puzzle.RatedPuzzle")

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        """A win in three is too deep to prove here, so the file has all its answers."""
        answers = self._puzzle.answers
        if self.finishing or self.aim != WIN_IN_THREE or scores(move):
            return (yield from super().fault(position, move))
        self.hinted = ()
        if move in answers:
            yield from self.reply(position.after(move), self._puzzle.reply[answers.index(move)], 2)
            return ""
        return (yield from self.refuting(position, move, 1)) or words("attempt.not_in_three")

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
