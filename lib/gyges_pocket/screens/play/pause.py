"""The pause menu. It opens on the middle of nine, so that each beside it is two presses away."""

from gyges_core.board import PASS, SOUTH
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP
from gyges_pocket.screens.menu import Choice, Item, Menu
from gyges_pocket.storage import library
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.text.names import name_of
from gyges_pocket.ui import layout

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas

    from .playing import Play

_HELPS = (1, 3, 5)  # the places of the hint, undo and the threat
_ABOUT = (
    "The rules in brief",
    "The coach, step by step",
    "Pieces, sound, warnings",
    "Take back your move",
    "See the last move again",
    "How they could score",
    "Play the undone move",
    "Resign, draw, new, print",
    "The game is saved",
)


class Pause(Menu):
    def __init__(self, app: "App", play: "Play") -> None:
        self.play, game = play, play.match.game
        back, on = self._choice_from(game.ply, -1), self._choice_from(game.ply, 1)
        over = game.outcome() is not None
        choosing = (
            not (over or play.match.is_opponent(game.position.turn)) and game.position.starts()
        )
        items = (
            Item("Rules", app.open, "learn.rules.Rules"),
            Item("Hint", self._hint if choosing else None),
            Item("Settings", app.open, "setup.settings.Settings"),
            Item("Undo", self._seek if back >= 0 else None, back),
            Item("Replay", self._replay if game.ply else None),
            Item("Threat", self._threat if choosing else None),
            Item("Redo", self._seek if on <= game.length else None, on),
            Item("More", app.open, "play.pause.GameOptions", play),
            Item("Title", app.home),
        )
        rated = ", rated" if play.match.rated else ""
        super().__init__(app, f"Move {(game.earlier + game.ply) // 2 + 1}{rated}", items)
        self.index = 4

    def press(self, button: int) -> None:
        row, column = divmod(self.index, 3)
        if button in (UP, DOWN):
            self.index = min(2, max(0, row + (1 if button == DOWN else -1))) * 3 + column
        elif button in (LEFT, RIGHT):
            self.index = row * 3 + min(2, max(0, column + (1 if button == RIGHT else -1)))
        else:
            super().press(button)

    def place(self, index: int) -> "layout.Area":
        return layout.cell(layout.SPACED, index, 3)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        unrates = self.play.match.rated and self.index in _HELPS
        canvas.line(-2, "This unrates the game" if unrates else _ABOUT[self.index])
        canvas.line(-1, "& Back to the game")

    def _hint(self) -> None:
        library.note_help(self.app.saves, self.play.match)
        self.app.switch("play.advice.Hint", self.play.match, self.play.flipped)

    def _threat(self) -> None:
        library.note_help(self.app.saves, self.play.match)
        self.app.replace("play.danger.Threat", self.play)

    def _replay(self) -> None:
        self.play.replay = True
        self.app.close()

    def _choice_from(self, ply: int, step: int) -> int:
        """The nearest ply, back or on, at which a player had a choice to make."""
        match, game = self.play.match, self.play.match.game
        ply += step
        while 0 <= ply < game.length:
            if not match.is_opponent((game.start.turn + ply) % 2) and game.move_at(ply) != PASS:
                break
            ply += step
        return ply

    def _seek(self, ply: int) -> None:
        play = self.play
        play.match.game.seek(ply)
        play.match.helped, play.hinted = True, ()
        library.save(self.app.saves, play.match)
        self.app.close()


class GameOptions(Menu):
    """The rest of the pause menu: ending a game early, and what is seldom wanted."""

    area = layout.SPACED

    def __init__(self, app: "App", play: "Play") -> None:
        self.play, match, game = play, play.match, play.match.game
        side = SOUTH if match.level else game.position.turn
        self._warned = Choice("Warn of a loss", ("Nobody", "South", "North", "Both"), match.warned)
        items = [
            Item("Print the record", app.open, "printout.Printout", game),
            Item("New game", app.open, "play.new_game.NewGame"),
        ]
        if game.outcome() is None:
            loss = f"{name_of(match, 1 - side)} will win this game."
            items.append(Item("Resign", self._ask, "Resign", loss, lambda: game.resign(side)))
            if not match.level:
                label = "Agree a draw"
                items.append(Item(label, self._ask, label, "Both must agree.", game.agree_draw))
        if match.kind == FRIENDS_GAME:
            items.append(self._warned)
        super().__init__(app, "More", items)

    def _ask(self, label: str, text: str, end: "Callable[[], None]") -> None:
        def confirmed() -> None:
            end()
            self.play.scene.cursor = -1
            library.save(self.app.saves, self.play.match)
            while self.app.screens[-1] is not self.play:
                self.app.close()

        self.app.open("notice.Question", label + "?", text, label, confirmed)

    def update(self) -> None:
        self.play.match.warned = self._warned.value
        library.save(self.app.saves, self.play.match)
