"""The coach warns, before a move is played, that it lets the opponent score."""

from gyges_core.board import Move
from gyges_core.tactics import winning_move
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.board_screen import BoardScreen
from gyges_pocket.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App

    from .play import Play


class Careful(BoardScreen):
    def __init__(self, app: "App", play: "Play", move: Move) -> None:
        after = play.match.game.position.after(move)
        super().__init__(app, Scene(after, play.flipped))
        self.play, self.move = play, move
        goal = winning_move(after)
        assert goal
        self.scene.trace(goal, after.route(goal))
        self.head = "Careful"
        self.say("They score this way", "Play it", "Back")
        app.sound.play(sound.WRONG)

    def press(self, button: int) -> None:
        if button in (A, B):
            self.app.close()
            if button == A:
                self.play.play(self.move)


create = Careful
