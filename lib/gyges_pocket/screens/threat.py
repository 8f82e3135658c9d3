"""The coach shows how the opponent would score if it were their turn."""

from gyges_core.board import PASS
from gyges_core.tactics import threat
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.board_screen import BoardScreen
from gyges_pocket.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task

    from .play import Play


class Threat(BoardScreen):
    def __init__(self, app: "App", play: "Play") -> None:
        super().__init__(app, Scene(play.match.game.position, play.flipped))
        self.head = "Threat"
        self.start(self._show())

    def _show(self) -> "Task":
        position = self.scene.position
        move = threat(position)
        self.say("Stop this!" if move else "None now", "OK")
        if move:
            theirs = position.after(PASS)
            yield from self.animate(theirs, move)
            self.scene = Scene(theirs, self.scene.flipped)
            self.scene.trace(move, theirs.route(move))

    def press(self, button: int) -> None:
        if button in (A, B):
            self.app.close()


create = Threat
