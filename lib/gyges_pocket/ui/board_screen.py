"""What the screens that show a board have in common: the panel, and moves in motion."""

from gyges_core.board import PASS, THREE_GOALS, Move
from gyges_core.game import Game
from gyges_core.position import Position
from gyges_pocket.device import sound
from gyges_pocket.device.ticks import since

from .canvas import WIDTH, Canvas
from .scene import PANEL, Scene
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    from gyges_pocket.app import App

    T = TypeVar("T")

_STEP = 120  # milliseconds
_BOUNCE = 280
_PULSE = 300
_SLICES, _BURST = 8, 15  # the most steps of a job, and milliseconds, between looks at the buttons


def scene_after(position: Position, move: Move, flipped: bool = False) -> Scene:
    """The board after a move, which stays marked."""
    scene = Scene(position.after(move), flipped)
    scene.trace(move, position.route(move))
    if scene.position.winner is not None:
        scene.heading = position.turn
    return scene


def scene_of(game: Game, flipped: bool = False) -> Scene:
    if not game.ply:
        return Scene(game.position, flipped)
    return scene_after(game.previous(), game.move_at(game.ply - 1), flipped)


class BoardScreen(Screen):
    """A scene, and beside it: whose turn it is, a message, and what A and B do."""

    def __init__(self, app: "App", scene: Scene) -> None:
        super().__init__(app)
        self.scene = scene
        self.head = self.message = self.on_a = self.on_b = ""
        self.progress = -1  # percent, while something is being worked out
        self.hurried = False
        self._beat = self._pulsed = 0
        self._wrapped: tuple[str, list[str]] = ("", [])

    def say(self, message: str, on_a: str = "", on_b: str = "") -> None:
        self.message, self.on_a, self.on_b = message, on_a, on_b

    def draw(self, canvas: Canvas) -> None:
        scene, width = self.scene, WIDTH - PANEL
        scene.draw(canvas)
        top, bottom, score = 0, 7, ""
        if scene.position.rules & THREE_GOALS:  # the waiting pieces take the top and the bottom
            top, bottom = 2, 5
            goals = scene.position.goals
            score = f"{goals[scene.flipped]}-{goals[not scene.flipped]}"
        if self._wrapped[0] != self.message:
            self._wrapped = (self.message, canvas.wrap(self.message, width))
        lines = self._wrapped[1]
        canvas.line(top, self.head, PANEL, width, True, score)
        room = bottom - top - 2
        for index in range(room):
            at = index - (len(lines) < room)
            if index == room - 1 and self.progress >= 0:
                self._draw_progress(canvas, bottom - 2)
            else:
                canvas.line(
                    top + 1 + index, lines[at] if 0 <= at < len(lines) else "", PANEL, width
                )
        canvas.line(bottom - 1, self.on_a and "@ " + self.on_a, PANEL, width)
        canvas.line(bottom, self.on_b and "& " + self.on_b, PANEL, width)

    def _draw_progress(self, canvas: Canvas, row: int) -> None:
        if canvas.changed_line(row, PANEL, (self.progress, self._beat)):
            y, width = row * 8, WIDTH - PANEL
            canvas.fill(PANEL, y, width, 8, 0)
            canvas.fill(PANEL + 1, y + 5, (width - 2) * self.progress // 100, 1)
            canvas.fill(PANEL + 1 + self._beat % 10 * 5, y + 1, 5, 3)
            canvas.send()

    def working(self, job: "Generator[None, None, T]") -> "Generator[int | None, None, T]":
        """Runs one of the core's slow jobs, with a mark that moves."""
        self.progress = 0
        ticks = self.app.hardware.ticks
        self.app.sound.hush()
        yield 0
        while True:
            began = ticks()
            try:
                for _ in range(_SLICES):
                    next(job)
                    if since(began, ticks()) > _BURST:
                        break
            except StopIteration as done:
                self.progress = -1
                result: T = done.value
                return result
            beat = began // _PULSE
            if beat == self._pulsed:
                yield None
            else:
                self._pulsed, self._beat = beat, self._beat + 1
                yield 0

    def animate(self, position: Position, move: Move) -> "Iterator[int]":
        """Carries a piece along its route. Setting `hurried` skips to the end."""
        flipped = self.scene.flipped
        self.hurried = False
        if move != PASS:
            route = position.route(move)
            self.scene = scene = Scene(position, flipped)
            scene.cursor = scene.place_of(move.start)
            yield _BOUNCE
            scene.lift(move.start)
            for index in range(1, len(route)):
                if self.hurried:
                    break
                scene.route = route[: index + 1]
                scene.cursor = square = route[index]
                lands = square < 36 and scene.cells[square]
                if lands:
                    self.app.sound.play(sound.BOUNCE)
                yield _BOUNCE if lands else _STEP
            if move.drop is not None and not self.hurried:
                scene.cells[move.end], scene.hand = scene.hand, scene.cells[move.end]
                scene.cursor = move.drop
                yield 2 * _BOUNCE
            self.app.sound.play(sound.PUT)
        self.scene = scene_after(position, move, flipped)

    def hurry(self) -> None:
        self.hurried, self.wait = True, 0
