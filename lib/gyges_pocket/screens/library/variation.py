"""Plays on from the move that a review is showing."""

from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.menu import Item
from gyges_pocket.screens.notice import Question
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App


class Variation(Question):
    def __init__(self, app: "App", source: Match) -> None:
        text = words("variation.text")
        answers = (
            Item(words("variation.no"), app.close),
            Item(words("variation.yes"), self._play_on, source),
        )
        super().__init__(app, words("variation.title"), text, *answers)

    def _play_on(self, source: Match) -> None:
        """A variation has the moves so far to undo."""
        game, match = source.game, Match(source.opening, source.level, STUDY)
        match.even, match.emblems, match.game = source.even, source.emblems, game.copy()
        if game.ply < game.length:  # playing the next move again drops the rest
            match.game.push_trusted(game.move_at(game.ply))
            match.game.undo()
        begin(self.app, match)
