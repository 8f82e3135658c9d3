"""A review's moves in turn, beside its graph."""

from __future__ import annotations

from gyges_core.board import SOUTH
from gyges_core.coach.facts import DOUBTFUL, MISSED_WIN, MISTAKE
from gyges_pocket import screens
from gyges_pocket.device.buttons import DOWN, RIGHT, A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.ui.charts import draw_graph, side_graph
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.coach.facts import Review
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas

_MARKS = {MISTAKE: "mark.mistake", MISSED_WIN: "mark.missed_win", DOUBTFUL: "mark.doubtful"}


class Browsing(BoardScreen):
    def __init__(
        self, app: App, match: Match, review: Review, mistakes: list[int], ply: int
    ) -> None:
        self.match, self.review, self.mistakes = match, review, mistakes
        self.game = game = match.game.copy()
        super().__init__(app, game.position)
        self.face(match, game.position, SOUTH)
        self._go(ply if self.state.line is None else self.state.line)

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
        self.scene, last = self.scene.showing(game.position), game.ply - 1
        self.head, text = words("heading.start"), "< >"
        if game.ply:
            mark = _MARKS.get(self.review.marks.get(last, 0))
            mark = "mark.turning_point" if last == self.review.turning_point else mark
            self.head = words("review.move", n=(game.earlier + game.ply + 1) // 2)
            text = words(mark) if mark else f"< {name_of(self.match, 1 - game.position.turn)} >"
        self.say(text, "on_press.more" if game.outcome() is None else "")
        self.start(self.recalling(game))

    def draw_picture(self, canvas: Canvas) -> bool:
        canvas.cover(self.game.ply)
        canvas.line(0, self.head, canvas.layout.side, inverse=True)
        draw_graph(canvas, side_graph(canvas), self.review.standings, self.mistakes, self.game.ply)
        return True
