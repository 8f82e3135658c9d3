"""In a review, lets the player look for a better move than the one that was played."""

from gyges_pocket.screens.challenge import Challenge

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.position import Position
    from gyges_pocket.app import App, Task

    from .reviewing import Reviewing

_PROMPT = "Try again: find a good move here."


class TryAgain(Challenge):
    def __init__(self, app: "App", reviewing: "Reviewing") -> None:
        super().__init__(app, reviewing.game.previous(), reviewing.head)
        self._review, self._ply = reviewing.review, reviewing.game.ply - 1
        self.scene.flipped = False  # as in the review
        self.offer(self.position, _PROMPT)

    def judging(self, position: "Position", move: "Move") -> "Task":
        if (yield from self.working(self._review.accepts(self._ply, move))):
            self.right("Yes, that is a good move.", self.app.close)
        else:
            fault = yield from self.refuting(position, move, 2)
            self.wrong(fault or "That is safe for now, but there is better.", _PROMPT)
