"""One of a review's mistakes: its punishment, a second try, the answer."""

from __future__ import annotations

from gyges_core.coach.facts import MISSED_WIN
from gyges_pocket import searches
from gyges_pocket.screens.challenge import Challenge
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.coach.facts import Review
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.screen import Ruling, State, Steps, Task
    from gyges_pocket.storage.match import Match

_BEFORE, _BLAME, _TRY, _ANSWER = range(4)


class Walk(Challenge):
    def __init__(self, app: App, match: Match, review: Review, ply: int, summary: State) -> None:
        game = match.game.copy()
        game.seek(ply)
        position = game.position
        super().__init__(app, position, name_of(match, position.turn), words("retry.prompt"))
        self.face(match, position, position.turn)
        self.review, self._ply, self._summary = review, ply, summary
        self.start(self._walking())

    def _walking(self) -> Task:
        state, review, ply, position = self.state, self.review, self._ply, self.position
        missed = review.marks[ply] == MISSED_WIN
        if state.step == _BEFORE:
            key = "review.turned" if ply == review.turning_point else "review.before"
            yield from self.reading(words(key, n=(review.game.earlier + ply) // 2 + 1))
            state.step = _BLAME
        if state.step == _BLAME:
            self.say(words("coach.thinking"))
            verdict = yield from self.search(searches.remark, review, ply)
            yield from self.tell(position, verdict, played=True)
            state.step = _TRY
        if state.step == _TRY:
            self.way_out = "on_press.show"
            state.found = yield from self.trying(self.again)
            self.way_out = ""
            yield from self.right(words("attempt.right" if missed else "attempt.holds"))
            state.step = _ANSWER

        self.scene, self.way_out = self.scene.showing(position), "on_press.back"
        self.say(words("coach.thinking"))
        move = state.found or review.better[ply]
        verdict = yield from self.search(searches.solution, position, move, holds=not missed)
        if not state.found:
            self.scene.hint(move[:1])
            yield from self.reading(words("review.answer"))
        yield from self.tell(position, verdict)
        self._summary.seen += (ply,)
        self.app.close()

    def judging(self, position: Position, move: Move) -> Steps[Ruling]:
        review, ply = self.review, self._ply
        return self.retrying(move, review.game.move_at(ply), review.better[ply], review.marks[ply])

    def back(self) -> None:
        if self.state.step == _TRY:  # B gives up
            self.state.step, self.picker = _ANSWER, None
            self.start(self._walking())
        else:
            self._summary.hurried = False
            self.app.close()
