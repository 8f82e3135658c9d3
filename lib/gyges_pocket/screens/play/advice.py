"""The coach's hint, in steps: what is going on, then the piece, then the move, then why."""

from gyges_core.coach.facts import Verdict
from gyges_pocket.device.buttons import A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.screens.motion import demonstrate
from gyges_pocket.ui.scene import Scene

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match

_SITUATION, _PIECE, _MOVE = range(3)


class Hint(BoardScreen):
    def __init__(self, app: "App", match: "Match", flipped: bool) -> None:
        self._match, self._position = match, match.game.position
        super().__init__(app, Scene(self._position, flipped))
        self.head = "Hint"
        self.step = _SITUATION
        self.advice: Verdict | None = None
        self._words = ""
        self.start(self._thinking())

    def _thinking(self) -> "Task":
        """The search for the move goes on while the first step is read."""
        position = self._position
        seen, words = yield from self.subtask("screens.verdicts.first_look", self, position)
        for idle, threat, _ in seen.shows[:1]:
            self.scene.follow((yield from self.working(idle.find_route(threat))))
        if self.step == _SITUATION:
            self.say(words, "More", "Back")
        yield 0
        choosing = self.subtask(
            "gyges_core.coach.choice.choose", position, self._match.game.occurrences
        )
        kind, moves = yield from self.working(choosing)
        advice, self._words = yield from self.subtask(
            "screens.verdicts.advice", self, position, kind, moves
        )
        self.advice = advice
        if self.step == _PIECE:
            self._show_piece(advice)

    def _show_piece(self, advice: Verdict) -> None:
        self.scene = Scene(self._position, self.scene.flipped)
        self.scene.cursor = self.scene.tile_of_start(advice.move.start)
        self.say("Look at what this piece can do.", "More", "Back")

    def _showing(self, advice: Verdict) -> "Task":
        self.say(self._words, "Why" if advice.shows else "", "Back")
        yield from demonstrate(self, self._position, advice.move)

    def press(self, button: int) -> None:
        app, advice = self.app, self.advice
        if button == B:
            told = advice.move[: (0, 1, 3)[self.step]] if advice else ()
            app.switch("play.playing.Play", self._match, told)
        elif button != A:
            return
        elif not advice:
            self.step = _PIECE
            self.say("Thinking...", "", "Back")
        elif self.step == _SITUATION:
            self.step = _PIECE
            self._show_piece(advice)
        elif self.step == _PIECE:
            self.step = _MOVE
            self.start(self._showing(advice))
        elif self.task:
            self.hurry()
        elif advice.shows:
            app.open("why.Why", advice.shows, self.scene.flipped)
