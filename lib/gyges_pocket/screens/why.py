"""Plays a verdict out on the board, a move at a time."""

from gyges_core.board import PASS
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.board_screen import BoardScreen
from gyges_pocket.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gyges_core.board import Move
    from gyges_core.coach.verdict import Show
    from gyges_core.position import Position
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task

    from .play import Play


class Why(BoardScreen):
    last_a = "OK"

    def __init__(self, app: "App", shows: "Sequence[Show]", flipped: bool) -> None:
        super().__init__(app, Scene(shows[0][0], flipped))
        self.head = "Why"
        self._shows = list(shows)
        self.start(self._showing())

    def _showing(self) -> "Task":
        position, move, caption = self._shows.pop(0)
        self.say(caption, "Next" if self._shows else self.last_a, "Back")
        yield from self.animate(position, move)
        self.scene.heading = position.turn

    def press(self, button: int) -> None:
        if button == A and self.task:
            self.hurry()
        elif button == A and self._shows:
            self.start(self._showing())
        elif button in (A, B):
            self.app.close()


class Threat(Why):
    """How the other side would score if it were their turn."""

    def __init__(self, play: "Play") -> None:
        position = play.match.game.position
        super().__init__(play.app, [(position, PASS, "")], play.flipped)
        self.head = "Threat"
        self.start(self._looking(position))

    def _looking(self, position: "Position") -> "Task":
        from gyges_core.coach.judge import Judge

        self._shows = []
        self.say("Looking...", "", "Back")
        threat = yield from self.working(Judge().threat(position))
        if threat:
            self._shows = [(position.after(PASS), threat, "They threaten to score like this.")]
            yield from self._showing()
        else:
            self.say("They cannot score with their next move.", "OK", "Back")


class Careful(Why):
    """Before a move is played: the goal that it allows."""

    last_a = "Play"

    def __init__(
        self, play: "Play", after: "Position", goal: "Move", play_it: "Callable[[], None]"
    ) -> None:
        text = "Careful! After that move they score like this."
        super().__init__(play.app, [(after, goal, text)], play.flipped)
        self.head = "Wait"
        self._play_it = play_it
        play.app.device.sound.play(sound.WRONG)

    def press(self, button: int) -> None:
        playing = button == A and not self.task
        super().press(button)
        if playing:
            self._play_it()
        self.app.guard()
