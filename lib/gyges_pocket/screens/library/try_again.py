"""In a review, lets the player look for a better move than the one that was played."""

from gyges_pocket.screens.challenge import Challenge
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.position import Position
    from gyges_pocket.app import App, Task
    from gyges_pocket.screens.worker import Steps

    from .walk import Walk


class TryAgain(Challenge):
    way_out = "on_press.show"

    def __init__(self, app: "App", walk: "Walk", ply: int) -> None:
        super().__init__(app, walk.scene.position, walk.head, words("retry.prompt"))
        self.scene, self.sides, self.prover = walk.scene, walk.sides, walk.review.prover
        self._walk, self._ply = walk, ply
        self.start(self._solving())

    def _solving(self) -> "Task":
        self._walk.found = yield from self.trying(self.position, self.again)
        self.way_out = ""
        yield from self.right(words("retry.better"))
        self.back()

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        review = self._walk.review
        if position.after(move) == position.after(review.game.move_at(self._ply)):
            return words("retry.same_move")
        if (yield from self.working(review.accepts(self._ply, move))):
            return ""
        missed = review.missed_a_win(self._ply)
        fault = yield from self.refuting(position, move, 2)
        return fault or words("retry.misses_too" if missed else "attempt.another_move")
