"""The choices before a game. They are remembered for the next one."""

from gyges_core.board import THREE_GOALS
from gyges_core.setups import PRESETS
from gyges_pocket.screens.begin import begin
from gyges_pocket.screens.menu import Choice, Item, Menu
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.match import PRESET
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.layout import WELCOME_MENU, WHOLE

from . import starting

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas


class NewGame(Menu):
    area = WHOLE

    def __init__(self, app: "App") -> None:
        super().__init__(app, "")
        rows = [f"{name} {row}" for name, row in PRESETS]
        clocks = [f"{each[0]} min + {each[1]} s" if each[0] else "None" for each in starting.CLOCKS]
        self._choices = {
            setting: Choice(label, values, app.saves.get(setting))
            for setting, label, values in (
                (names.OPPONENT, "Against", starting.OPPONENTS),
                (names.CLOCK, "Clock", clocks),
                (names.HANDICAP, "Warn of a loss", starting.WARNED),
                (names.RULES, "Rules", starting.RULE_NAMES),
                (names.SETUP, "Set-up", ("Preset", "Random", "In turn", "Alternating")),
                (names.SOUTH_ROW, "South", rows),
                (names.NORTH_ROW, "North", rows),
                (names.FIRST, "First", ("South", "North")),
            )
        }
        south, north, draws = Progress(app.saves).series()
        self._has_series = bool(south or north or draws)
        self._series = Choice("Series", (f"Go on, {south}-{north}", "A new one"), 0)
        self._start = Item("Start", self._begin)
        self.update()

    def _chosen(self, setting: int) -> int:
        return self._choices[setting].value

    def update(self) -> None:
        """Shows only the lines that apply."""
        opponent, saves = self._chosen(names.OPPONENT), self.app.saves
        friends = opponent == starting.FRIEND
        shown = [names.OPPONENT] + ([names.CLOCK, names.HANDICAP] if friends else [])
        shown += [names.FIRST, names.RULES]
        if not self._chosen(names.RULES) & THREE_GOALS:
            shown.append(names.SETUP)
            if self._chosen(names.SETUP) == PRESET:
                shown += [names.SOUTH_ROW, names.NORTH_ROW]
        items = [self._start] + [self._choices[setting] for setting in shown]
        if friends and self._has_series:
            items.insert(2, self._series)
        self.items = items
        self._choices[names.FIRST].names = ("South", "North") if friends else ("You", "Opponent")
        level = starting.level_of(saves, opponent)
        given = starting.help_given(saves, level, opponent == starting.EVEN)
        self._start.note = "" if friends else "unrated: " + given if given else "rated"

    def _begin(self) -> None:
        app = self.app
        begin(app, starting.new_match(app.saves, self._chosen, app.device.entropy()), self._keep)

    def _keep(self) -> None:
        for setting, choice in self._choices.items():
            self.app.saves.set(setting, choice.value)
        if self._series in self.items and self._series.value:
            Progress(self.app.saves).new_series()


class Welcome(Menu):
    """Offers the lessons before the very first game."""

    area = WELCOME_MENU

    def __init__(self, app: "App") -> None:
        items = (
            Item("Play now", self._go, "play.new_game.NewGame"),
            Item("Learn first", self._go, "learn.lessons.Lessons"),
        )
        super().__init__(app, "New to Gygès?", items)

    def _go(self, name: str) -> None:
        self.app.saves.set(names.WELCOMED, 1)
        self.app.switch(name)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.line(2, "Short lessons teach the")
        canvas.line(3, "whole game, by playing.")
