"""A position to solve with the real controls. Lessons and puzzles are both made of these."""

from gyges_core.board import PASS, IllegalError, Move, scores
from gyges_core.position import Position
from gyges_core.tactics import Prover, threat
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.board_screen import BoardScreen, scene_after
from gyges_pocket.ui.picker import Picker
from gyges_pocket.ui.scene import AIM, Scene
from gyges_pocket.ui.screen import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task

# What a right answer does.
SCORE = "score"
DEFEND = "defend"
FORCE = "force"  # a win on the next turn, against every reply
REACH = "reach"  # puts a piece on the `target` square


class Challenge(BoardScreen):
    """Judges each try by the rules, so that every right answer is accepted."""

    teaches = False  # if so the cursor may visit illegal choices, and a threat is drawn
    target = -1

    def __init__(self, app: "App", position: Position, aim: str, head: str, prompt: str) -> None:
        super().__init__(app, Scene(position))
        self.position, self.aim, self.head, self.prompt = position, aim, head, prompt
        self.picker: Picker | None = None
        self.then: Callable[[], None] = self.again  # what A does while no move is being picked
        danger = threat(position) if self.teaches and aim == DEFEND else None
        self._danger = position.after(PASS).route(danger) if danger else []
        self._finishing = False  # the second move of a win in two
        self.retry()

    def solved(self) -> None:
        """Called as soon as the answer is right."""

    def onward(self) -> None:
        """Called for A after a right answer."""

    def again(self) -> None:
        """Called for A after a wrong one."""
        self.retry()

    def retry(self) -> None:
        self._finishing = False
        self._pick(self.position)

    def _pick(self, position: Position) -> None:
        self.start(None)
        self.picker = Picker(position, False, self.teaches)
        self._show(self.picker)

    def _show(self, picker: Picker) -> None:
        self.scene = picker.scene()
        if not picker.chosen:
            self.scene.route = self._danger
        if self.target >= 0:
            self.scene.marks[self.target] = AIM
        self.say("Now win" if self._finishing else self.prompt, picker.action, "Back")

    def press(self, button: int) -> None:
        picker = self.picker
        if button == B and not (picker and picker.chosen):
            self.app.close()
        elif picker:
            self._steer(picker, button)
        elif self.task:
            self.hurry()
        elif button == A:
            self.then()

    def _steer(self, picker: Picker, button: int) -> None:
        try:
            move = picker.press(button)
        except IllegalError as error:
            self.app.sound.play(sound.WRONG)
            reason = str(error)
            self.app.push(Notice(self.app, "Not allowed", reason[0].upper() + reason[1:] + "."))
            return
        if move:
            self.picker = None
            self.scene = scene_after(picker.position, move)
            self.start(self._judge(picker.position, move))
        else:
            self._show(picker)

    def _judge(self, position: Position, move: Move) -> "Task":
        after = position.after(move)
        if self.aim == REACH:
            if self.target in (move.end, move.drop):
                self._right()
            else:
                self._wrong("Legal, but not the marked square")
            return
        if scores(move):
            self._right()
            return
        self.say("Checking", "", "Back")
        prover = Prover()
        scoring = self.aim == SCORE or self._finishing
        reply = yield from self.working(
            (prover.goal if self.aim == DEFEND else prover.defence)(after)
        )
        if reply:
            verdict = "They score!" if scores(reply) else "They defend like this"
            self.say(("No goal. " if scoring else "") + verdict, "", "Back")
            yield 500
            yield from self.animate(after, reply)
            self._wrong(self.message)
        elif scoring:
            self._wrong("Too slow: you can score at once")
        elif self.aim == DEFEND:
            self._right()
        else:
            self.say("Good! They have no defence", "", "Back")
            reply = next(after.legal_moves()) if after.starts() else PASS
            yield 700
            yield from self.animate(after, reply)
            self._finishing = True
            self._pick(after.after(reply))

    def _right(self) -> None:
        self.app.sound.play(sound.WIN)
        self.say("* Right!", "Next", "Back")
        self.then = self.onward
        self.solved()

    def _wrong(self, message: str) -> None:
        self.app.sound.play(sound.WRONG)
        self.say(message, "Again", "Back")
        self.then = self.again
