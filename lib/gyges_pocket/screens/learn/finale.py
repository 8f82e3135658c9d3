"""After the last lesson."""

from gyges_pocket.device import sound
from gyges_pocket.screens.card import Card
from gyges_pocket.screens.menu import Item
from gyges_pocket.screens.play.starting import play_against
from gyges_pocket.ui.faces import TROPHY

if False:  # for the type checker
    from gyges_pocket.app import App


class Finale(Card):
    def __init__(self, app: "App", skipped: int) -> None:
        items = (
            Item("Play Child", play_against, app, 0),
            Item("Try a puzzle", app.switch, "learn.puzzles.Puzzles"),
            Item("Main menu", app.home),
        )
        text = "That was the last lesson." if skipped else "You know all of Gygès."
        super().__init__(app, "Well done!", TROPHY, items, text + "|Now for a real game.", True)
        app.device.sound.play(sound.WINNING)
