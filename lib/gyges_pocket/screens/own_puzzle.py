"""A puzzle from one of the player's own games."""

from gyges_pocket.learning.puzzle_file import HOLD, WIN_IN_TWO
from gyges_pocket.storage.progress import MISSED, TURNED

from .puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.board import Move
    from gyges_core.position import Position
    from gyges_pocket.ui.board_screen import Job, Steps

    from .puzzles import Puzzles

_TASKS = (
    "You lost from here.|Find the move that holds.",
    "You missed a win here.|Score within two moves.",
    "Your game turned here.|Find a better move.",
)


class OwnPuzzle(Puzzle):
    def __init__(self, shelf: "Puzzles", entry: int, ply: int, kind: int) -> None:
        self._entry, self._ply, self._kind = entry, ply, kind
        self._best: Move | None = None
        game = shelf.app.saves.library.open(entry).game
        game.seek(ply)
        self._played = game.move_at(ply)
        super().__init__(shelf, game.position, WIN_IN_TWO if kind == MISSED else HOLD, "Yours")

    @property
    def task_text(self) -> str:
        return _TASKS[self._kind]

    def first_move(self) -> "Job[Move]":
        from gyges_core.coach.hint import advise

        best: Move = self._best or (yield from advise(self.position)).move
        self._best = best
        return best

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        fault = yield from super().fault(position, move)
        if fault or self._kind != TURNED:
            return fault
        if move == self._played:
            return "That is what you played."
        from gyges_core.coach.hint import looks_as_good

        best = yield from self.working(self.first_move())
        good = move == best or (yield from self.working(looks_as_good(position, move, best)))
        return "" if good else "That is safe for now, but another looks better."

    def settle(self, solved: bool) -> str:
        if solved:
            self.shelf.progress.solve_mistake(self._entry, self._ply)
        return "One mistake fewer."

    def onward(self) -> None:
        self.app.close()
