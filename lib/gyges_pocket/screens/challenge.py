"""A position to solve with the real controls. Lessons, puzzles and second tries are made of it."""

from gyges_core.board import NORTH, PASS, scores
from gyges_core.coach.verdict import winning
from gyges_core.prover import Prover
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import Scene, scene_after

from .board_screen import BoardScreen
from .entry import Entry
from .motion import demonstrate

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_core.board import Move
    from gyges_core.position import Position
    from gyges_pocket.app import App, Task

    from .board_screen import Steps


class Challenge(BoardScreen):
    """A try is judged by the rules and the prover, so every right answer is accepted."""

    way_out = "Back"  # what B does with no piece in hand

    def __init__(self, app: "App", position: "Position", head: str) -> None:
        super().__init__(app, Scene(position, position.turn == NORTH))
        self.position, self.head = position, head
        self.prover = Prover()
        self.finishing = 0  # the moves left in which to win, once a first move was right
        self._then: Callable[[], object] | None = None  # what A does while no move is being picked

    def judging(self, position: "Position", move: "Move") -> "Task":
        """Ends in `right`, `wrong` or another `offer`."""
        raise NotImplementedError

    def make_picker(self, scene: Scene) -> Picker:
        return Picker(scene)

    def leave(self) -> None:
        """Called for B, with no piece in hand."""
        self.app.close()

    def offer(self, position: "Position", prompt: str) -> None:
        self.pick(self.make_picker(Scene(position, self.scene.flipped)), prompt)
        self.app.guard()

    def pick(self, picker: Picker, prompt: str) -> None:
        self.picker, self._entry = picker, Entry(self, picker, prompt, self.way_out)
        self.start(self._trying(self._entry))

    def tell(self, text: str, on_a: str, then: "Callable[[], object]") -> None:
        self.picker, self._then = None, then
        self.say(text, on_a, self.way_out)

    def right(self, text: str, then: "Callable[[], object]") -> None:
        self.app.device.sound.play(sound.WINNING)
        self.app.guard()
        self.tell("* " + text, "Next", then)

    def wrong(self, text: str, prompt: str) -> None:
        self.app.device.sound.play(sound.WRONG)
        self.app.guard()
        self.finishing = 0
        self.tell(text, "Again", lambda: self.offer(self.position, prompt))

    def press(self, button: int) -> None:
        picker = self.picker
        if button == B and not (picker and picker.chosen):
            self.leave()
        elif picker:
            self._entry.press(button)
        elif button == A and self.task:
            self.hurry()
        elif button == A and self._then:
            self._then()

    def _trying(self, entry: Entry) -> "Task":
        picker, move = entry.picker, (yield from entry.waiting())
        self.picker = None
        self.scene = scene_after(picker.position, move, picker.route(move), self.scene.flipped)
        self.say("Let's see...", "", self.way_out)
        yield 0
        yield from self.judging(picker.position, move)

    def show(self, position: "Position", move: "Move", caption: str) -> "Steps[None]":
        self.say(caption, "", self.way_out)
        yield 500
        yield from demonstrate(self, position, move)

    def refuting(self, position: "Position", move: "Move", turns: int) -> "Steps[str]":
        """Plays the reply that scores within `turns`, 1 or 2, and says so. Nothing if none does."""
        after = position.after(move)
        job = self.prover.goal(after) if turns == 1 else self.prover.punishment(position, move)
        reply = yield from self.working(job)
        if not reply:
            return ""
        text = "They score like this." if scores(reply) else "This reply leaves you no defence."
        yield from self.show(after, reply, text)
        return text

    def forcing(self, position: "Position", move: "Move", turns: int) -> "Steps[str]":
        """What is wrong with a move that should win within `turns`, 1 or 2.

        If it is right and does not score, the reply is played and the next move is offered.
        """
        if scores(move):
            return ""
        after = position.after(move)
        reply = yield from self.working(self.prover.defence(after))
        if reply:
            text = "They score like this." if scores(reply) else "They defend like this."
            text = "That is no goal. " + text if turns == 1 else text
            yield from self.show(after, reply, text)
            return text
        if turns == 1:
            return "Too slow: you can score at once."
        shows = (yield from self.working(winning(self.prover, position, move))).shows
        yield from self.on_forcing(after)
        replies = [shown[1] for shown in shows if shown[0] == after] + [PASS]
        yield from self.reply(after, replies[0], 1)
        return ""

    def on_forcing(self, after: "Position") -> "Task":
        """Called when a move leaves no defence."""
        yield None

    def reply(self, after: "Position", move: "Move", turns: int) -> "Steps[None]":
        yield from self.show(after, move, "Good! They try this...")
        self.finishing = turns
        self.offer(after.after(move), "Now reach the goal." if turns == 1 else "Now win in two.")
