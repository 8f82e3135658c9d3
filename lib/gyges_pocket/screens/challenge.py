"""A position to solve with the real controls. Lessons, puzzles and second tries are made of it."""

from __future__ import annotations

from gyges_core.board import scores
from gyges_pocket import searches
from gyges_pocket.device import sound
from gyges_pocket.screen import Ruling
from gyges_pocket.ui.picker import Picker
from gyges_pocket.words import words

from .telling import Telling

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_core.board import Move
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.screen import Steps, Task
    from gyges_pocket.ui.scene import Scene


class Challenge(Telling):
    """A try is judged by the rules and the prover, so every right answer is accepted."""

    def __init__(self, app: App, position: Position, head: str, again: str) -> None:
        """`again` is the prompt after a wrong try."""
        super().__init__(app, position, head)
        self.position, self.again = position, again

    def judging(self, position: Position, move: Move) -> Steps[Ruling]:
        raise NotImplementedError

    def make_picker(self, scene: Scene) -> Picker:
        return Picker(scene)

    def on_a_fault(self, fault: str) -> str:
        """Called as soon as a try is known to be wrong. Returns what to say."""
        return fault

    def on_forcing(self, threats: Sequence[list[int]]) -> Task:
        """Called when a move leaves no defence."""
        yield None

    def trying(self, prompt: str) -> Steps[Move]:
        """Until the player has solved it. Returns their last move."""
        state = self.state
        while True:
            position = state.position or self.position
            while not state.move:
                scene = self.scene.showing(position)
                scene.cursor = state.cursor
                picker = self.make_picker(scene)
                yield from self.entering(picker, state.prompt or prompt)
                state.move, state.route = picker.move, picker.route()
            move = state.move
            self.scene = self.scene.after(position, move, state.route)
            self.say(words("attempt.checking"))
            ruling = yield from self.judging(position, move)

            fault = ruling.fault and words(ruling.fault, **ruling.places)
            reply, turns = ruling.reply, ruling.turns
            after, said = position.after(move), fault and self.on_a_fault(fault)
            state.move, state.hinted, state.turns = None, (), turns
            state.position, state.prompt = None, self.again
            if reply and turns:
                state.position = after.after(reply)
                state.prompt = words("attempt.now_score" if turns == 1 else "attempt.now_in_two")
                yield from self.on_forcing(ruling.threats)
            if reply:
                yield 400  # with the player's own move on show
                self.say(fault or words("attempt.reply"))
                yield from self.animate(after, reply)
            if fault:
                yield from self.wrong(said)
            elif turns:
                yield 600
            else:
                return move

    def forcing(self, position: Position, move: Move, turns: int) -> Steps[Ruling]:
        """On a move that should win within `turns`, 1 or 2."""
        if scores(move) or turns == 1:
            return Ruling("" if scores(move) else "attempt.no_goal")
        return (yield from self.search(searches.forcing, position, move))

    def retrying(self, move: Move, played: Move, better: Move, mark: int) -> Steps[Ruling]:
        """On a move in place of one that was `played` in a game, and that a review has marked."""
        position, result = self.position, self.position.after(move)
        if result in (position.after(played), position.after(better)):
            return Ruling("" if result == position.after(better) else "retry.same_move")
        return (yield from self.search(searches.second_try, position, move, better, mark))

    def right(self, text: str) -> Task:
        self.app.device.sound.play(sound.SOLVED)
        return self.reading("* " + text)

    def wrong(self, text: str) -> Task:
        self.app.device.sound.play(sound.WRONG)
        return self.reading(text, "on_press.again")
