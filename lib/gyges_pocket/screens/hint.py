"""The coach's hint, in steps: what is going on, then the piece, then the move, then why."""

from gyges_core.coach.hint import advise, glance
from gyges_pocket import screens
from gyges_pocket.device.buttons import A, B
from gyges_pocket.playing.engine_room import Stage
from gyges_pocket.ui.board_screen import BoardScreen, find_route
from gyges_pocket.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.coach.verdict import Verdict
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.screen import Task

SITUATION, PIECE, MOVE = range(3)


class Hint(BoardScreen):
    def __init__(self, app: "App", match: "Match", flipped: bool) -> None:
        self._match, self._position = match, match.game.position
        super().__init__(app, Scene(self._position, flipped))
        self.head = "Hint"
        self.step = SITUATION
        self.advice: Verdict | None = None
        self.start(self._thinking())

    def _thinking(self) -> "Task":
        """The search for the move goes on while the first step is read."""
        seen = yield from self.working(glance(self._position))
        for position, move, _ in seen.shows[:1]:
            self.scene.follow((yield from self.working(find_route(position, move))))
        if self.step == SITUATION:
            self.say(seen.words, "More", "Back")
        yield 0
        stage = Stage(self.app.device, self._position.rules)
        occurrences = self._match.game.occurrences
        self.advice = yield from self.working(advise(self._position, occurrences, stage))
        if self.step == PIECE:
            self._show_piece(self.advice)

    def _show_piece(self, advice: "Verdict") -> None:
        self.scene = Scene(self._position, self.scene.flipped)
        self.scene.cursor = self.scene.tile_of_start(advice.move.start)
        self.say("Look at what this piece can do.", "More", "Back")

    def _showing(self, advice: "Verdict") -> "Task":
        self.say(advice.words, "Why" if advice.shows else "", "Back")
        yield from self.animate(self._position, advice.move)
        self.scene.heading = self._position.turn

    def press(self, button: int) -> None:
        app, advice = self.app, self.advice
        if button == B:
            match, told = self._match, advice.move[: (0, 1, 3)[self.step]] if advice else ()
            app.switch(lambda: screens.play.Play(app, match, told))
        elif button != A:
            return
        elif not advice:
            self.step = PIECE
            self.say("Thinking...", "", "Back")
        elif self.step == SITUATION:
            self.step = PIECE
            self._show_piece(advice)
        elif self.step == PIECE:
            self.step = MOVE
            self.start(self._showing(advice))
        elif self.task:
            self.hurry()
        elif advice.shows:
            app.open(lambda: screens.why.Why(app, advice.shows, self.scene.flipped))
