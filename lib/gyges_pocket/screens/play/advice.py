"""The coach's hint, in steps: any threat, then the piece, then the move, then why."""

from gyges_core.coach.facts import Verdict
from gyges_pocket.app import UNTIL_A_PRESS
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.screens.worker import ROOM_TO_THINK
from gyges_pocket.words import words

if False:  # for the type checker
    from collections.abc import Sequence
    from typing import Any

    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match


class Hint(BoardScreen):
    def __init__(
        self, app: "App", match: "Match", choice: "Any" = None, hurried: bool = False
    ) -> None:
        """thinking.py gives it the `choice` that it made in its place, and whether A was pressed."""
        position = match.game.position
        super().__init__(app, position, words("heading.hint"))
        self.face(match, position, position.turn)
        self.match = match
        self.advice: Verdict | None = None
        # What goes back to the game: as much of the move as was told, and the threat's tiles.
        self.hinted: Sequence[Any] = ()
        self.threat: Sequence[int] = ()
        self.start(self.hinting(choice, hurried))

    def hinting(self, choice: "Any", hurried: bool) -> "Task":
        """The search for the move goes on while the first step is read."""
        game, scene = self.match.game, self.scene
        position = game.position
        seen = yield from self.working(self.subtask("gyges_core.coach.verdict.glance", position))
        yield from self.subtask("screens.why.describe", self, seen)
        self.threat, self.hurried = scene.dotted, hurried
        if not (choice or self.app.device.firmware.has_room(ROOM_TO_THINK)):
            self.app.replace("play.thinking.Advising", self.match, self.threat)
            return
        choosing = self.subtask("gyges_core.coach.choice.choose", position, game.occurrences)
        kind, moves = choice or (yield from self.working(choosing))
        job = self.subtask("gyges_core.coach.verdict.explain", position, kind, moves)
        self.advice = advice = yield from self.working(job)
        if not self.hurried:
            yield UNTIL_A_PRESS
        scene.cursor, self.hinted = scene.tile_of_start(advice.move.start), advice.move[:1]
        yield from self.reading(words("coach.this_piece"), "on_press.more")
        self.hinted = advice.move[:]
        yield from self.subtask("screens.why.tell", self, position, advice, "on_press.done")
        self.back()

    def hurry(self) -> None:
        super().hurry()
        if self.lines and not self.advice:
            self.say(words("coach.thinking"))

    def back(self) -> None:
        self.app.switch("play.playing.Play", self.match, self.hinted, self.threat)
