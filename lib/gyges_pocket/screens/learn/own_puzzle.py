"""A puzzle from one of the player's own games."""

from gyges_core.board import NORTH
from gyges_pocket.storage.mistakes import MISSED, TURNED, Mistakes
from gyges_pocket.ui.scene import Scene
from gyges_pocket.words import words

from .puzzle import Puzzle
from .puzzle_file import HOLD, WIN_IN_TWO

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.jobs import Job
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.screens.worker import Steps

_TASKS = ("own.lost_here", "own.missed_win", "own.turned_here")


class OwnPuzzle(Puzzle):
    def __init__(self, app: "App", position: "Position", mistake: "tuple[int, int, int]") -> None:
        self._game_entry, self._ply, self._kind = mistake
        self._mistakes = Mistakes(app.saves)
        self._answers = self._mistakes.answers(self._game_entry, self._ply)
        aim = WIN_IN_TWO if self._kind == MISSED else HOLD
        super().__init__(app, position, aim, words(_TASKS[self._kind]))
        self.scene = Scene(position, position.turn, position.turn == NORTH)

    def first_move(self) -> "Job[Move | None]":
        if self._answers:
            return self._answers[0]
        return (yield from self.prover.sure_win(self.position))

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        """Where the turning point is an estimate, the review has left the moves that will do."""
        fault = yield from super().fault(position, move)
        good = position.after(move) in [position.after(answer) for answer in self._answers]
        if fault or self._kind != TURNED or good:
            return fault
        return words("attempt.another_move")

    def settle(self, solved: bool) -> str:
        if solved:
            self._mistakes.solve(self._game_entry, self._ply)
        return words("own.one_fewer") if solved else ""

    def onward(self) -> None:
        self.leave()

    def leave(self) -> None:
        self.app.replace("learn.puzzles.Puzzles", False, True)
