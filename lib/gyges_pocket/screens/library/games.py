"""The library: the games in progress, and then the finished ones, each the latest first."""

from gyges_core.board import DRAW, NORTH, SOUTH, GygesError
from gyges_pocket.screens.begin import go_back
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.screens.resuming import stored
from gyges_pocket.storage import library
from gyges_pocket.storage.match import STUDY
from gyges_pocket.storage.saves import FINISHED
from gyges_pocket.storage.unpacking import open_match
from gyges_pocket.ui.names import name_of
from gyges_pocket.ui.page import PageLayout
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match


def _name(match: "Match") -> str:
    if match.kind == STUDY:
        return words("games.study")
    return words("games.players", south=name_of(match, SOUTH), north=name_of(match, NORTH))


def _state(match: "Match") -> str:
    played, result = match.game.earlier + match.game.ply, match.result
    if result is None:
        return words("games.at_move", n=played // 2 + 1)
    if match.level or result == DRAW:
        return words(
            ("games.won_in", "games.lost_in", "games.drawn_in")[result], n=(played + 1) // 2
        )
    return words("games.won_by", name=name_of(match, result))


class Games(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, words("games.title"))
        self.items = [self._item(entry) for entry in app.saves.in_progress() + app.saves.finished()]

    def _item(self, entry: int) -> Item:
        try:
            match = open_match(self.app.saves, entry, moves=False)
            name, state = _name(match), _state(match)
        except GygesError:
            name, state = words("games.damaged"), ""
        return Item(name, self._choose, entry, note=state)

    def _choose(self, entry: int) -> None:
        match = stored(self.app, entry)
        if match:
            self.app.open("library.games.GameMenu", entry, match)


class GameMenu(Menu):
    def __init__(self, app: "App", entry: int, match: "Match") -> None:
        self._entry, self._match = entry, match
        cost = words("paused_game.cost") if match.rated and entry < FINISHED else ""
        items = (
            [] if entry >= FINISHED else [Item(words("main_menu.continue"), go_back, app, entry)]
        )
        if not match.placement:
            items += [
                Item(words("card.review"), self._review, note=cost),
                Item(words("games.print"), app.open, "printout.Printout", match.game),
            ]
        arguments = "notice.Deletion", entry, "delete.title", "delete.text"
        items.append(Item(words("games.delete"), app.open, *arguments))
        super().__init__(app, _name(match), items, PageLayout(app.canvas.layout).spaced)

    def _review(self) -> None:
        if self._entry < FINISHED:
            library.note_help(self.app.saves, self._match)
        self.app.switch("library.reviewing.Reviewing", self._match, self._entry)
