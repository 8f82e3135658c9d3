"""Cards: a headline written large, with a picture."""

from __future__ import annotations

from micropython import const

from gyges_pocket.screen import Screen
from gyges_pocket.ui.cards import draw_handover, draw_sparks
from gyges_pocket.ui.faces import draw_face, draw_large
from gyges_pocket.ui.names import face_of, name_of
from gyges_pocket.ui.page import draw_pair

from .menu import Menu

if False:  # for the type checker
    from collections.abc import Sequence

    from gyges_pocket.app import App
    from gyges_pocket.screen import Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas

    from .menu import Item


_SHOWN_FOR = const(900)  # milliseconds, for a handover


class Card(Menu):
    """For an occasion. It has a short menu and a foot too."""

    def __init__(
        self, app: App, head: str, face: int, items: Sequence[Item], text: str, *, glad: bool
    ) -> None:
        """A `glad` card has a lit banner, and sparkles."""
        super().__init__(app, "", items)
        self.area = self.pages.card_menu
        self.head, self.face, self.glad = head, face, glad
        self.lines = app.canvas.wrap(text)
        if glad:
            self.start(self._sparkling())

    def _sparkling(self) -> Task:
        while self.beat < 12:
            self.beat += 1
            yield 180

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.changed("card", True):
            draw_large(canvas, self.head, self.pages.banner, inverse=self.glad)
            draw_face(canvas, self.face, self.pages.portrait)
        first, second = ([""] + self.lines)[-2:]
        draw_pair(canvas, first, second, canvas.layout.foot)
        if self.glad and canvas.changed("beat", self.beat):
            draw_sparks(canvas, self.pages.portrait, self.beat)


class Handover(Screen):
    """Between two friends' moves, while the handheld changes hands."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self.start(self._waiting())

    def _waiting(self) -> Task:
        yield _SHOWN_FOR
        self.app.close()

    def press(self, button: int) -> None:
        self.app.close()

    def draw(self, canvas: Canvas) -> None:
        if canvas.changed("card", True):
            match, turn = self._match, self._match.game.position.turn
            draw_handover(canvas.pages(), face_of(match, turn), name_of(match, turn))
