"""A game's last board, with its result. Here the game goes onto the shelf."""

from __future__ import annotations

from gyges_core.board import DRAW, SIDE_NAMES
from gyges_core.game import GOAL
from gyges_core.notation import print_record
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.screen import UNTIL_A_PRESS
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.storage import library
from gyges_pocket.storage.progress import Progress
from gyges_pocket.ui.names import name_of
from gyges_pocket.ui.outcome import headline, how_it_ended
from gyges_pocket.ui.scene import GLOW
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import Task
    from gyges_pocket.storage.match import Match


class Ending(BoardScreen):
    way_out = ""

    def __init__(self, app: App, match: Match) -> None:
        position, outcome = match.game.position, match.game.outcome()
        assert outcome is not None
        library.shelve(app.saves, match, Progress(app.saves).count(match))
        print("Result:", "draw" if outcome == DRAW else SIDE_NAMES[outcome])
        head = words("heading.draw") if outcome == DRAW else name_of(match, outcome)
        super().__init__(app, position, head)
        self.face(match, position, position.turn if position.winner is None else position.winner)
        self.start(self._ending(match, outcome))

    def _ending(self, match: Match, outcome: int) -> Task:
        yield from self.recalling(match.game)
        self.say("", "on_press.next")
        won = outcome != DRAW and not match.is_opponent(outcome)
        tune = sound.WINNING if won else sound.DRAWING if outcome == DRAW else sound.LOSING
        self.app.device.sound.play(tune)
        if won and match.game.reason() == GOAL:
            yield from self._glowing()
        self.say(headline(match) + "\n" + how_it_ended(match), "on_press.next")
        self.state.hurried = False
        yield 0
        yield from print_record(match.game)
        if not self.state.hurried:
            yield UNTIL_A_PRESS
        self.app.replace(screens.Result, match)

    def _glowing(self) -> Task:
        """Light spreads along the goal from the piece that has arrived, three times."""
        scene = self.scene
        arrival, marks = scene.path[-1], scene.marks
        goal = range(arrival - arrival % 6, arrival - arrival % 6 + 6)
        for beat in range(18):
            if not self.state.hurried:
                scene.marks = {tile: GLOW for tile in goal if 0 < abs(tile - arrival) <= beat % 6}
                scene.marks.update(marks)
                yield 60
        scene.marks = marks

    def back(self) -> None:
        self.hurry()
