"""The rest of the pause menu: ending a game early, and what is seldom wanted."""

from gyges_core.board import SOUTH
from gyges_pocket import screens
from gyges_pocket.storage.library import FRIENDS_GAME
from gyges_pocket.ui.menu import Choice, Item, Menu
from gyges_pocket.ui.notice import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .play import Play


class GameOptions(Menu):
    top = 2

    def __init__(self, play: "Play") -> None:
        app, match, game = play.app, play.match, play.match.game
        self.play = play
        side = SOUTH if match.level else game.position.turn
        self._warned = Choice("Warn of a loss", ("Nobody", "South", "North", "Both"), match.warned)
        items = [
            Item("Print the record", lambda: app.open(lambda: screens.record.Record(app, game))),
            Item("New game", lambda: app.open(lambda: screens.new_game.NewGame(app))),
        ]
        if game.outcome() is None:
            loss = f"{match.name_of(1 - side)} will win this game."
            items.append(self._ending("Resign", loss, lambda: game.resign(side)))
            if not match.level:
                items.append(self._ending("Agree a draw", "Both must agree.", game.agree_draw))
        if match.kind == FRIENDS_GAME:
            items.append(self._warned)
        super().__init__(app, "More", items)

    def _ending(self, label: str, text: str, end: "Callable[[], None]") -> Item:
        def confirmed() -> None:
            end()
            self.play.save()
            while self.app.screens[-1] is not self.play:
                self.app.close()
            self.play.take_up()

        def question() -> Question:
            return Question(self.app, label + "?", text, label, confirmed)

        return Item(label, lambda: self.app.open(question))

    def update(self) -> None:
        if self._warned.value != self.play.match.warned:
            self.play.match.warned = self._warned.value
            self.play.save()
