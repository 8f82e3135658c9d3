"""Steps through a stored game, over a graph of who stood better. The game is never changed."""

from gyges_core.coach.facts import MISSED_WIN, MISTAKE, TURNING_POINT
from gyges_core.coach.review import Review
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.storage.saves import FINISHED
from gyges_pocket.ui.graph import draw_graph
from gyges_pocket.ui.layout import REVIEW_TEXT
from gyges_pocket.ui.scene import Scene, scene_after

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas

_MARKS = {MISTAKE: "Mistake", MISSED_WIN: "Missed win", TURNING_POINT: "Turning point"}


class Reviewing(BoardScreen):
    """It shows the board after `game.ply` moves, and speaks of the last of them."""

    def __init__(self, app: "App", match: "Match", entry: int, from_result: bool = False) -> None:
        self.entry, self._from_result = entry, from_result
        self.match, self.game = match, match.game
        super().__init__(app, Scene(self.game.position))
        self.review = Review(self.game)
        self.say("", "More", "Back")
        self.notes = ["< >", "↑↓ ?"]
        self._moved = False  # to a move that is not yet shown
        self._move_text = ""

    @property
    def low(self) -> bool:
        return True

    def appear(self) -> None:
        self._go(self.game.ply)

    def vanish(self) -> None:
        self.progress = -1
        self.start(None)

    def press(self, button: int) -> None:
        app, ply = self.app, self.game.ply
        if button == B and self._from_result:
            app.switch("play.result.after_a_review", self.entry)
        elif button == B:
            app.switch("library.games.Games")
        elif button == A:
            app.open("library.review_options.ReviewOptions", self)
        elif button in (LEFT, RIGHT):
            self._go(max(0, min(self.review.length, ply + (1 if button == RIGHT else -1))))
        else:
            stops = sorted([0, self.review.length] + [marked + 1 for marked in self.review.marks])
            later, earlier = [at for at in stops if at > ply], [at for at in stops if at < ply]
            self._go((later + [ply])[0] if button == DOWN else ([ply] + earlier)[-1])

    def _go(self, ply: int) -> None:
        self.game.seek(ply)
        self._moved = True
        self.delay(0)
        if not self.task:
            self.start(self._reviewing())

    def _reviewing(self) -> "Task":
        """Shows each move that is asked for, and in between goes on with the survey."""
        yield from self._following()
        for wait in self._surveying():
            yield wait
            yield from self._following()

    def _following(self) -> "Task":
        while self._moved:
            self._moved = False
            yield from self._showing()
            yield 250 if self.review.progress < 100 else 0  # so that a run of steps stays quick

    def _surveying(self) -> "Task":
        review = self.review
        if review.progress < 100:
            for wait in self.working(self.subtask("gyges_core.coach.survey.survey", review)):
                self.progress = review.progress
                yield wait
            if self.entry >= FINISHED:
                mistakes = self.need("storage.mistakes.Mistakes")(self.app.saves)
                mistakes.keep(self.entry, self.match, review)
        yield 0

    def _showing(self) -> "Task":
        game = self.game
        self.scene, self.head, self._move_text = Scene(game.position), "Start", ""
        if game.ply:
            name_of = self.need("text.names.name_of")
            format_move = self.need("gyges_core.spelling.format_move")
            position, move = game.previous(), game.move_at(game.ply - 1)
            route = yield from self.working(position.find_route(move))
            self.scene = scene_after(position, move, route, False)
            self.scene.heading, self.head = position.turn, name_of(self.match, position.turn)
            number = (game.earlier + game.ply + 1) // 2
            self._move_text = f"{number}. {format_move(position, move, route[:1] + route[-1:])}"

    def draw_text(self, canvas: "Canvas") -> None:
        review, ply = self.review, self.game.ply
        canvas.line(0, self._move_text, REVIEW_TEXT)
        canvas.line(1, _MARKS.get(review.marks.get(ply - 1, 0), ""), REVIEW_TEXT)
        known = (review.progress, review.worths.count(None), len(review.marks))
        if canvas.changed("graph", (ply, known)):
            draw_graph(canvas, review.worths, review.marks, ply)
