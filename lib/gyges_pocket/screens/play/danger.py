"""Two looks at a goal for the other side: the threat, and the warning before a move."""

from gyges_core.board import PASS
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.screens.motion import demonstrate
from gyges_pocket.ui.scene import Scene

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.app import App, Task

    from .playing import Play


class Threat(BoardScreen):
    """How the other side would score if it were their turn."""

    def __init__(self, app: "App", play: "Play") -> None:
        super().__init__(app, Scene(play.match.game.position, play.flipped))
        self.head = "Threat"
        self.say("Looking...", "", "Back")
        self.start(self._looking())

    def _looking(self) -> "Task":
        position, prover = self.scene.position, self.need("gyges_core.prover.Prover")()
        threat = yield from self.working(prover.threat(position))
        if threat:
            self.say("They threaten to score like this.", "OK", "Back")
            yield from demonstrate(self, position.after(PASS), threat)
        else:
            self.say("They cannot score with their next move.", "OK", "Back")

    def press(self, button: int) -> None:
        if button == A and self.task:
            self.hurry()
        elif button in (A, B):
            self.app.close()


class Careful(BoardScreen):
    """Before a move is played: the goal that it allows."""

    def __init__(self, app: "App", play: "Play", move: "Move", goal: "Move") -> None:
        after = play.match.game.position.after(move)
        super().__init__(app, Scene(after, play.flipped))
        self.head, self._play, self._move = "Wait", play, move
        self.say("Careful! After that move they score like this.", "Play", "Back")
        self.start(demonstrate(self, after, goal))
        app.device.sound.play(sound.WRONG)

    def press(self, button: int) -> None:
        if button == A and self.task:
            self.hurry()
        elif button in (A, B):
            self._play.risked = self._move if button == A else None
            self.app.close()
        self.app.guard()
