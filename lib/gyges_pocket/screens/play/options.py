"""How new games begin. Each choice is remembered."""

from gyges_core.board import THREE_GOALS
from gyges_core.setups import PRESETS
from gyges_pocket.screens.menu import Menu, Setting
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.match import PRESET
from gyges_pocket.ui.names import RULE_NAMES
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App

_SETUPS = ("rows.preset", "rows.random", "rows.in_turn", "rows.alternating")


class Options(Menu):
    def __init__(self, app: "App", *friends: str) -> None:
        """It is given the names of two `friends`, or none."""
        super().__init__(app, words("options.title"))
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
