"""A position to solve with the real controls. Lessons, puzzles and second tries are made of it."""

from gyges_core.board import PASS, scores
from gyges_core.coach.wins import winning
from gyges_core.prover import Prover
from gyges_pocket.device import sound
from gyges_pocket.ui.picker import Picker
from gyges_pocket.words import words

from .board_screen import BoardScreen
from .entry import Entry
from .motion import animate

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_core.position import Position
    from gyges_pocket.app import App, Task
    from gyges_pocket.ui.scene import Scene

    from .worker import Steps


class Challenge(BoardScreen):
    """A try is judged by the rules and the prover, so every right answer is accepted."""

    def __init__(self, app: "App", position: "Position", head: str, again: str) -> None:
        """`again` is the prompt after a wrong try."""
        super().__init__(app, position, head)
        self.position, self.again = position, again
        self.prover = Prover()
        self.finishing = 0  # the moves left in which to win, once a first move was right

    def fault(self, position: "Position", move: "Move") -> "Steps[str]":
        """What is wrong with a move, in one line; or nothing."""
        raise NotImplementedError

    def make_picker(self, scene: "Scene") -> Picker:
        return Picker(scene)

    def trying(self, position: "Position", prompt: str) -> "Steps[Move]":
        """Until the player has solved it. Returns their last move."""
        while True:
            picker = self.make_picker(self.scene.showing(position))
            move = yield from Entry(self, picker, prompt).waiting()
            self.scene = self.scene.after(position, move, picker.route(move))
            self.say(words("attempt.checking"))
            yield 0
            fault = yield from self.fault(position, move)
            if fault:
                position, prompt, self.finishing = self.position, self.again, 0
                yield from self.wrong(fault)
            elif self.finishing and not scores(move):
                position = self.scene.position
                prompt = words("attempt.now_score" if self.finishing == 1 else "attempt.now_in_two")
            else:
                return move

    def right(self, text: str) -> "Task":
        self.app.device.sound.play(sound.SOLVED)
        return self.reading("* " + text)

    def wrong(self, text: str) -> "Task":
        self.app.device.sound.play(sound.WRONG)
        return self.reading(text, "on_press.again")

    def show(self, position: "Position", move: "Move", caption: str) -> "Steps[str]":
        """The other side's reply."""
        yield 400  # with the player's own move on show
        self.say(caption)
        yield from animate(self, position, move)
        return caption

    def refuting(self, position: "Position", move: "Move", turns: int) -> "Steps[str]":
        """Plays the reply that scores within `turns`, 1 or 2, and says so. Nothing if none does."""
        after = position.after(move)
        job = self.prover.goal(after) if turns == 1 else self.prover.punishment(position, move)
        reply = yield from self.working(job)
        if not reply:
            return ""
        text = words("attempt.they_score" if scores(reply) else "attempt.no_defence")
        return (yield from self.show(after, reply, text))

    def forcing(self, position: "Position", move: "Move", turns: int) -> "Steps[str]":
        """What is wrong with a move that should win within `turns`, 1 or 2.

        If it is right and does not score, the reply is played.
        """
        if scores(move):
            return ""
        if turns == 1:
            return words("attempt.no_goal")
        after = position.after(move)
        reply = yield from self.working(self.prover.defence(after))
        if reply:
            text = words("attempt.they_score" if scores(reply) else "attempt.they_are_safe")
            return (yield from self.show(after, reply, text))
        shows = (yield from self.working(winning(self.prover, position, move))).shows
        yield from self.on_forcing([shown for _, shown, _ in shows if isinstance(shown, list)])
        replies = [shown for _, shown, caption in shows if caption == "if reply"] + [PASS]
        yield from self.reply(after, replies[0], 1)
        return ""

    def on_forcing(self, threats: "list[list[int]]") -> "Task":
        """Called when a move leaves no defence."""
        yield None

    def reply(self, after: "Position", move: "Move", turns: int) -> "Task":
        yield from self.show(after, move, words("attempt.reply"))
        self.finishing = turns
        yield 600
