"""A free set-up: the players put their pieces on their first rows."""

from __future__ import annotations

from gyges_core.engine.chance import Chance
from gyges_core.engine.openings import choose_placing
from gyges_pocket import screens
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import DOWN, UP, A, B
from gyges_pocket.screens.board_screen import BoardScreen
from gyges_pocket.storage import library
from gyges_pocket.ui.names import name_of
from gyges_pocket.ui.scene import square_of, tile_of
from gyges_pocket.words import words

if False:  # for the type checker
    from gyges_pocket.app import App
    from gyges_pocket.screen import Task
    from gyges_pocket.storage.match import Match


class Placing(BoardScreen):
    def __init__(self, app: App, match: Match) -> None:
        self.match, self.placement = match, match.placement()
        super().__init__(app, match.opening)
        self._next()

    def _next(self) -> None:
        placement = self.placement
        self.face(self.match, placement.position(), placement.turn)
        scene, self.head = self.scene, name_of(self.match, placement.turn)
        if placement.done:
            self.say(words("placing.ready"))
            self.start(self._play())
        elif self.match.is_opponent(placement.turn):
            self.say(words("placing.theirs"), "on_press.skip")
            self.start(self._opponent())
        else:
            self.start(None)
            scene.choices = [tile_of(square) for square in placement.squares()]
            scene.cursor = scene.choices[-1 if scene.flipped else 0]
            scene.hand = placement.in_hand()[0]
            self.say(words("placing.prompt"), "on_press.put")

    def _play(self) -> Task:
        yield 400
        self.app.switch(screens.Play, self.match)

    def _opponent(self) -> Task:
        yield 300
        self._place(*choose_placing(self.placement, Chance(self.app.device.entropy())))

    def _place(self, square: int, rings: int) -> None:
        self.placement.place(square, rings)
        self.match.keep(self.placement)
        library.save(self.app.saves, self.match)
        self.app.device.sound.play(sound.PUT)
        self._next()

    def press(self, button: int) -> None:
        scene, placement = self.scene, self.placement
        if placement.done or (self.task and button != B):
            self.hurry()
        elif button == B:
            self._take_back()
        elif button == A and scene.cursor in scene.choices:
            self._place(square_of(scene.cursor), scene.hand)
        elif button == A:
            self.say(words("placing.not_there"), "on_press.put")
        elif button in (UP, DOWN):
            held = sorted(set(placement.in_hand()))
            scene.hand = held[(held.index(scene.hand) + (1 if button == UP else -1)) % len(held)]
        else:
            scene.steer(button)

    def _take_back(self) -> None:
        """Takes back a player's last piece; with none placed, leaves for the title."""
        placement, match = self.placement, self.match
        if all(match.is_opponent(square // 30) for square in placement.placed):
            self.app.close()
            return
        placement.undo()
        while match.is_opponent(placement.turn):
            placement.undo()
        match.keep(placement)
        library.save(self.app.saves, match)
        self._next()
