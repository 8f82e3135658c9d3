"""The coach's hint, in steps: any threat, then the piece, then the move, then why."""

from gyges_core.coach.facts import LOST, Verdict
from gyges_pocket.app import UNTIL_A_PRESS
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.screens.worker import ROOM_TO_THINK
from gyges_pocket.words import words

if False:  # for the type checker
    from collections.abc import Sequence
    from typing import Any

    from gyges_core.board import Move
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match


class Hint(BoardScreen):
    def __init__(self, app: "App", match: "Match", *sought: "Any") -> None:
        """If thinking.py has `sought` the move in its place, it goes on from there."""
        position = match.game.position
        super().__init__(app, position, words("heading.hint"))
        self.face(match, position, position.turn)
        self.match = match
        self.move: Move | None = None
        self.advice: Verdict | None = None
        # What goes back to the game: as much of the move as was told, and the threat's tiles.
        self.hinted: Sequence[Any] = ()
        self.threat: Sequence[int] = ()
        if sought:
            choice, self.hurried, text, threat = sought
            self.scene.dotted = self.threat = threat
            self.say(words("coach.thinking") if self.hurried else text, "on_press.more")
        self.start(self._telling(*choice) if sought else self._seeking())

    def _seeking(self) -> "Task":
        """The search for the move goes on while the first step is read."""
        game = self.match.game
        position = game.position
        seen = yield from self.working(self.subtask("gyges_core.coach.verdict.glance", position))
        yield from self.subtask("screens.why.describe", self, seen)
        self.threat, self.hurried = self.scene.dotted, False
        if not self.app.device.firmware.has_room(ROOM_TO_THINK):
            self.app.show_wait(False)  # an hourglass would stay in the picture
            self.app.replace(
                "play.thinking.Advising", self.match, self.threat, "\n".join(self.lines)
            )
            return
        choosing = self.subtask("gyges_core.coach.choice.choose", position, game.occurrences)
        yield from self._telling(*(yield from self.working(choosing)))

    def _telling(self, kind: int, moves: "list[Move]") -> "Task":
        """The reason is sought while the steps before it are read."""
        position, scene = self.match.game.position, self.scene
        steps = self._thinking(kind, moves)
        if kind == LOST or not moves:  # the reason names the move
            yield from steps
        self.move = move = self.advice.move if self.advice else moves[0]
        yield from self._waiting(steps)
        scene.cursor, self.hinted, self.hurried = scene.tile_of_start(move.start), move[:1], False
        self.say(words("coach.this_piece"), "on_press.more")
        yield 0
        yield from self._waiting(steps)
        self.hinted = move[:]
        if not self.advice:
            self.say(words("coach.thinking"))
            yield from self.subtask("screens.motion.animate", self, position, move)
            yield from steps
        yield from self.subtask("screens.why.tell", self, position, self.advice, "on_press.done")
        self.back()

    def _thinking(self, kind: int, moves: "list[Move]") -> "Task":
        job = self.subtask(
            "gyges_core.coach.verdict.explain", self.match.game.position, kind, moves
        )
        self.advice = yield from self.working(job)

    def _waiting(self, steps: "Task") -> "Task":
        """For a press, unless there has been one. Meanwhile it takes the `steps`."""
        for wait in () if self.hurried else steps:
            yield wait
            if self.hurried:
                break
        if not self.hurried:
            yield UNTIL_A_PRESS

    def hurry(self) -> None:
        super().hurry()
        if self.lines and not self.move:
            self.say(words("coach.thinking"))

    def back(self) -> None:
        self.app.switch("play.playing.Play", self.match, self.hinted, self.threat)
