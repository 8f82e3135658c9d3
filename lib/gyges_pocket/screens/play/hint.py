"""The coach's hint, in steps: any threat, then the piece, then the move and why."""

from __future__ import annotations

from micropython import const

from gyges_core.board import PASS
from gyges_core.coach.facts import LOST, Verdict
from gyges_pocket import searches
from gyges_pocket.screen import UNTIL_A_PRESS
from gyges_pocket.screens.telling import Telling
from gyges_pocket.ui.scene import tiles_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import State, Task
    from gyges_pocket.storage.match import Match

_ON_THE_THREAT = const(("old threat", "stops it"))  # evidence that the first step has given


class Hint(Telling):
    """Each step's search runs while the step before it is read."""

    def __init__(self, app: App, match: Match, told: State) -> None:
        """What it has `told` goes into the game's state, and so stays on the game's board."""
        position = match.game.position
        super().__init__(app, position, words("heading.hint"))
        self.face(match, position, position.turn)
        self.match, self.told = match, told
        self.start(self._telling())

    def _telling(self) -> Task:
        state, told, game = self.state, self.told, self.match.game
        yield from self.recalling(game)
        position, scene = game.position, self.scene
        if not state.prompt:
            goal = yield from self.working(position.find_goal())
            threat = None if goal else (yield from self.working(position.after(PASS).find_goal()))
            key = "hint.can_score" if goal else "hint.threatened" if threat else "hint.no_goal"
            state.prompt, told.hinted = words(key), ()
            told.threat = tiles_of(threat[1]) if threat else ()
        scene.dotted = told.threat

        if not told.hinted:
            self.say(state.prompt, "on_press.more")
            if not state.choice:
                state.choice = yield from self.search(searches.choose, position, game.occurrences)
            kind, moves = state.choice
            if kind == LOST or not moves:  # then it is the reason that names the move
                state.verdict = yield from self.search(searches.explain, position, kind, moves)
            yield from self._waiting()
            told.hinted = (state.verdict.move if state.verdict else moves[0])[:1]

        scene.hint(told.hinted[:1])
        self.say(words("coach.this_piece"), "on_press.more")
        if state.choice and not state.verdict:
            state.verdict = yield from self.search(searches.explain, position, *state.choice)
        yield from self._waiting()

        verdict = state.verdict
        assert verdict
        told.hinted = [square for square in verdict.move if square is not None]
        shows = [show for show in verdict.shows if not (told.threat and show[2] in _ON_THE_THREAT)]
        yield from self.tell(position, Verdict(*verdict[:-1], shows), "on_press.done")
        self.back()

    def _waiting(self) -> Task:
        """For A, unless that was pressed during the search."""
        if not self.state.hurried:
            yield UNTIL_A_PRESS
        self.state.hurried = False
