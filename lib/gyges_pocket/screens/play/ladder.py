"""Choosing an opponent: six to climb, and a rival of the player's own strength."""

from gyges_core.rating import rating_of
from gyges_pocket.device.buttons import LEFT, RIGHT
from gyges_pocket.screens.card import Card
from gyges_pocket.screens.menu import Item, Menu
from gyges_pocket.storage.progress import Progress
from gyges_pocket.storage.saves import OPPONENT, WELCOMED
from gyges_pocket.ui.faces import draw_rung
from gyges_pocket.ui.names import FRIEND, OPPONENTS, RIVAL, RULE_NAMES
from gyges_pocket.ui.page import PageLayout
from gyges_pocket.words import words

from .starting import new_match, play_against

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.ui.canvas import Canvas

RUNGS = (0, 1, 2, 3, 4, 5, RIVAL)  # the opponent on each


class Ladder(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "", (), app.canvas.layout.foot)
        pages = PageLayout(app.canvas.layout)
        self.box, self.note = pages.ladder, pages.ladder_note
        progress, last = Progress(app.saves), app.saves.get(OPPONENT)
        self.results = [progress.results(rung) for rung in range(len(RUNGS))]
        self.rung = RUNGS.index(last) if last in RUNGS else 0

    def appear(self) -> None:
        app, opponent = self.app, RUNGS[self.rung]
        match = new_match(app.saves, opponent, 0)
        rules, (won, lost, _) = match.opening.rules, self.results[self.rung]
        play = words("ladder.play", name=words(OPPONENTS[opponent]))
        note = words(RULE_NAMES[rules]) if rules else ""
        self.items = (
            Item(
                play, self._begin, note=words("ladder.rated" if match.rated else "ladder.coached")
            ),
            Item(words("options.title"), app.open, "play.options.Options", note=note),
        )
        key = "ladder.your_equal" if opponent == RIVAL else "ladder.strength"
        self._strength = words(key, rating=rating_of(match.level))
        self._record = words("ladder.record", won=won, lost=lost) if won or lost else "< >"
        if not app.canvas.fits(self._strength, self._record, self.note):
            self._record = f"{won}-{lost}"

    def press(self, button: int) -> None:
        if button in (LEFT, RIGHT):
            self.rung = (self.rung + (1 if button == RIGHT else -1)) % len(RUNGS)
            self.index = 0
            self.appear()
        else:
            super().press(button)

    def _begin(self) -> None:
        if self.app.saves.get(WELCOMED):
            play_against(self.app, RUNGS[self.rung])
        else:
            self.app.open("play.ladder.Welcome", RUNGS[self.rung])

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        for rung, (won, _, _) in enumerate(self.results):
            if canvas.changed(("rung", rung), rung == self.rung):
                draw_rung(canvas, self.box, rung, rung == self.rung, won > 0)
        canvas.line(0, self._strength, self.note, right=self._record)


class Welcome(Card):
    """Offers the lessons before the very first game."""

    def __init__(self, app: "App", opponent: int) -> None:
        items = (
            Item(words("welcome.play"), play_against, app, opponent),
            Item(words("welcome.learn"), app.switch, "learn.lessons.Lessons"),
        )
        text = words("welcome.text")
        super().__init__(app, words("welcome.title"), FRIEND, items, text, False)
