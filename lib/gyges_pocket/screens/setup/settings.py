"""The coach, sound and the picture. A change is saved as it is made."""

from gyges_core.board import NORTH, SOUTH
from gyges_pocket.device import sound
from gyges_pocket.screens.menu import Choice, Item, Menu, Setting
from gyges_pocket.storage import library
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.coaching import coach_setting, set_coach
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.ui.names import name_of
from gyges_pocket.ui.page import PageLayout
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas

_COACHING = ("coaching.off", "coaching.at_first", "coaching.always")
_BRIGHTNESSES = ("brightness.low", "brightness.medium", "brightness.high", "brightness.full")


class Settings(Menu):
    def __init__(self, app: "App", match: "Match | None" = None) -> None:
        """Within a `match` between friends, the coach is theirs."""
        saves = app.saves
        self.friends = match if match and match.kind == FRIENDS_GAME else None
        if self.friends:
            sides = [name_of(self.friends, side) for side in (SOUTH, NORTH)]
            ways, way = (
                [words("coaching.off")] + sides + [words("coaching.both")],
                self.friends.warned,
            )
        else:
            ways, way = words.each(*_COACHING), coach_setting(saves)
        self.coach = Choice(words("settings.coach"), ways, way)
        self._brightness = Choice(
            words("settings.brightness"), words.each(*_BRIGHTNESSES), saves.brightness()
        )

        def setting(number: int, label: str, *values: str) -> Setting:
            return Setting(saves, number, words(label), words.each(*values))

        items = [
            self.coach,
            setting(names.MUTED, "settings.sound", "sound.is_on", "sound.is_off"),
            self._brightness,
            setting(names.PIECES, "settings.pieces", "pieces.strokes", "pieces.towers"),
            setting(names.KEEP_STILL, "settings.board", "board.turns", "board.stays"),
            Item(words("settings.self_test"), app.open, "setup.self_test.SelfTest"),
        ]
        if app.device.display.in_colour:  # where the pieces have real rings
            del items[3]
        super().__init__(app, words("settings.title"), items, PageLayout(app.canvas.layout).page)

    def update(self) -> None:
        app, coach = self.app, self.coach.value
        if self.friends and self.friends.warned != coach:
            self.friends.warned = coach
            app.saves.set(names.HANDICAP, coach)
            library.save(app.saves, self.friends)
        elif not self.friends and coach != coach_setting(app.saves):
            set_coach(app.saves, coach)
        app.saves.set_brightness(self._brightness.value)
        app.apply_settings()
        app.device.sound.play(sound.PUT)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        shown = not (self.index or self.friends)
        canvas.line(-1, "", right=words(_COACHING[self.coach.value] + ".about") if shown else "")
