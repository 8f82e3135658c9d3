"""Steps through a stored game, over a graph of who stood better. The game is never changed."""

from micropython import const

from gyges_core.coach.kinds import MISSED_WIN, MISTAKE, TURNING_POINT
from gyges_core.coach.review import Review as Analysis
from gyges_pocket import screens
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, A, B
from gyges_pocket.learning.reviewing import analysing, keep_mistakes
from gyges_pocket.modules import Borrowed
from gyges_pocket.playing.engine_room import Stage
from gyges_pocket.storage.library import is_finished
from gyges_pocket.ui.board_screen import TEXT_ROW, BoardScreen, find_route
from gyges_pocket.ui.scene import Scene, scene_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.screen import Task

_MARKS = {
    MISTAKE: "Mistake",
    MISSED_WIN: "Missed win",
    TURNING_POINT: "Turning point",
}
_LEFT = const(64)  # of the graph
_WIDE = const(63)
_TOP = const(49)
_MIDDLE = const(56)
_REACH = const(5)  # pixels, for a won game


class Review(BoardScreen):
    """It shows the board after `game.ply` moves, and speaks of the last of them."""

    def __init__(self, app: "App", entry: int, from_result: bool = False) -> None:
        self.entry, self._from_result = entry, from_result
        self.match = app.saves.library.open(entry)
        self.game, self.length = self.match.game, self.match.game.ply
        super().__init__(app, Scene(self.game.position))
        self._stage = Stage(app.device, self.game.start.rules)
        self.review = Analysis(self.game, self._stage)
        self._analysis: Task | None = None
        self._move_text = ""

    @property
    def low(self) -> bool:
        return True

    def appear(self) -> None:
        self._stage.clear()
        self._go(self.game.ply)

    def vanish(self) -> None:
        self._analysis = None  # there is room for only one search
        self.start(None)
        self._stage.clear()

    def press(self, button: int) -> None:
        app, ply, review = self.app, self.game.ply, self.review
        if button == B:
            self._leave()
        elif button == A:
            app.open(lambda: screens.review_options.ReviewOptions(self))
        elif button in (LEFT, RIGHT):
            self._go(max(0, min(self.length, ply + (1 if button == RIGHT else -1))))
        else:
            stops = sorted([0, self.length] + [marked + 1 for marked in review.marks])
            later, earlier = [at for at in stops if at > ply], [at for at in stops if at < ply]
            self._go((later + [ply])[0] if button == DOWN else ([ply] + earlier)[-1])

    def _leave(self) -> None:
        app, entry = self.app, self.entry
        if self._from_result:
            app.switch(lambda: screens.result.Result(app, app.saves.library.open(entry)))
        else:
            app.switch(lambda: screens.games.Games(app))

    def _go(self, ply: int) -> None:
        self.game.seek(ply)
        self.say("", "More", "Back")
        self.notes = ["< >", "↑↓ ?"]
        self.start(self._showing())

    def _staging(self) -> "Task":
        game = self.game
        self.scene, self.head, self._move_text = Scene(game.position), "Start", ""
        if game.ply:
            position, move = game.previous(), game.move_at(game.ply - 1)
            route = yield from self.working(find_route(position, move))
            self.scene = scene_after(position, move, route, False)
            self.scene.heading = position.turn
            self.head = self.match.name_of(position.turn)
            number = (game.earlier + game.ply + 1) // 2
            with Borrowed():
                from gyges_core.notation import format_move

                self._move_text = f"{number}. {format_move(position, move, route[:1] + route[-1:])}"

    def _showing(self) -> "Task":
        try:
            yield from self._staging()
        except MemoryError:  # the analysis gives way, and then begins its latest move again
            self._analysis = None
            self._stage.clear()
            yield from self._staging()
        yield 0
        review = self.review
        if review.progress < 100:
            yield 250  # so that a run of steps stays quick
            self._analysis = self._analysis or self._analysing(review)
            for wait in self._analysis:  # noqa: UP028  (`yield from` would close it with this task)
                yield wait

    def _analysing(self, review: "Analysis") -> "Task":
        for wait in self.working(analysing(review, self._stage)):
            self.progress = review.progress
            yield wait
        if is_finished(self.entry):
            keep_mistakes(self.app.saves, self.entry, self.match, review)

    def draw_text(self, canvas: "Canvas") -> None:
        review, ply = self.review, self.game.ply
        canvas.line(TEXT_ROW, self._move_text, 0, _LEFT - 1)
        canvas.line(TEXT_ROW + 1, _MARKS.get(review.marks.get(ply - 1, 0), ""), 0, _LEFT - 1)
        if canvas.changed(
            "graph", (ply, review.progress, review.worths.count(None), len(review.marks))
        ):
            self._draw_graph(canvas, review)

    def graph_x(self, ply: int) -> int:
        return _LEFT + ply * (_WIDE - 1) // max(1, self.length)

    def _draw_graph(self, canvas: "Canvas", review: "Analysis") -> None:
        """Up is good for South. A tick on the top edge is a mark, and the dotted line is now."""
        worths, length = review.worths, max(1, self.length)
        canvas.erase(_LEFT - 1, _TOP - 1, _WIDE + 2, 16)
        for x in range(_WIDE):
            worth = worths[min(self.length, (x * length + _WIDE // 2) // (_WIDE - 1))]
            if worth is not None:
                height = (abs(worth) * _REACH + 50) // 100
                canvas.fill(_LEFT + x, _MIDDLE - (height if worth > 0 else 0), 1, height + 1)
        for ply in review.marks:
            canvas.fill(self.graph_x(ply + 1) - 1, _TOP - 1, 3, 2)
        x = self.graph_x(self.game.ply)
        for y in range(_TOP + 1, 64):
            canvas.fill(x, y, 1, 1, y % 2)
        canvas.fill(x - 1, 63, 3, 1)
        canvas.send()
