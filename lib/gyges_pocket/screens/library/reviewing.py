"""The screens on which a review is worked out: a game's summary, and the hunt for own mistakes."""

from __future__ import annotations

from gyges_core.board import NORTH, SOUTH, GygesError
from gyges_core.coach.facts import Review
from gyges_pocket import screens, searches
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from gyges_pocket.screen import Screen
from gyges_pocket.storage.mistakes import Mistakes
from gyges_pocket.storage.packing import open_match
from gyges_pocket.storage.saves import FINISHED
from gyges_pocket.ui.charts import draw_graph
from gyges_pocket.ui.names import name_of
from gyges_pocket.ui.outcome import headline, how_it_ended
from gyges_pocket.ui.page import box_of, centred, draw_heading, part
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import Task
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Box, Canvas


class Reviewing(Screen):
    """A review keeps all that it finds, so any press may stop its search at no loss.

    Its state is `hurried` while the player waits for the next mistake to be shown.
    """

    listens = False
    stoppers = (UP, DOWN, LEFT, RIGHT, A, B)

    def __init__(self, app: App, match: Match, entry: int) -> None:
        super().__init__(app)
        self.review = self.state.review = self.state.review or Review(match.game)
        self.match, self._entry = match, entry
        self.start(self._reviewing())

    def mistakes(self) -> list[int]:
        """The plies of the player's own, as far as they are known. The turning point is first."""
        plies = [ply for ply in self.review.marks if self.match.is_players(ply)]
        return sorted(plies, key=lambda ply: (ply != self.review.turning_point, ply))

    def _reviewing(self) -> Task:
        review, state = self.review, self.state
        while True:
            if review.progress == 100 and self._entry >= FINISHED:
                Mistakes(self.app.saves).keep(self._entry, self.match, review)
            unseen = [ply for ply in self.mistakes() if ply not in state.seen]
            if state.hurried and unseen:
                self.app.open(screens.Walk, self.match, review, unseen[0], state)
                return
            if review.progress == 100:
                state.hurried = False
                return
            yield from self.search(searches.next_stage, review)

    def press(self, button: int) -> None:
        state = self.state
        state.hurried = button == A
        if button == B:
            self.app.close()
        elif button != A:
            ply = self.review.length if button == LEFT else 1
            self.app.open(screens.Browsing, self.match, self.review, self.mistakes(), ply)
        else:
            if len(state.seen) == len(self.mistakes()) and self.review.progress == 100:
                state.seen = ()
            self.start(self._reviewing())

    def gauge(self) -> Box:
        return box_of(part(self.app.canvas.layout.whole, -2))

    def draw(self, canvas: Canvas) -> None:
        match, review, marks, wanted = self.match, self.review, self.mistakes(), self.state.hurried
        if canvas.changed("graph", (review.progress, sum(review.standings), marks)):
            pages = canvas.pages()
            if match.game.outcome() is None:
                canvas.line(0, words("review.so_far"), inverse=True)
            else:
                canvas.line(0, headline(match), inverse=True, right=how_it_ended(match))
            canvas.line(0, name_of(match, SOUTH), pages.review_names)
            canvas.line(-1, name_of(match, NORTH), pages.review_names)
            draw_graph(canvas, pages.summary_graph, review.standings, marks, -1)
        count, done, turn = len(marks), review.progress == 100, review.turning_point
        if turn is not None:
            found = words("review.decisive", n=(match.game.earlier + turn) // 2 + 1)
        else:
            found = "" if count and done else words("review.none" if done else "review.looking")
        canvas.line(-2, found)
        action = words("review.looking" if wanted else "review.see_them", n=count)
        canvas.line(-1, action if count or wanted else "", right=words("review.moves"))


class Seeking(Screen):
    """Sets the next of the player's own mistakes. Until there is one, it reviews their games."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.start(self._seeking())

    def _seeking(self) -> Task:
        app, state, mistakes = self.app, self.state, Mistakes(self.app.saves)
        while entry := mistakes.next_to_review():
            try:
                match = state.match = state.match or open_match(app.saves, entry)
            except GygesError:  # a damaged game has no mistakes to give
                mistakes.note(entry, [])
                continue
            review = state.review = state.review or Review(match.game)
            while review.progress < 100:
                yield from self.search(searches.next_stage, review)
            mistakes.keep(entry, match, review)
            state.match = state.review = None
        if mistakes.unsolved():
            entry, ply, _ = mistake = mistakes.unsolved()[0]
            game = open_match(app.saves, entry).game
            game.seek(ply)
            app.replace(screens.OwnPuzzle, game.position, game.move_at(ply), mistake)
        else:
            app.replace(screens.Notice, words("puzzles.own"), words("puzzles.no_more"))

    def press(self, button: int) -> None:
        if button == B:
            self.app.close()

    def gauge(self) -> Box:
        return box_of(centred(self.app.canvas.layout.whole, 1))

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, words("puzzles.own"))
        canvas.line(0, words("puzzles.seeking"), centred(canvas.layout.whole, 1))
        canvas.line(-1, "& " + words("on_press.back"))
