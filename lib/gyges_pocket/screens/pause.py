"""The pause menu."""

from gyges_core.board import PASS, SOUTH
from gyges_pocket.storage.journal import RESIGN, SEEK, split
from gyges_pocket.ui.screen import Item, Menu, Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App

    from .play import Play


class Pause(Menu):
    rows = 6
    top = 2

    def __init__(self, app: "App", play: "Play") -> None:
        self.play = play
        self.match = play.match
        my_turn = play.picker is not None
        undo, redo = self._own_turn(-1), self._own_turn(1)
        items = (
            Item("Resume", app.close),
            Item("Undo", None if undo is None else lambda: self._seek(undo)),
            Item("Redo", None if redo is None else lambda: self._seek(redo)),
            Item("Hint", (lambda: self._coach("hint")) if my_turn else None),
            Item("Show threat", (lambda: self._coach("threat")) if my_turn else None),
            Item("Rules", lambda: app.open("rules")),
            Item("Resign", lambda: app.push(Notice(app, "Resign?", self._loser(), self._resign))),
            Item("New game", lambda: app.open("new_game")),
            Item("Print record", lambda: app.open("record")),
            Item("Settings", lambda: app.open("settings")),
            Item("Title", lambda: app.replace("")),
        )
        super().__init__(app, f"Paused at move {self.match.game.ply // 2 + 1}", items)

    def _own_turn(self, step: int) -> "int | None":
        """The nearest ply, back or on, at which a player had a choice to make."""
        game = self.match.game
        ply = game.ply + step
        while 0 <= ply < game.length:
            side = (game.start.turn + ply) % 2
            if not self.match.is_opponent(side) and game.move_at(ply) != PASS:
                return ply
            ply += step
        return ply if ply == game.length else None

    def _seek(self, ply: int) -> None:
        self.app.saves.play(SEEK, split(ply))
        self.app.close()
        self.play.next_turn()

    def _coach(self, name: str) -> None:
        self.app.close()
        self.app.open(name, self.play)

    def _side(self) -> int:
        return SOUTH if self.match.level else self.match.game.position.turn

    def _loser(self) -> str:
        return f"|{self.match.name_of(1 - self._side())} will win this game."

    def _resign(self) -> None:
        self.app.saves.play(RESIGN, bytes((self._side(),)))
        self.app.replace("result")
