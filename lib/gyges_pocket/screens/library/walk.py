"""A review's mistakes, one by one: the move, its punishment, a second try, and the answer."""

from gyges_core.coach.facts import CALM, CHANCE
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.app import App, Task

    from .reviewing import Reviewing

__all__ = ("Walk",)


class Walk(BoardScreen):
    def __init__(self, app: "App", reviewing: "Reviewing") -> None:
        super().__init__(app, reviewing.match.game.position)
        self.review, self._reviewing = reviewing.review, reviewing
        self.found: Move | None = None  # by the player, at the second try
        self.start(self._walking())

    def back(self) -> None:
        self._reviewing.wanted = False
        self.app.close()

    def _walking(self) -> "Task":
        for ply in self._reviewing.ready():
            yield from self._mistake(ply)
            self._reviewing.seen.append(ply)
        self.app.close()

    def _mistake(self, ply: int) -> "Task":
        review, match = self.review, self._reviewing.match
        position = yield from self.working(review.position(ply))
        self.face(match, position, position.turn)
        self.head, self.found = name_of(match, position.turn), None
        number = (match.game.earlier + ply) // 2 + 1
        yield from self.reading(words("review.before", n=number))
        self.say(words("coach.thinking"))
        job = self.subtask("gyges_core.coach.blame.remark", review, ply)
        verdict = yield from self.working(job)
        yield from self.subtask("screens.why.tell", self, position, verdict, "on_press.next")
        self.scene = self.scene.showing(position)
        self.say("")
        self.app.open("library.try_again.TryAgain", self, ply)
        yield 0  # and it goes on when that screen has closed
        self.say(words("coach.thinking"))
        yield 0
        better = self.found or self._reviewing.answers[ply]
        kind = CHANCE if review.missed_a_win(ply) else CALM
        job = self.subtask("gyges_core.coach.verdict.explain", position, kind, [better])
        verdict = yield from self.working(job)
        if not self.found:
            self.scene.cursor = self.scene.tile_of_start(better.start)
            yield from self.reading(words("review.answer"))
        yield from self.subtask("screens.why.tell", self, position, verdict, "on_press.next")
