"""The coach suggests a move."""

from gyges_core.opponent import Thought
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ui.board_screen import BoardScreen
from gyges_pocket.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.board import Move
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task

    from .play import Play

_LEVEL = 5  # the lowest that finds a win in two


class Hint(BoardScreen):
    def __init__(self, app: "App", play: "Play") -> None:
        super().__init__(app, Scene(play.match.game.position, play.flipped))
        self.play = play
        play.next_turn()  # frees the memory of any thinking on the player's time
        self.move: Move | None = None
        self.head = "Hint"
        self.start(self._think())

    def _think(self) -> "Task":
        game = self.play.match.game
        thought = Thought(game.position, _LEVEL, 0, game.occurrences)
        self.say("Thinking", "", "Back")
        yield from self.working(thought.steps)
        self.move = thought.move
        self.say("All lose" if thought.is_lost else "Try this", "Use it", "Back")
        yield from self.animate(game.position, thought.move)
        self.scene.heading = game.position.turn

    def press(self, button: int) -> None:
        if button == B or (button == A and self.move):
            self.app.close()
            if button == A:
                self.play.next_turn(self.move)  # the cursor now leads the way


create = Hint
