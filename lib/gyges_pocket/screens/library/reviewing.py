"""A stored game's review: a summary, and behind it the moves. The game is never changed."""

from gyges_core.board import NORTH, SOUTH
from gyges_core.coach.facts import MISSED_WIN, MISTAKE, TURNING_POINT
from gyges_core.coach.review import Review
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.storage.saves import FINISHED
from gyges_pocket.text.endings import how_it_ended
from gyges_pocket.text.names import headline, name_of
from gyges_pocket.ui.graph import draw_graph
from gyges_pocket.ui.layout import GRAPH, REVIEW_TEXT, SUMMARY_GRAPH, SUMMARY_NAMES

if False:  # for the type checker
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas
    from gyges_pocket.ui.layout import Box

_MARKS = {MISTAKE: "Mistake", MISSED_WIN: "Missed win", TURNING_POINT: "Turning point"}


class Reviewing(BoardScreen):
    """While `browsing`, it shows the board after `game.ply` moves."""

    def __init__(self, app: "App", match: "Match", entry: int, from_result: bool = False) -> None:
        self.stored, self._from_result = entry, from_result
        self.match, self.game = match, match.game
        super().__init__(app, self.game.position)
        self.face(match, self.game.position, SOUTH)
        self.review = Review(self.game)
        over = self.game.outcome() is not None
        self._result = (headline(match), how_it_ended(match)) if over else ("So far", "")
        self.browsing = False
        self.seen: list[int] = []  # the mistakes that have been gone through
        self._wanted = False  # whether A has asked for a mistake that is not yet found
        self._moved = False  # to a move that is not yet shown

    @property
    def low(self) -> bool:
        return True

    def mistakes(self) -> "list[int]":
        """The plies of the player's own, as far as they are known."""
        turn, is_opponent = self.game.start.turn, self.match.is_opponent
        return [ply for ply in sorted(self.review.marks) if not is_opponent((turn + ply) % 2)]

    def unseen(self) -> "list[int]":
        return [ply for ply in self.mistakes() if ply not in self.seen]

    def appear(self) -> None:
        self._wanted = False
        self.start(self._reviewing())

    def vanish(self) -> None:
        self.start(None)

    def press(self, button: int) -> None:
        app, last = self.app, self.review.length
        if button == B and self.browsing:
            self.browsing = False
        elif button == B and self._from_result:
            app.switch("play.result.after_a_review", self.stored)
        elif button == B:
            app.switch("library.games.Games")
        elif button == A and self.browsing:
            if self.on_a:
                app.open("library.variation.Variation", self.match)
        elif button == A and (self.mistakes() or self.review.progress < 100):
            self._wanted = True
            self._walk()
        elif not self.browsing:
            self._go(last if button == LEFT else min(1, last))
        else:
            self._go(max(0, min(last, self.game.ply + (1 if button in (RIGHT, DOWN) else -1))))

    def _walk(self) -> None:
        if self.review.progress == 100 and not self.unseen():
            self.seen = []
        if self._wanted and self.unseen():
            self.app.open("library.walk.Walk", self)

    def _go(self, ply: int) -> None:
        self.game.seek(ply)
        self.game.resume()
        self.browsing = self._moved = True
        self._wanted = False
        self.scene = self.scene.showing(self.game.position)
        self.delay(0)
        if not self.task:
            self.start(self._reviewing())

    def _reviewing(self) -> "Task":
        """Shows each move that is asked for, and in between goes on with the survey."""
        yield from self._following()
        for wait in self._surveying():
            if self._wanted and wait is not None:
                self._walk()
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
            if self.stored >= FINISHED:
                mistakes = self.need("storage.mistakes.Mistakes")(self.app.saves)
                mistakes.keep(self.stored, self.match, review)
        yield 0

    def _showing(self) -> "Task":
        game, self.head, self.notes = self.game, "Start", [("", "< >")]
        self.say("", "Play" if game.outcome() is None else "")
        if game.ply:
            position, move = game.previous(), game.move_at(game.ply - 1)
            self.head = name_of(self.match, position.turn)
            route = yield from self.working(position.find_route(move))
            self.scene = self.scene.after(position, move, route)

    def draw(self, canvas: "Canvas") -> None:
        if self.browsing:
            super().draw(canvas)
            return
        if not canvas.shown("summary"):
            canvas.clear()
            canvas.changed("summary", True)
        review, count = self.review, len(self.mistakes())
        canvas.line(0, self._result[0], inverse=True, right=self._result[1])
        canvas.line(0, name_of(self.match, SOUTH), SUMMARY_NAMES)
        canvas.line(-1, name_of(self.match, NORTH), SUMMARY_NAMES)
        self._draw_graph(canvas, SUMMARY_GRAPH, -1)
        found = f"{count} mistakes" if count > 1 else "One mistake" if count else "No mistake"
        done = review.progress == 100
        canvas.line(
            -2,
            found + (" found" if done else " so far"),
            right="" if done else f"{review.progress}%",
        )
        action = "Looking..." if self._wanted else "@ Go through them" if count > 1 else "@ See it"
        canvas.line(-1, action if count or not done else "", right="The moves >")

    def draw_text(self, canvas: "Canvas") -> None:
        game = self.game
        number = (game.earlier + game.ply + 1) // 2
        canvas.line(0, f"Move {number}" if game.ply else "", REVIEW_TEXT)
        canvas.line(1, _MARKS.get(self.review.marks.get(game.ply - 1, 0), ""), REVIEW_TEXT)
        self._draw_graph(canvas, GRAPH, game.ply)

    def _draw_graph(self, canvas: "Canvas", box: "Box", now: int) -> None:
        review, marks = self.review, self.mistakes()
        if canvas.changed("graph", (now, review.progress, review.worths.count(None), marks)):
            draw_graph(canvas, box, review.worths, marks, now)
