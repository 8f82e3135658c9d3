"""How new games begin. Each choice is remembered."""

from gyges_core.board import THREE_GOALS
from gyges_core.setups import PRESETS
from gyges_pocket.screens.menu import Menu, Setting
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.match import PRESET
from gyges_pocket.text.names import RULE_NAMES

if False:  # for the type checker
    from gyges_pocket.app import App

_SETUPS = ("Preset", "Random", "Place a whole row", "Place one by one")


class Options(Menu):
    def __init__(self, app: "App", *friends: str) -> None:
        """It is given the names of two `friends`, or none."""
        super().__init__(app, "Options")
        saves, rows = app.saves, [f"{name} {row}" for name, row in PRESETS]
        south, north = [name + "'s row" for name in friends] or ("Your row", "Their row")
        coach = (
            Setting(saves, names.HANDICAP, "Coach", ("Off",) + friends + ("Both",))
            if friends
            else None
        )
        self._choices = ([coach] if coach else []) + [
            Setting(saves, names.RULES, "Rules", RULE_NAMES),
            Setting(saves, names.FIRST, "First to move", friends or ("You", "They")),
            Setting(saves, names.SETUP, "Rows", _SETUPS),
            Setting(saves, names.SOUTH_ROW, south, rows),
            Setting(saves, names.NORTH_ROW, north, rows),
        ]
        self.update()

    def update(self) -> None:
        """Shows only the lines that apply."""
        get = self.app.saves.get
        hidden = 3 if get(names.RULES) & THREE_GOALS else 0 if get(names.SETUP) == PRESET else 2
        self.items = self._choices[: len(self._choices) - hidden]
