"""A review's moves, one at a time, over its graph."""

from __future__ import annotations

from gyges_core.board import SOUTH
from gyges_core.coach.facts import DOUBTFUL, MISSED_WIN, MISTAKE
from gyges_pocket import screens
from gyges_pocket.device.buttons import DOWN, RIGHT, A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.ui.charts import draw_graph
from gyges_pocket.ui.names import name_of
from gyges_pocket.ui.page import draw_pair
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.coach.facts import Review
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Area, Canvas


_MARKS = {MISTAKE: "mark.mistake", MISSED_WIN: "mark.missed_win", DOUBTFUL: "mark.doubtful"}


class Browsing(BoardScreen):
    """It shows the board after `game.ply` moves."""

    def __init__(
        self, app: App, match: Match, review: Review, mistakes: list[int], ply: int
    ) -> None:
        self.match, self.review, self.mistakes = match, review, mistakes
        self.game, self.pages = match.game.copy(), app.canvas.pages()
        super().__init__(app, self.game.position)
        self.face(self.match, self.game.position, SOUTH)
        self._go(ply if self.state.line is None else self.state.line)

    @property
    def lines_shown(self) -> int:
        return self.app.canvas.layout.review_lines

    def press(self, button: int) -> None:
        if button == B:
            self.back()
        elif button != A:
            self._go(self.game.ply + (1 if button in (RIGHT, DOWN) else -1))
        elif self.on_a:
            self.app.open(screens.Variation, self.match, self.review, self.game.ply)

    def _go(self, ply: int) -> None:
        game = self.game
        game.seek(max(0, min(self.review.length, ply)))
        game.resume()
        self.state.line = game.ply
        self.scene, self.notes = self.scene.showing(game.position), [("", "< >")]
        self.head = (
            name_of(self.match, 1 - game.position.turn) if game.ply else words("heading.start")
        )
        self.say("", "on_press.more" if game.outcome() is None else "")
        self.start(self.recalling(game))

    def draw_text(self, canvas: Canvas, _: Area) -> None:
        game, review = self.game, self.review
        if canvas.changed("graph", game.ply):
            number, mark = (game.earlier + game.ply + 1) // 2, review.marks.get(game.ply - 1, 0)
            move = words("review.move", n=number) if game.ply else ""
            key = "mark.turning_point" if game.ply - 1 == review.turning_point else _MARKS.get(mark)
            draw_pair(canvas, move, words(key) if key else "", self.pages.review_text)
            draw_graph(canvas, self.pages.review_graph, review.standings, self.mistakes, game.ply)
