"""What the screens that show a board have in common: the panel, slow jobs, and moves in motion."""

from micropython import const

from gyges_core.board import PASS, SOUTH, THREE_GOALS
from gyges_pocket.device.ticks import since
from gyges_pocket.modules import Borrowed
from gyges_pocket.storage.saves import PIECES

from .board_view import BoardView, draw_piece
from .canvas import LINE, WIDTH
from .scene import Scene, scene_after
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from gyges_core.board import Move
    from gyges_core.game import Game
    from gyges_core.position import Position
    from gyges_pocket.app import App

    from .canvas import Canvas

    T = TypeVar("T")
    Job = Generator[None, None, T]
    Steps = Generator[int | None, None, T]

PANEL = const(98)
TEXT_ROW = const(6)

_PANEL_WIDTH = const(30)
_PULSE = const(300)  # milliseconds
_BURST = const(15)  # the longest that a job runs between looks at the buttons
_SLICES = const(8)  # and its most steps, since the simulator's clock stands still meanwhile


def find_route(position: "Position", move: "Move") -> "Job[list[int]]":
    """Like `position.route`, but a tangled board cannot hold up the buttons."""
    if move == PASS:
        return []
    routes = position.routes_to_find(move.start)
    yield from routes.find(move.end)
    return routes.to(move.end) if move.end in routes.ends else []


class BoardScreen(Screen):
    """A scene; beside it a name, notes, and what A and B do; and under it any text."""

    has_room = False

    def __init__(self, app: "App", scene: Scene) -> None:
        super().__init__(app)
        self.scene = scene
        self.view = BoardView(0, False)
        self.head = self.on_a = self.on_b = ""
        self.lines: list[str] = []
        self.notes: list[str] = []
        self.progress = -1  # percent, while something is being worked out
        self.hurried = False
        self._beat = 0

    def say(self, text: str, on_a: str = "", on_b: str = "") -> None:
        """Text, of up to two lines, lowers the board to make room."""
        self.lines = self.app.canvas.wrap(text) if text else []
        self.on_a, self.on_b = on_a, on_b

    @property
    def low(self) -> bool:
        return bool(self.lines)

    def draw(self, canvas: "Canvas") -> None:
        layout = (self.app.saves.get(PIECES), self.low)
        if canvas.shown("layout") != layout:
            canvas.clear()
            canvas.changed("layout", layout)
            self.view = BoardView(*layout)
        self.view.draw(canvas, self.scene)
        self._draw_panel(canvas, TEXT_ROW if self.low else TEXT_ROW + 2)
        if self.low:
            self.draw_text(canvas)

    def draw_text(self, canvas: "Canvas") -> None:
        for row, line in enumerate((self.lines + ["", ""])[:2]):
            canvas.line(TEXT_ROW + row, line)

    def _draw_panel(self, canvas: "Canvas", rows: int) -> None:
        scene, notes = self.scene, self.notes
        state = (scene.heading, scene.flipped, scene.hand, self.progress, self._beat)
        if canvas.changed("state", state):
            self._draw_state(canvas)
        if scene.position.rules & THREE_GOALS:
            goals = scene.position.goals
            notes = [f"{goals[scene.flipped]}-{goals[not scene.flipped]}"] + notes
        if canvas.changed("panel", (self.head, notes, self.on_a, self.on_b)):
            canvas.line(0, self.head, PANEL + 1, _PANEL_WIDTH - 1, True)
            keys = [self.on_a and "@" + self.on_a, self.on_b and "&" + self.on_b]
            if canvas.width_of(keys[0]) > _PANEL_WIDTH:
                keys[:1] = ["@", self.on_a]
            for row, text in enumerate((notes + [""] * rows)[: rows - 2 - len(keys)] + keys):
                canvas.line(row + 2, "", PANEL - 1, _PANEL_WIDTH + 1, right=text)

    def _draw_state(self, canvas: "Canvas") -> None:
        """Which way the mover is heading, and the piece in hand or how a job is getting on."""
        scene, x = self.scene, WIDTH - 16
        canvas.erase(PANEL, LINE, _PANEL_WIDTH, LINE)
        canvas.text("↑" if (scene.heading == SOUTH) != scene.flipped else "↓", PANEL + 3, LINE + 1)
        if self.progress >= 0:
            canvas.fill(x + self._beat % 4 * 4, LINE + 2, 3, 3)
            canvas.fill(x, LINE + 6, 1 + 15 * self.progress // 100, 1)
        else:
            draw_piece(canvas, self.view.style, scene.hand, x, LINE + 2, 6, 1)
        canvas.send()

    def working(self, job: "Job[T]") -> "Steps[T]":
        """Runs one of the core's jobs. If it takes a while, a mark moves."""
        now = self.app.device.now
        pulsed = now()
        while True:
            began = now()
            try:
                for _ in range(_SLICES):
                    next(job)
                    if since(began, now()) > _BURST:
                        break
            except StopIteration as done:
                self.progress = -1
                result: T = done.value
                return result
            if since(pulsed, began) < _PULSE:
                yield None
            else:
                pulsed, self._beat, self.progress = began, self._beat + 1, max(0, self.progress)
                yield 0

    def show_last_move(self, game: "Game", flipped: bool) -> "Steps[None]":
        if game.ply:
            position, move = game.previous(), game.move_at(game.ply - 1)
            route = yield from self.working(find_route(position, move))
            self.scene = scene_after(position, move, route, flipped)
        else:
            self.scene = Scene(game.position, flipped)

    def animate(
        self, position: "Position", move: "Move", route: "list[int] | None" = None
    ) -> "Steps[None]":
        """Carries a piece along its route. `hurry` skips to the end."""
        self.hurried = False
        route = route or (yield from self.working(find_route(position, move)))
        if route and not self.hurried:
            with Borrowed():
                from .motion import carrying

                yield from carrying(self, position, move, route)
        self.scene = scene_after(position, move, route, self.scene.flipped)

    def hurry(self) -> None:
        self.hurried = True
        self.delay(0)
