"""The pause menu, which has only what applies now; and the ways out of a game."""

from __future__ import annotations

from gyges_core.board import PASS, SOUTH
from gyges_pocket import screens
from gyges_pocket.screens.menu import Item, Menu, Question
from gyges_pocket.storage import library
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import State
    from gyges_pocket.storage.match import Match


class Pause(Menu):
    def __init__(self, app: App, match: Match, paused: State, *, offers_undo: bool = False) -> None:
        """`paused` is the game's state. If the coach `offers_undo`, that line is lit."""
        self.match, self.paused, game = match, paused, match.game
        back, on = self._choice_from(game.ply, -1), self._choice_from(game.ply, 1)
        side = game.position.turn
        # Between friends a hint is the coach's, and would stop their clock.
        allowed = match.kind != FRIENDS_GAME or match.warned >> side & 1 and not match.minutes
        choosing = not match.is_opponent(side) and game.position.starts()
        cost = words("paused_game.cost") if match.rated else ""
        undo = Item(words("paused_game.undo"), lambda: self._seek(back), cost)
        lines = (
            (Item(words("paused_game.resume"), app.close), True),
            (Item(words("puzzle_help.hint"), self._hint, cost), allowed and choosing),
            (undo, back >= 0),
            (Item(words("paused_game.redo"), lambda: self._seek(on)), on <= game.length),
            (Item(words("paused_game.replay"), self._replay), game.ply),
            (Item(words("rules.title"), lambda: app.open(screens.Rules)), True),
            (Item(words("settings.title"), lambda: app.open(screens.Settings, match)), True),
            (Item(words("leaving.title" if game.ply else "any_menu.leave"), self._leave), True),
        )
        items = [item for item, wanted in lines if wanted]
        title = words("paused_game.move", n=(game.earlier + game.ply) // 2 + 1)
        lit = items.index(undo) if offers_undo and undo in items else 0
        super().__init__(app, title, items, lit=lit)

    def _hint(self) -> None:
        library.note_help(self.app.saves, self.match)
        self.app.replace(screens.Hint, self.match, self.paused)

    def _replay(self) -> None:
        self.paused.replay = True
        self.app.close()

    def _choice_from(self, ply: int, step: int) -> int:
        """The nearest ply, back or on, at which a player had a choice to make."""
        match, game = self.match, self.match.game
        ply += step
        while 0 <= ply < game.length:
            if match.is_players(ply) and game.move_at(ply) != PASS:
                break
            ply += step
        return ply

    def _seek(self, ply: int) -> None:
        library.note_help(self.app.saves, self.match)
        self.match.game.seek(ply)
        library.save(self.app.saves, self.match)
        self.app.switch(screens.Play, self.match)

    def _leave(self) -> None:
        if self.match.game.ply:
            self.app.open(screens.Leaving, self.match)
        else:
            self.app.home()


class Leaving(Question):
    def __init__(self, app: App, match: Match) -> None:
        self.match = match
        self._side = side = SOUTH if match.level else match.game.position.turn
        key = "leaving.resign" if match.level else "leaving.resigns"
        answers = [
            Item(words("any_menu.leave"), app.home),
            Item(words(key, name=name_of(match, side)), self._resign),
        ]
        if not match.level:
            answers.append(Item(words("leaving.draw"), self._agree_draw))
        super().__init__(app, words("leaving.title"), words("leaving.text"), answers)

    def _resign(self) -> None:
        self.match.game.resign(self._side)
        self._end()

    def _agree_draw(self) -> None:
        self.match.game.agree_draw()
        self._end()

    def _end(self) -> None:
        library.save(self.app.saves, self.match)
        self.app.switch(screens.Ending, self.match)
