"""The library: the games in progress, and then the finished ones, each the latest first."""

from gyges_core.board import DRAW, SIDE_NAMES, GygesError
from gyges_pocket.screens.begin import enter, stored
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.storage import library
from gyges_pocket.storage.match import FRIENDS_GAME, STUDY
from gyges_pocket.storage.saves import FINISHED
from gyges_pocket.storage.unpacking import open_match
from gyges_pocket.text.names import name_of
from gyges_pocket.ui.layout import SPACED

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match


def _name(match: "Match") -> str:
    if match.kind == STUDY:
        return "Set position"
    return "Friends" if match.kind == FRIENDS_GAME else "v " + name_of(match, 1)


def _state(match: "Match") -> str:
    played, result = match.game.earlier + match.game.ply, match.result
    if result is None:
        return f"at move {played // 2 + 1}"
    word = ("won", "lost", "drawn")[result] if match.level or result == DRAW else SIDE_NAMES[result]
    return f"{word} in {(played + 1) // 2}"


class Games(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Games")
        self.items = [self._item(entry) for entry in app.saves.in_progress() + app.saves.finished()]

    def _item(self, entry: int) -> Item:
        try:
            match = open_match(self.app.saves, entry, moves=False)
            name, state = _name(match), _state(match)
        except GygesError:
            name, state = "Damaged", ""
        return Item(name, self._choose, entry, note=state)

    def _choose(self, entry: int) -> None:
        match = stored(self.app, entry)
        if match:
            self.app.open("library.games.GameMenu", entry, match)


class GameMenu(Menu):
    area = SPACED

    def __init__(self, app: "App", entry: int, match: "Match") -> None:
        self._entry, self._match = entry, match
        self._unrates = match.rated and entry < FINISHED  # a review would
        items = [] if entry >= FINISHED else [Item("Continue", self._resume)]
        if not match.placement:
            items += [
                Item("Review, or play on", self._review, note="unrates" if self._unrates else ""),
                Item("Print the record", app.open, "printout.Printout", match.game),
            ]
        question = ("Delete this game?", "It cannot be brought back.")
        items.append(Item("Delete", app.open, "notice.Deletion", entry, *question))
        super().__init__(app, f"{_name(match)}, {_state(match)}", items)

    def _resume(self) -> None:
        library.save(self.app.saves, self._match)
        enter(self.app, self._match)

    def _review(self) -> None:
        if self._unrates:
            self._match.helped = True
            library.save(self.app.saves, self._match)
        self.app.switch("library.reviewing.Reviewing", self._match, self._entry)
