"""What can be done with the move that a review is showing."""

from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.ui.layout import SPACED

if False:  # for the type checker
    from gyges_pocket.app import App

    from .reviewing import Reviewing


class ReviewOptions(Menu):
    area = SPACED

    def __init__(self, app: "App", reviewing: "Reviewing") -> None:
        self._match, game = reviewing.match, reviewing.game
        game.resume()
        items = []
        if game.ply:
            judgement = "library.judgement.Judgement"
            items.append(Item("Was this move good?", app.replace, judgement, reviewing))
        if game.ply and game.previous().starts():
            items.append(Item("Try it again", app.replace, "library.try_again.TryAgain", reviewing))
        items.append(Item("Play on from here", self._play_on if game.outcome() is None else None))
        super().__init__(app, "Review", items)

    def _play_on(self) -> None:
        """A variation is a game of its own, with the moves so far to undo."""
        source, game = self._match, self._match.game
        match = Match(source.opening, source.level, STUDY)
        match.even, match.game = source.even, game.copy()
        if game.ply < game.length:  # playing the next move again drops the rest
            match.game.push_trusted(game.move_at(game.ply))
            match.game.undo()
        begin(self.app, match)
