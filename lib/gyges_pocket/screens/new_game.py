"""The choices before a game. They are remembered for the next one."""

from gyges_core.board import THREE_GOALS
from gyges_core.chance import Chance
from gyges_core.position import Position
from gyges_core.setups import PRESETS, opening, random_row, three_goals_opening
from gyges_pocket.storage import saves
from gyges_pocket.storage.match import (
    ALTERNATING,
    IN_TURN,
    OPPONENT_NAMES,
    READY,
    RULE_NAMES,
    game_payload,
    level_of,
)
from gyges_pocket.ui.screen import Choice, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App

_PRESET, _RANDOM, _IN_TURN, _ALTERNATING = range(4)


class NewGame(Menu):
    top = 0
    rows = 8

    def __init__(self, app: "App") -> None:
        rows = [f"{name} {row}" for name, row in PRESETS]
        self.choices = {}
        items = [Item("Start", self._begin, "(ends saved game)" if app.saves.unfinished else "")]
        for number, label, names in (
            (saves.OPPONENT, "Against", OPPONENT_NAMES),
            (saves.RULES, "Rules", RULE_NAMES),
            (saves.SETUP, "Set-up", ("Preset", "Random", "In turn", "Alternating")),
            (saves.SOUTH_ROW, "South", rows),
            (saves.NORTH_ROW, "North", rows),
            (saves.FIRST, "First", ("South", "North")),
            (saves.KEEP_STILL, "Board", ("Turns round", "Stays still")),
        ):
            self.choices[number] = Choice(label, names, app.saves.get(number))
            items.append(self.choices[number])
        super().__init__(app, "", items)
        self.update()

    def update(self) -> None:
        choices = self.choices
        alone = level_of(choices[saves.OPPONENT].value)
        sets_up = not choices[saves.RULES].value & THREE_GOALS
        choices[saves.SETUP].applies = sets_up
        for row in (saves.SOUTH_ROW, saves.NORTH_ROW):
            choices[row].applies = sets_up and choices[saves.SETUP].value == _PRESET
        choices[saves.FIRST].names = ("You (South)", "Opponent") if alone else ("South", "North")
        choices[saves.KEEP_STILL].applies = not alone

    def _begin(self) -> None:
        app = self.app
        chosen = {number: choice.value for number, choice in self.choices.items()}
        rules, first, setup = chosen[saves.RULES], chosen[saves.FIRST], chosen[saves.SETUP]
        placing = READY
        if rules & THREE_GOALS:
            start = three_goals_opening(first, rules)
        elif setup == _PRESET:
            south, north = PRESETS[chosen[saves.SOUTH_ROW]], PRESETS[chosen[saves.NORTH_ROW]]
            start = opening(south[1], north[1], first, rules)
        elif setup == _RANDOM:
            chance = Chance(app.hardware.entropy())
            start = opening(random_row(chance), random_row(chance), first, rules)
        else:
            start = Position(bytes(36), first, rules)
            placing = IN_TURN if setup == _IN_TURN else ALTERNATING
        app.saves.begin(game_payload(start, level_of(chosen[saves.OPPONENT]), placing))
        for number, value in chosen.items():
            app.saves.set(number, value)
        app.replace("placing" if placing else "play")


create = NewGame
