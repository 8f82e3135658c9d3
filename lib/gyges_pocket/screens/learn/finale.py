"""After the last lesson."""

from gyges_pocket.device import sound
from gyges_pocket.screens.card import Card
from gyges_pocket.screens.menu import Item
from gyges_pocket.screens.play.starting import play_against
from gyges_pocket.ui.faces import TROPHY
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App


class Finale(Card):
    def __init__(self, app: "App", skipped: int) -> None:
        items = (
            Item(words("finale.play"), play_against, app, 0),
            Item(words("finale.puzzle"), app.switch, "learn.puzzles.Puzzles"),
            Item(words("card.main_menu"), app.home),
        )
        text = words("finale.skipped" if skipped else "finale.complete")
        super().__init__(app, words("finale.title"), TROPHY, items, text, True)
        app.device.sound.play(sound.WINNING)
