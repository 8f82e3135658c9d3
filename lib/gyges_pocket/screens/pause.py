"""The pause menu. It opens on the middle of nine, so that each beside it is two presses away."""

from gyges_core.board import PASS
from gyges_pocket import screens
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP
from gyges_pocket.playing.phases import CHOOSING, THINKING
from gyges_pocket.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas

    from .play import Play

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
        self.play = play
        game, choosing = play.match.game, play.phase == CHOOSING
        items = (
            Item("Rules", lambda: app.open(lambda: screens.rules.Rules(app))),
            Item("Hint", self._hint if choosing else None),
            Item("Settings", lambda: app.open(lambda: screens.settings.Settings(app))),
            Item("Undo", self._seeker(-1)),
            Item("Replay", self._replay if game.ply and play.phase != THINKING else None),
            Item("Threat", self._threat if choosing else None),
            Item("Redo", self._seeker(1)),
            Item("More", lambda: app.open(lambda: screens.game_options.GameOptions(play))),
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

    def box(self, index: int) -> "tuple[int, int, int]":
        return 2 + index // 3, index % 3 * 43, 42

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        unrates = self.play.match.rated and self.index in _HELPS
        canvas.line(6, "This unrates the game" if unrates else _ABOUT[self.index])
        canvas.line(7, "& Back to the game")

    def _hint(self) -> None:
        """It takes the place of the game's screen, since it needs the memory."""
        app, match, flipped = self.app, self.play.match, self.play.flipped
        self.play.accept_help()
        app.switch(lambda: screens.hint.Hint(app, match, flipped))

    def _threat(self) -> None:
        self.play.accept_help()
        self.app.replace(lambda: screens.why.Threat(self.play))

    def _replay(self) -> None:
        self.app.close()
        self.play.take_up(replay=True)

    def _seeker(self, step: int) -> "Callable[[], None] | None":
        """Goes to the nearest ply, back or on, at which a player had a choice to make."""
        play = self.play
        match, game = play.match, play.match.game
        ply = game.ply + step
        while 0 <= ply < game.length:
            side = (game.start.turn + ply) % 2
            if not match.is_opponent(side) and game.move_at(ply) != PASS:
                break
            ply += step

        def seek() -> None:
            game.seek(ply)
            match.helped = True
            play.save()
            self.app.close()
            play.take_up()

        return seek if 0 <= ply <= game.length else None
