"""Pieces, brightness, sound and the coach. A change is saved as it is made."""

from gyges_pocket.device import sound
from gyges_pocket.screens.menu import Choice, Item, Menu
from gyges_pocket.screens.play.tutor import RETIRED
from gyges_pocket.storage import saves as names

if False:  # for the type checker
    from gyges_pocket.app import App


class Settings(Menu):
    def __init__(self, app: "App") -> None:
        lines = (
            (names.PIECES, "Pieces", ("Strokes", "Towers")),
            (names.BRIGHTNESS, "Brightness", ("High", "Full", "Low", "Medium")),
            (names.MUTED, "Sound", ("On", "Off")),
            (names.KEEP_STILL, "Friends' board", ("Turns", "Still")),
            (names.WARNINGS, "Warn of a loss", ("Off", "Unrated")),
        )
        self._choices = [
            (key, Choice(label, values, app.saves.get(key))) for key, label, values in lines
        ]
        self._tutor = Choice("Show threats", ("At first", "Off"), self._retired(app))
        items: list[Item] = [choice for _, choice in self._choices]
        items += [self._tutor, Item("Self-test, wiring", app.open, "setup.self_test.SelfTest")]
        super().__init__(app, "Settings", items)

    @staticmethod
    def _retired(app: "App") -> bool:
        return app.saves.get(names.CARE) >= RETIRED

    def update(self) -> None:
        app = self.app
        for setting, choice in self._choices:
            app.saves.set(setting, choice.value)
        if self._tutor.value != self._retired(app):
            app.saves.set(names.CARE, RETIRED * self._tutor.value)
        app.apply_settings()
        app.device.sound.play(sound.PUT)
