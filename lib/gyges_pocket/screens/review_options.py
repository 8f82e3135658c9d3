"""What can be done with the move that a review is showing."""

from gyges_pocket import screens
from gyges_pocket.device.buttons import A, B
from gyges_pocket.storage.library import STUDY
from gyges_pocket.storage.match import Match
from gyges_pocket.ui.board_screen import BoardScreen
from gyges_pocket.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.coach.verdict import Show
    from gyges_pocket.app import Opener
    from gyges_pocket.ui.screen import Task

    from .review import Review


class ReviewOptions(Menu):
    top = 2

    def __init__(self, review: "Review") -> None:
        self._review, game = review, review.game
        game.resume()
        items = []
        if game.ply:
            items.append(self._item("Was this move good?", lambda: Judgement(review)))
        if game.ply and game.previous().starts():
            items.append(self._item("Try it again", lambda: screens.try_again.TryAgain(review)))
        items.append(Item("Play on from here", self._play_on if game.outcome() is None else None))
        super().__init__(review.app, "Review", items)

    def _item(self, label: str, opener: "Opener") -> Item:
        def go() -> None:
            self.app.close()
            self.app.open(opener)

        return Item(label, go)

    def _play_on(self) -> None:
        """A variation is a game of its own, with the moves so far to undo."""
        source, game = self._review.match, self._review.game
        match = Match(source.opening, source.level, STUDY)
        match.even, match.game = source.even, game.copy()
        if game.ply < game.length:  # playing the next move again drops the rest
            match.game.push_trusted(game.move_at(game.ply))
            match.game.undo()
        screens.begin.begin(self.app, match)


class Judgement(BoardScreen):
    def __init__(self, review: "Review") -> None:
        super().__init__(review.app, review.scene)
        self.head = review.head
        self._shows: list[Show] = []
        self.say("Thinking...", "", "Back")
        self.start(self._judging(review))

    def _judging(self, review: "Review") -> "Task":
        verdict = yield from self.working(review.review.verdict(review.game.ply - 1))
        self._shows = verdict.shows
        self.say(verdict.words, "Why" if verdict.shows else "", "Back")

    def press(self, button: int) -> None:
        app = self.app
        if button == B:
            app.close()
        elif button == A and self._shows:
            app.open(lambda: screens.why.Why(app, self._shows, False))
