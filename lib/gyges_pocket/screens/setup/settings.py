"""The coach, sound and the picture. A change is saved as it is made."""

from gyges_core.board import NORTH, SOUTH
from gyges_pocket.device import sound
from gyges_pocket.screens.menu import Choice, Item, Menu, Setting
from gyges_pocket.storage import library
from gyges_pocket.storage import saves as names
from gyges_pocket.storage.coaching import coach_setting, set_coach
from gyges_pocket.storage.match import FRIENDS_GAME
from gyges_pocket.text.names import name_of
from gyges_pocket.ui.layout import SETTINGS_MENU

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.storage.match import Match
    from gyges_pocket.ui.canvas import Canvas

_ABOUT_THE_COACH = (
    "It speaks only when asked",
    "It helps in your first games",
    "It stops slips; no rating",
)


class Settings(Menu):
    area = SETTINGS_MENU

    def __init__(self, app: "App", match: "Match | None" = None) -> None:
        """Within a `match` between friends, the coach is theirs."""
        saves = app.saves
        self.friends = match if match and match.kind == FRIENDS_GAME else None
        if self.friends:
            sides = [name_of(self.friends, side) for side in (SOUTH, NORTH)]
            self.coach = Choice("Coach", ["Off"] + sides + ["Both"], self.friends.warned)
        else:
            self.coach = Choice("Coach", ("Off", "At first", "Always"), coach_setting(saves))
        self._brightness = Choice(
            "Brightness", ("Low", "Medium", "High", "Full"), saves.brightness()
        )
        items = (
            self.coach,
            Setting(saves, names.MUTED, "Sound", ("On", "Off")),
            self._brightness,
            Setting(saves, names.PIECES, "Pieces", ("Strokes", "Towers")),
            Setting(saves, names.KEEP_STILL, "Friends' board", ("Turns", "Stays")),
            Item("Self-test, wiring", app.open, "setup.self_test.SelfTest"),
        )
        super().__init__(app, "Settings", items)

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
        about = not (self.index or self.friends)
        canvas.line(-1, "", right=_ABOUT_THE_COACH[self.coach.value] if about else "")
