"""Choosing a game: an opponent on the ladder, or two friends and their terms; and the options."""

from __future__ import annotations

from micropython import const

from gyges_core.board import NORTH, SOUTH, THREE_GOALS
from gyges_core.coach.rating import rating_of
from gyges_core.setups import PRESETS
from gyges_pocket import screens
from gyges_pocket.device.buttons import LEFT, RIGHT
from gyges_pocket.screens.menu import Item, Menu, Setting
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.match import PRESET
from gyges_pocket.storage.progress import LENGTHS, Progress
from gyges_pocket.ui.cards import draw_rung, draw_scoreboard
from gyges_pocket.ui.names import EMBLEM_NAMES, FRIEND, OPPONENTS, RIVAL, RULE_NAMES, friend_name
from gyges_pocket.words import words

from .starting import CLOCKS, begin, new_match, play_against

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


RUNGS = (0, 1, 2, 3, 4, 5, RIVAL)  # the opponent on each
_SETUPS = const(("rows.preset", "rows.random", "rows.in_turn", "rows.alternating"))


class Ladder(Menu):
    """Six opponents to climb, and a rival of the player's own strength."""

    def __init__(self, app: App) -> None:
        progress, chosen = Progress(app.saves), app.state.opponent
        chosen = app.saves.get(names.OPPONENT) if chosen is None else chosen
        self.results = [progress.results(rung) for rung in range(len(RUNGS))]
        self._is_rated = progress.rated_games()  # until then, a strength would mean nothing
        self._play = Item("", self._begin)
        self._options = Item(words("options.title"), lambda: app.open(screens.Options))
        super().__init__(app, "", (self._play, self._options))
        self.area = self.pages.ladder_menu
        self._climb_to(RUNGS.index(chosen) if chosen in RUNGS else 0)

    def _climb_to(self, rung: int) -> None:
        self.rung, self.state.opponent = rung, RUNGS[rung]
        app, opponent = self.app, RUNGS[rung]
        match = new_match(app.saves, opponent, 0)
        rules, (won, lost, _) = match.opening.rules, self.results[rung]
        self._play.label = words("ladder.play", name=words(OPPONENTS[opponent]))
        self._play.note = words("ladder.rated" if match.rated else "ladder.coached")
        self._options.note = words(RULE_NAMES[rules]) if rules else ""
        key = "ladder.your_equal" if opponent == RIVAL else "ladder.strength"
        key = key if self._is_rated or opponent == RIVAL else "ladder.level"
        self._strength = words(key, rating=rating_of(match.level), n=rung + 1)
        self._record = words("ladder.record", won=won, lost=lost) if won or lost else "< >"
        if not app.canvas.fits(self._strength, self._record, self.pages.ladder_note):
            self._record = f"{won}-{lost}"

    def press(self, button: int) -> None:
        if button in (LEFT, RIGHT):
            self.index = 0
            self._climb_to((self.rung + (1 if button == RIGHT else -1)) % len(RUNGS))
        else:
            super().press(button)

    def _begin(self) -> None:
        if self.app.saves.get(names.WELCOMED):
            play_against(self.app, RUNGS[self.rung])
        else:
            self.app.open(screens.Welcome, RUNGS[self.rung])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for rung, (won, _, _) in enumerate(self.results):
            if canvas.changed(("rung", rung), rung == self.rung):
                draw_rung(canvas, self.pages.ladder, rung, chosen=rung == self.rung, beaten=won > 0)
        canvas.line(0, self._strength, self.pages.ladder_note, right=self._record)


class Friends(Menu):
    """Who they are, their score, and the terms of their match. Each is remembered."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "", ())
        self.area = self.pages.friends_menu
        saves, self._progress = app.saves, Progress(app.saves)
        self._players = [
            Setting(
                saves,
                names.SOUTH_EMBLEM + side,
                words("friends.player", number=side + 1),
                [friend_name(side, emblem) for emblem in range(len(EMBLEM_NAMES))],
            )
            for side in (SOUTH, NORTH)
        ]
        lengths = [
            words("friends.first_to" if wins else "friends.no_end", n=wins) for wins in LENGTHS
        ]
        clocks = [
            words(
                "friends.time" if minutes else "friends.no_clock", minutes=minutes, seconds=seconds
            )
            for minutes, seconds in CLOCKS
        ]
        self._length = Setting(saves, names.SERIES_LENGTH, words("friends.match"), lengths)
        self._clock = Setting(saves, names.CLOCK, words("friends.clock"), clocks)
        self.update()

    def update(self) -> None:
        """Shows only the lines that apply."""
        app, progress = self.app, self._progress
        friends = tuple(player.names[player.value] for player in self._players)
        self._score = progress.series() if progress.champion() is None else [0, 0, 0]
        start = words("card.next_game" if any(self._score) else "friends.start")
        items = [Item(start, lambda: self._begin(sum(self._score)))]
        items += self._players + [self._length, self._clock]
        if self._clock.value:
            label, nobody = words.each("friends.less_time", "friends.nobody")
            items.append(Setting(app.saves, names.HALF_TIME, label, (nobody,) + friends))
        items.append(Item(words("options.title"), lambda: app.open(screens.Options, friends)))
        if any(self._score):
            items.append(Item(words("friends.start_again"), lambda: self._begin(0)))
        self.items = items

    def press(self, button: int) -> None:
        super().press(button)
        if self._players[SOUTH].value == self._players[NORTH].value != 0:
            super().press(button)  # past the other's emblem

    def _begin(self, games: int) -> None:
        app = self.app
        match = new_match(app.saves, FRIEND, app.device.entropy(), games)
        begin(app, match, new_series=not games)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        board = [player.value for player in self._players], "{} - {}".format(*self._score)
        if canvas.changed("score", board):
            draw_scoreboard(canvas, self.pages.scoreboard, *board)


class Options(Menu):
    """How new games begin. Each choice is remembered."""

    def __init__(self, app: App, friends: tuple[str, ...] = ()) -> None:
        """It is given the names of two `friends`, or none."""
        super().__init__(app, words("options.title"), ())
        rows = [f"{words('preset.' + name.lower())} {row}" for name, row in PRESETS]
        owners = [words("options.row_of", name=name) for name in friends]
        south, north = owners or words.each("options.your_row", "options.their_row")
        sides = friends or words.each("options.you", "options.they")
        lines = [
            (names.RULES, words("options.rules"), words.each(*RULE_NAMES)),
            (names.FIRST, words("options.first"), sides),
            (names.SETUP, words("options.rows"), words.each(*_SETUPS)),
            (names.SOUTH_ROW, south, rows),
            (names.NORTH_ROW, north, rows),
        ]
        if friends:
            label, off, both = words.each("settings.coach", "coaching.off", "coaching.both")
            lines.insert(0, (names.HANDICAP, label, (off,) + friends + (both,)))
        self._choices = [Setting(app.saves, *line) for line in lines]
        self._choices[-1].arrows = self._choices[-2].arrows = "<{}>"  # the rows are long
        self.update()

    def update(self) -> None:
        """Shows only the lines that apply."""
        get = self.app.saves.get
        hidden = 3 if get(names.RULES) & THREE_GOALS else 0 if get(names.SETUP) == PRESET else 2
        self.items = self._choices[: len(self._choices) - hidden]
