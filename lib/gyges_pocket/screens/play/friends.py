"""Two friends: who they are, their score, and the terms of their match. Each is remembered."""

from gyges_core.board import NORTH, SOUTH
from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.menu import Item, Menu, Setting
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.progress import LENGTHS, Progress
from gyges_pocket.ui.faces import draw_scoreboard
from gyges_pocket.ui.names import EMBLEM_NAMES, FRIEND, friend_name
from gyges_pocket.ui.page import PageLayout
from gyges_pocket.words import words

from .starting import CLOCKS, new_match

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Friends(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "", (), PageLayout(app.canvas.layout).friends_menu)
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
        items = [Item(start, self._begin, self._score)]
        items += self._players + [self._length, self._clock]
        if self._clock.value:
            label, nobody = words.each("friends.less_time", "friends.nobody")
            items.append(Setting(app.saves, names.HALF_TIME, label, (nobody,) + friends))
        items.append(Item(words("options.title"), app.open, "play.options.Options", *friends))
        if any(self._score):
            items.append(Item(words("friends.start_again"), self._begin, [0, 0, 0]))
        self.items = items

    def press(self, button: int) -> None:
        super().press(button)
        if self._players[SOUTH].value == self._players[NORTH].value != 0:
            super().press(button)  # past the other's emblem

    def _begin(self, score: "list[int]") -> None:
        app = self.app
        match = new_match(app.saves, FRIEND, app.device.entropy(), sum(score))
        begin(app, match, None if any(score) else self._progress.new_series)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        board = [player.value for player in self._players], "{} - {}".format(*self._score)
        if canvas.changed("score", board):
            draw_scoreboard(canvas, *board)
