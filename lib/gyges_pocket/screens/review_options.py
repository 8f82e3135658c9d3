"""What can be done with the move that a review is showing."""

from gyges_pocket import screens
from gyges_pocket.storage.library import STUDY
from gyges_pocket.storage.match import Match
from gyges_pocket.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import Opener

    from .review import Review


class ReviewOptions(Menu):
    top = 2

    def __init__(self, review: "Review") -> None:
        self._review, game = review, review.game
        game.resume()
        items = []
        if game.ply:
            items.append(
                self._item("Was this move good?", lambda: screens.judgement.Judgement(review))
            )
        if game.ply and game.previous().starts():
            items.append(self._item("Try it again", lambda: screens.try_again.TryAgain(review)))
        items.append(Item("Play on from here", self._play_on if game.outcome() is None else None))
        super().__init__(review.app, "Review", items)

    def _item(self, label: str, opener: "Opener") -> Item:
        return Item(label, lambda: self.app.replace(opener))

    def _play_on(self) -> None:
        """A variation is a game of its own, with the moves so far to undo."""
        source, game = self._review.match, self._review.game
        match = Match(source.opening, source.level, STUDY)
        match.even, match.game = source.even, game.copy()
        if game.ply < game.length:  # playing the next move again drops the rest
            match.game.push_trusted(game.move_at(game.ply))
            match.game.undo()
        screens.begin.begin(self.app, match)
