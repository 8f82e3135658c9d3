"""Steps through a stored game, over a graph of who stood better. The game is never changed."""

from gyges_core.coach.facts import MISSED_WIN, MISTAKE, TURNING_POINT
from gyges_core.coach.review import Review
from gyges_core.notation import format_move
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, A, B
from gyges_pocket.screens.common.board_screen import BoardScreen
from gyges_pocket.storage.library import is_finished
from gyges_pocket.storage.mistakes import Mistakes
from gyges_pocket.text.words import name_of
from gyges_pocket.ui.charts import draw_graph
from gyges_pocket.ui.layout import REVIEW_TEXT
from gyges_pocket.ui.scene import Scene, scene_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App, Task
    from gyges_pocket.ui.canvas import Canvas

_MARKS = {MISTAKE: "Mistake", MISSED_WIN: "Missed win", TURNING_POINT: "Turning point"}


class Reviewing(BoardScreen):
    """It shows the board after `game.ply` moves, and speaks of the last of them."""

    def __init__(self, app: "App", entry: int, from_result: bool = False) -> None:
        self.entry, self._from_result = entry, from_result
        self.match = app.saves.library.open(entry)
        self.game, self.length = self.match.game, self.match.game.ply
        super().__init__(app, Scene(self.game.position))
        self.review = Review(self.game)
        self._analysis: Task | None = None  # which outlives a step through the game
        self._move_text = ""

    @property
    def low(self) -> bool:
        return True

    def appear(self) -> None:
        self._go(self.game.ply)

    def vanish(self) -> None:
        self._analysis = None  # there is room for only one search
        self.start(None)

    def press(self, button: int) -> None:
        app, ply = self.app, self.game.ply
        if button == B and self._from_result:
            app.switch("play.result.Result", app.saves.library.open(self.entry))
        elif button == B:
            app.switch("library.games.Games")
        elif button == A:
            app.open("library.review_options.ReviewOptions", self)
        elif button in (LEFT, RIGHT):
            self._go(max(0, min(self.length, ply + (1 if button == RIGHT else -1))))
        else:
            stops = sorted([0, self.length] + [marked + 1 for marked in self.review.marks])
            later, earlier = [at for at in stops if at > ply], [at for at in stops if at < ply]
            self._go((later + [ply])[0] if button == DOWN else ([ply] + earlier)[-1])

    def _go(self, ply: int) -> None:
        self.game.seek(ply)
        self.say("", "More", "Back")
        self.notes = ["< >", "↑↓ ?"]
        self.start(self._showing())

    def _showing(self) -> "Task":
        game = self.game
        self.scene, self.head, self._move_text = Scene(game.position), "Start", ""
        if game.ply:
            position, move = game.previous(), game.move_at(game.ply - 1)
            route = yield from self.working(position.find_route(move))
            self.scene = scene_after(position, move, route, False)
            self.scene.heading, self.head = position.turn, name_of(self.match, position.turn)
            number = (game.earlier + game.ply + 1) // 2
            self._move_text = f"{number}. {format_move(position, move, route[:1] + route[-1:])}"
        yield 0
        if self.review.progress < 100:
            yield 250  # so that a run of steps stays quick
            self._analysis = self._analysis or self._analysing()
            for wait in self._analysis:  # noqa: UP028  (`yield from` would close it with this task)
                yield wait

    def _analysing(self) -> "Task":
        for wait in self.working(self.review.analysis()):
            self.progress = self.review.progress
            yield wait
        if is_finished(self.entry):
            Mistakes(self.app.saves).keep(self.entry, self.match, self.review)

    def draw_text(self, canvas: "Canvas") -> None:
        review, ply = self.review, self.game.ply
        canvas.line(0, self._move_text, REVIEW_TEXT)
        canvas.line(1, _MARKS.get(review.marks.get(ply - 1, 0), ""), REVIEW_TEXT)
        known = (review.progress, review.worths.count(None), len(review.marks))
        if canvas.changed("graph", (ply, known)):
            draw_graph(canvas, review.worths, review.marks, ply)
