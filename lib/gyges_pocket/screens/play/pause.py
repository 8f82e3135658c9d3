"""The pause menu, which has only what applies now; and the ways out of a game."""

from gyges_core.board import PASS, SOUTH
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.storage import library
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_pocket.app import App

    from .playing import Play


class Pause(Menu):
    def __init__(self, app: "App", play: "Play") -> None:
        self.play, match, game = play, play.match, play.match.game
        back, on = self._choice_from(game.ply, -1), self._choice_from(game.ply, 1)
        side = game.position.turn
        # Between friends a hint is the coach's, and would stop their clock.
        allowed = match.kind != FRIENDS_GAME or match.warned >> side & 1 and not match.minutes
        choosing = not match.is_opponent(side) and game.position.starts()
        cost = words("paused_game.cost") if match.rated else ""
        undo = Item(words("paused_game.undo"), self._seek, back, note=cost)
        lines = (
            (Item(words("paused_game.resume"), app.close), True),
            (Item(words("puzzle_help.hint"), self._hint, note=cost), allowed and choosing),
            (undo, back >= 0),
            (Item(words("paused_game.redo"), self._seek, on), on <= game.length),
            (Item(words("paused_game.replay"), self._replay), game.ply),
            (Item(words("rules.title"), app.open, "learn.rules.Rules"), True),
            (Item(words("settings.title"), app.open, "setup.settings.Settings", match), True),
            (Item(words("leaving.title" if game.ply else "any_menu.leave"), self._leave), True),
        )
        items = [item for item, wanted in lines if wanted]
        super().__init__(
            app, words("paused_game.move", n=(game.earlier + game.ply) // 2 + 1), items
        )
        if play.way_out == "on_press.undo" and undo in items:  # the coach has offered it
            self.index = items.index(undo)

    def _hint(self) -> None:
        library.note_help(self.app.saves, self.play.match)
        self.app.switch("play.advice.Hint", self.play.match)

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
        saves, play = self.app.saves, self.play
        library.note_help(saves, play.match)
        play.match.game.seek(ply)
        play.hinted = play.threat = ()
        library.save(saves, play.match)
        self.app.close()

    def _leave(self) -> None:
        app, match, game = self.app, self.play.match, self.play.match.game
        if not game.ply:
            app.home()
            return
        side = SOUTH if match.level else game.position.turn
        resign = words(
            "leaving.resign" if match.level else "leaving.resigns", name=name_of(match, side)
        )
        answers = [
            Item(words("any_menu.leave"), app.home),
            Item(resign, self._end, lambda: game.resign(side)),
        ]
        if not match.level:
            answers.append(Item(words("leaving.draw"), self._end, game.agree_draw))
        app.open("notice.Question", words("leaving.title"), words("leaving.text"), *answers)

    def _end(self, ending: "Callable[[], None]") -> None:
        ending()
        self.play.scene.cursor = -1
        library.save(self.app.saves, self.play.match)
        self.app.close()
        self.app.close()
