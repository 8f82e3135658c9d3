"""A free set-up: the players put their pieces on their first rows."""

from gyges_core.board import NORTH
from gyges_core.chance import Chance
from gyges_core.engine.placer import choose_placing
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import DOWN, UP, A, B
from gyges_pocket.storage import saves
from gyges_pocket.storage.journal import PLACE
from gyges_pocket.storage.match import TAKE_BACK
from gyges_pocket.ui.board_screen import BoardScreen
from gyges_pocket.ui.picker import travel
from gyges_pocket.ui.scene import STOP, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task


class Placing(BoardScreen):
    def __init__(self, app: "App") -> None:
        match = app.saves.match()
        assert match and match.placement
        self.match, self.placement = match, match.placement
        super().__init__(app, Scene(match.game.position))
        self._next()

    def _next(self) -> None:
        placement = self.placement
        turns = not self.match.level and not self.app.saves.get(saves.KEEP_STILL)
        self.scene = scene = Scene(placement.position(), turns and placement.turn == NORTH)
        self.head = self.match.name_of(placement.turn)
        if placement.done:
            self.say("Ready")
            self.start(self._play())
        elif self.match.is_opponent(placement.turn):
            self.say("Placing...", "", "Back")
            self.start(self._opponent())
        else:
            self.start(None)
            scene.marks = dict.fromkeys(placement.squares(), STOP)
            scene.cursor = placement.squares()[-1 if scene.flipped else 0]
            scene.hand = placement.in_hand()[0]
            hand = "".join(str(rings) for rings in placement.in_hand())
            self.say(f"Left: {hand}|Up or down changes the piece", "Place", "Back")

    def _play(self) -> "Task":
        yield 400
        self.app.replace("play")

    def _opponent(self) -> "Task":
        yield 300
        chance = Chance(self.app.hardware.entropy())
        self._place(*choose_placing(self.placement, chance))

    def _place(self, square: int, rings: int) -> None:
        self.app.saves.play(PLACE, bytes((square, rings)))
        self.app.sound.play(sound.PUT)
        self._next()

    def press(self, button: int) -> None:
        scene, placement = self.scene, self.placement
        if placement.done:
            return
        if button == B:
            self._take_back()
        elif self.task:
            return
        elif button == A:
            self._place(scene.cursor, scene.hand)
        elif button in (UP, DOWN):
            kinds = sorted(set(placement.in_hand()))
            scene.hand = kinds[(kinds.index(scene.hand) + (1 if button == UP else -1)) % len(kinds)]
        else:
            scene.cursor = travel(scene, placement.squares(), scene.cursor, button)

    def _take_back(self) -> None:
        """Takes back a player's last piece; with none placed, leaves for the title."""
        placement, match = self.placement, self.match
        if all(match.is_opponent(square // 30) for square in placement.placed):
            self.app.close()
            return
        while True:
            self.app.saves.play(PLACE, TAKE_BACK)
            if not match.is_opponent(placement.turn):
                break
        self._next()


create = Placing
