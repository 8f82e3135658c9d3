"""Between two friends' moves, a card that cannot be missed: South's is dark, and North's lit."""

from micropython import const

from gyges_core.board import NORTH
from gyges_pocket.app import Screen
from gyges_pocket.ui.faces import draw_handover, emblem_face
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas

_SHOWN_FOR = const(900)  # milliseconds


class Handover(Screen):
    def __init__(self, app: "App", match: "Match") -> None:
        super().__init__(app)
        self._match = match
        self.start(self._waiting())

    def _waiting(self) -> "Task":
        yield _SHOWN_FOR
        self.app.close()

    def press(self, button: int) -> None:
        self.app.close()

    def draw(self, canvas: "Canvas") -> None:
        if canvas.changed("card", True):
            match, turn = self._match, self._match.game.position.turn
            face = emblem_face(turn, match.emblems[turn])
            draw_handover(
                canvas, face, name_of(match, turn), words("friends.to_move"), turn == NORTH
            )
