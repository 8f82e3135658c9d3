"""The library: the games in progress, and then the finished ones, each the latest first."""

from gyges_core.board import DRAW, SIDE_NAMES, GygesError
from gyges_pocket import screens
from gyges_pocket.storage.library import FRIENDS_GAME, STUDY, is_finished
from gyges_pocket.ui.menu import Item, Menu
from gyges_pocket.ui.notice import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.screen import Screen


def damaged(app: "App", entry: int) -> Question:
    return _dropping(app, entry, "Damaged game", "This game cannot be read.")


def _dropping(app: "App", entry: int, title: str, text: str) -> Question:
    def drop() -> None:
        app.saves.library.drop(entry)
        app.home()

    return Question(app, title, text, "Delete it", drop)


def _name(match: "Match") -> str:
    if match.kind == STUDY:
        return "Set position"
    return "Friends" if match.kind == FRIENDS_GAME else "v " + match.name_of(1)


def _state(match: "Match") -> str:
    played, result = match.game.earlier + match.game.ply, match.result
    if result is None:
        return f"at move {played // 2 + 1}"
    word = ("won", "lost", "drawn")[result] if match.level or result == DRAW else SIDE_NAMES[result]
    return f"{word} in {(played + 1) // 2}"


class Games(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Games", ())
        self.items = [self._item(entry) for entry in app.saves.library.entries()]

    def _item(self, entry: int) -> Item:
        try:
            match = self.app.saves.library.open(entry, moves=False)
            name, state = _name(match), _state(match)
        except GygesError:
            name, state = "Damaged", ""
        return Item(name, lambda: self.app.open(lambda: self._menu(entry)), state)

    def _menu(self, entry: int) -> "Screen":
        try:
            return GameMenu(self.app, entry, self.app.saves.library.open(entry))
        except GygesError:
            return damaged(self.app, entry)


class GameMenu(Menu):
    top = 2

    def __init__(self, app: "App", entry: int, match: "Match") -> None:
        self._entry, self._match = entry, match
        finished = is_finished(entry)
        items = [] if finished else [Item("Continue", self._resume)]
        if not match.placement:
            unrates = match.rated and not finished
            items += [
                Item("Review, or play on", self._review, "unrates" if unrates else ""),
                Item("Print the record", lambda: app.open(self._record)),
            ]
        items.append(Item("Delete", lambda: app.open(self._deleting)))
        super().__init__(app, f"{_name(match)}, {_state(match)}", items)

    def _resume(self) -> None:
        app = self.app
        app.saves.library.save(self._match)
        app.switch(lambda: screens.play.resume(app))

    def _review(self) -> None:
        app, entry = self.app, self._entry
        if self._match.rated and not is_finished(entry):
            self._match.helped = True
            app.saves.library.save(self._match)
        app.switch(lambda: screens.review.Review(app, entry))

    def _record(self) -> "Screen":
        return screens.record.Record(self.app, self._match.game)

    def _deleting(self) -> Question:
        return _dropping(self.app, self._entry, "Delete this game?", "It cannot be brought back.")
