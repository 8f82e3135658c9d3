"""Brightness, sound and the coach. A change is saved as it is made."""

from gyges_pocket.device import sound
from gyges_pocket.storage import saves
from gyges_pocket.ui.screen import Choice, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App


class Settings(Menu):
    top = 2

    def __init__(self, app: "App") -> None:
        self.choices = {}
        items: list[Item] = []
        for number, label, names in (
            (saves.BRIGHTNESS, "Brightness", ("High", "Full", "Low", "Medium")),
            (saves.MUTED, "Sound", ("On", "Off")),
            (saves.WARNINGS, "Warn of a loss", ("Off", "On")),
            (saves.KEEP_STILL, "Two players", ("Turn", "Keep still")),
        ):
            self.choices[number] = Choice(label, names, app.saves.get(number))
            items.append(self.choices[number])
        items.append(Item("Self-test", lambda: app.open("self_test")))
        super().__init__(app, "Settings", items)

    def update(self) -> None:
        for number, choice in self.choices.items():
            self.app.saves.set(number, choice.value)
        self.app.apply_settings()
        self.app.sound.play(sound.PUT)


create = Settings
