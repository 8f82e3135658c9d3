"""A review's summary, on which it is worked out. The stored game is never changed."""

from gyges_core.board import NORTH, SOUTH
from gyges_core.coach.review import Review
from gyges_pocket.device.buttons import LEFT, A, B
from gyges_pocket.screens.worker import Worker
from gyges_pocket.storage.saves import FINISHED
from gyges_pocket.ui.endings import headline, how_it_ended
from gyges_pocket.ui.graph import draw_graph, summary_places
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.board import Move
    from gyges_pocket.app import App, Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas

# With no mistake or with some: so far, and when all have been found.
_FOUND = (("review.none_yet", "review.none"), ("review.some_yet", "review.some"))


class Reviewing(Worker):
    listens = False

    def __init__(self, app: "App", match: "Match", entry: int, from_result: bool = False) -> None:
        super().__init__(app)
        self.match, self.review = match, Review(match.game)
        self._entry, self._from_result = entry, from_result
        over = match.game.outcome() is not None
        self.lines = (
            (headline(match), how_it_ended(match)) if over else (words("review.so_far"), "")
        )
        self.answers: dict[int, Move] = {}  # a better move for each mistake
        self.seen: list[int] = []  # the mistakes that have been gone through
        self.wanted = False  # whether the next is to be shown as soon as it is ready

    def mistakes(self) -> "list[int]":
        """The plies of the player's own, as far as they are known."""
        turn, is_opponent = self.match.game.start.turn, self.match.is_opponent
        return [ply for ply in sorted(self.review.marks) if not is_opponent((turn + ply) % 2)]

    def ready(self) -> "list[int]":
        return [ply for ply in self.mistakes() if ply in self.answers and ply not in self.seen]

    def appear(self) -> None:
        self.start(self._reviewing())

    def vanish(self) -> None:
        self.start(None)

    def press(self, button: int) -> None:
        app, self.wanted = self.app, button == A
        if button == B and self._from_result:
            app.switch("play.result.after_a_review", self._entry)
        elif button == B:
            app.switch("library.games.Games")
        elif button != A:
            app.open("library.browsing.Browsing", self, self.review.length if button == LEFT else 1)
        elif not self.task:
            self.seen = self.seen if self.ready() else []
            self.appear()

    def _reviewing(self) -> "Task":
        for wait in self._finding():
            if self.wanted and self.ready():
                self.app.open("library.walk.Walk", self)
            yield wait
        self.wanted = False

    def _finding(self) -> "Task":
        """It keeps all that it finds, since it starts again after any other screen."""
        review, answers = self.review, self.answers
        yield 0
        if review.progress < 100:
            for wait in self.working(self.subtask("gyges_core.coach.survey.survey", review)):
                answers.update([review.turning_point] if review.turning_point else ())
                yield wait
            if self._entry >= FINISHED:
                mistakes = self.need("storage.mistakes.Mistakes")(self.app.saves)
                mistakes.keep(self._entry, self.match, review)
        for ply in self.mistakes():
            if ply not in answers:
                better_move = self.need("gyges_core.coach.survey.better_move")
                answers[ply] = yield from self.working(better_move(review, ply))
            yield 0

    def draw(self, canvas: "Canvas") -> None:
        review, marks, (names, graph) = self.review, self.mistakes(), summary_places(canvas.layout)
        if canvas.changed("names", True):
            canvas.line(0, self.lines[0], inverse=True, right=self.lines[1])
            canvas.line(0, name_of(self.match, SOUTH), names)
            canvas.line(-1, name_of(self.match, NORTH), names)
        if canvas.changed("graph", (review.progress, review.worths.count(None), marks)):
            draw_graph(canvas, graph, review.worths, marks, -1)
        count, done = len(marks), review.progress == 100
        if canvas.changed("foot", (count, review.progress, self.wanted)):
            found = words(_FOUND[count > 0][done], n=count)
            canvas.line(-2, found, right="" if done else words("review.percent", n=review.progress))
            action = words("review.looking" if self.wanted else "review.see_them", n=count)
            canvas.line(-1, action if count or self.wanted else "", right=words("review.moves"))
