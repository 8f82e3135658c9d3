"""Two friends: who they are, their score, and the terms of their match. Each is remembered."""

from gyges_core.board import NORTH, SOUTH
from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.menu import Item, Menu, Setting
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.progress import LENGTHS, Progress
from gyges_pocket.text.names import EMBLEM_NAMES, FRIEND, friend_name
from gyges_pocket.ui.faces import draw_scoreboard
from gyges_pocket.ui.layout import SPACED

from .starting import CLOCKS, new_match

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class Friends(Menu):
    area = SPACED

    def __init__(self, app: "App") -> None:
        super().__init__(app, "")
        saves, self._progress = app.saves, Progress(app.saves)
        self._players = [
            Setting(
                saves,
                names.SOUTH_EMBLEM + side,
                f"Player {side + 1}",
                [friend_name(side, emblem) for emblem in range(len(EMBLEM_NAMES))],
            )
            for side in (SOUTH, NORTH)
        ]
        lengths = [f"First to {wins}" if wins else "Just keep score" for wins in LENGTHS]
        clocks = [f"{each[0]} min + {each[1]} s" if each[0] else "None" for each in CLOCKS]
        self._length = Setting(saves, names.SERIES_LENGTH, "Match", lengths)
        self._clock = Setting(saves, names.CLOCK, "Clock", clocks)
        self.update()

    def update(self) -> None:
        """Shows only the lines that apply."""
        app, progress = self.app, self._progress
        friends = tuple(player.names[player.value] for player in self._players)
        self._score = progress.series() if progress.champion() is None else [0, 0, 0]
        items = [Item("Next game" if any(self._score) else "Start", self._begin, self._score)]
        items += self._players + [self._length, self._clock]
        if self._clock.value:
            items.append(
                Setting(app.saves, names.HALF_TIME, "Less time for", ("Nobody",) + friends)
            )
        items.append(Item("Options", app.open, "play.options.Options", *friends))
        if any(self._score):
            items.append(Item("Start again at 0-0", self._begin, [0, 0, 0]))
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
