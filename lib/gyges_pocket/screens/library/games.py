"""The library: the games in progress and the finished ones, and the rating that they gave."""

from __future__ import annotations

from micropython import const

from gyges_core.board import DRAW, NORTH, SOUTH, GygesError
from gyges_pocket import screens
from gyges_pocket.screens.menu import Item, Menu, Notice, Question
from gyges_pocket.screens.play.resuming import given_up, go_back, is_at_stake, stored
from gyges_pocket.storage import library
from gyges_pocket.storage.match import STUDY, Match
from gyges_pocket.storage.packing import open_match
from gyges_pocket.storage.saves import FINISHED, removal
from gyges_pocket.ui.names import name_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_core.coach.facts import Review
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


_SETTLED = const(10)  # games, before which a rating is only a guess


def _name(match: Match) -> str:
    if match.kind == STUDY:
        return words("games.study")
    return words("games.players", south=name_of(match, SOUTH), north=name_of(match, NORTH))


def _state(match: Match) -> str:
    played, result = match.game.earlier + match.game.ply, match.result
    if result is None:
        return words("games.at_move", n=played // 2 + 1)
    if result == DRAW:
        return words("games.drawn")
    if match.level:
        return words("games.lost_in" if result else "games.won_in", n=(played + 1) // 2)
    return words("games.won_by", name=name_of(match, result))


class Games(Menu):
    def __init__(self, app: App) -> None:
        """Each kind has the latest first."""
        super().__init__(app, words("games.title"), ())
        self.items = [self._item(entry) for entry in app.saves.in_progress() + app.saves.finished()]

    def _item(self, entry: int) -> Item:
        try:
            match = open_match(self.app.saves, entry, moves=False)
            name, state = _name(match), _state(match)
        except GygesError:
            name, state = words("games.damaged"), ""
        return Item(name, lambda: self._choose(entry), state)

    def _choose(self, entry: int) -> None:
        match = stored(self.app, entry)
        if match:
            self.app.open(screens.GameMenu, entry, match)


class GameMenu(Menu):
    def __init__(self, app: App, entry: int, match: Match) -> None:
        self._entry, self._match = entry, match
        cost = words("paused_game.cost") if match.rated and entry < FINISHED else ""
        items = []
        if entry < FINISHED:
            items.append(Item(words("main_menu.continue"), lambda: go_back(app, entry)))
        if match.placed is None:
            items.append(Item(words("card.review"), self._review, cost))
        items.append(Item(words("games.delete"), lambda: app.open(screens.Deletion, entry)))
        super().__init__(app, _name(match), items)
        self.area = self.pages.spaced

    def _review(self) -> None:
        if self._entry < FINISHED:
            library.note_help(self.app.saves, self._match)
        self.app.replace(screens.Reviewing, self._match, self._entry)


class Variation(Menu):
    """What to do from the move that a review is showing. The moves before it can be undone."""

    def __init__(self, app: App, source: Match, review: Review, ply: int) -> None:
        self._source, self._game = source, source.game.copy()
        self._game.seek(ply)
        self._game.resume()
        items = (
            Item(words("study.name"), lambda: app.replace(screens.Study, self._game, review)),
            Item(words("variation.play"), self._play),
        )
        super().__init__(app, words("variation.title"), items)
        self.area = self.pages.spaced

    def _play(self) -> None:
        from gyges_pocket.screens.play.starting import begin

        source, game = self._source, self._game
        if game.ply < game.length:  # playing the next move again drops the rest
            game.push_trusted(game.move_at(game.ply))
            game.undo()
        match = Match(source.opening, source.level, STUDY)
        match.even, match.emblems, match.game = source.even, source.emblems, game
        begin(self.app, match)


class Deletion(Question):
    def __init__(self, app: App, entry: int, *, is_damaged: bool = False) -> None:
        self._entry = entry
        text = "delete.rated" if is_at_stake(app.saves, entry) else "delete.text"
        keys = ("damaged.title", "damaged.text") if is_damaged else ("delete.title", text)
        answers = Item(words("delete.keep"), app.close), Item(words("delete.delete"), self._delete)
        super().__init__(app, words(keys[0]), words(keys[1]), answers)

    def _delete(self) -> None:
        from gyges_pocket.storage.progress import Progress

        saves = self.app.saves
        match = given_up(saves, self._entry)
        saves.journal.put(removal(self._entry) + (Progress(saves).count(match) if match else []))
        self.app.home()


class Rating(Notice):
    def __init__(self, app: App) -> None:
        from gyges_pocket.storage.progress import Progress

        progress = Progress(app.saves)
        self.ratings, self.games = progress.ratings(), progress.rated_games()
        if self.games:
            won, drawn, lost = progress.totals()
            title = "rating.about" if self.games < _SETTLED else "rating.settled"
            text = words("rating.totals", won=won, drawn=drawn, lost=lost)
            super().__init__(app, words(title, rating=self.ratings[-1]), text)
        else:
            super().__init__(app, words("rating.title"), words("rating.none"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.games and canvas.changed("graph", True):
            from gyges_pocket.ui.charts import draw_history

            draw_history(canvas, canvas.pages().history_chart, self.ratings)
