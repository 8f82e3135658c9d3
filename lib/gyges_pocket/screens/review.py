"""Steps through a finished game, finds where it was lost, and plays on from there."""

from gyges_core.board import DRAW, Move
from gyges_core.coach.review import advice, last_chance
from gyges_pocket.device.buttons import DOWN, LEFT, RIGHT, UP, A, B
from gyges_pocket.storage.journal import SEEK, split
from gyges_pocket.ui.board_screen import BoardScreen, scene_of
from gyges_pocket.ui.screen import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task

_STEPS = {LEFT: -1, RIGHT: 1, UP: -10, DOWN: 10}


class Review(BoardScreen):
    """Walks a copy of the game, so that the saved one stays as it ended."""

    def __init__(self, app: "App") -> None:
        match = app.saves.match()
        assert match
        self.match = match
        self.game = match.game.copy()
        self.end = self.game.ply
        outcome = self.game.outcome()
        self.loser = None if outcome is None or outcome == DRAW else 1 - outcome
        super().__init__(app, scene_of(self.game))
        self._go(self.end)

    def _go(self, ply: int, message: str = "") -> None:
        self.start(None)
        self.progress = -1
        self.game.seek(max(0, min(self.end, ply)))
        self.scene = scene_of(self.game)
        self.head = self.match.name_of(self.game.position.turn)
        self.say(message or f"< {self.game.ply}/{self.end} >", "Options", "Back")

    def press(self, button: int) -> None:
        if button == B and self.task:
            self._go(self.game.ply)
        elif button == B:
            self.app.close()
        elif button == A:
            self._go(self.game.ply)
            self._offer()
        else:
            self._go(self.game.ply + _STEPS[button])

    def _offer(self) -> None:
        game = self.game
        game.resigned = None
        is_open = game.outcome() is None
        items = (
            Item("Find the last chance", None if self.loser is None else self._find),
            Item(
                "Show a better move", self._better if is_open and game.position.starts() else None
            ),
            Item("Play on from here", self._play_on if is_open else None),
            Item("Go to the start", lambda: self._back_to(0)),
        )
        menu = Menu(self.app, "Review", items)
        menu.top = 2
        menu.select(0)
        self.app.push(menu)

    def _back_to(self, ply: int) -> None:
        self.app.close()
        self._go(ply)

    def _find(self) -> None:
        self.app.close()
        self.start(self._finding())

    def _finding(self) -> "Task":
        assert self.loser is not None
        self.say("Looking", "", "Stop")
        self.game.seek(self.end)
        found = yield from self.working(last_chance(self.game, self.loser))
        if found is None:
            self._go(self.end, "None found")
            return
        self.game.seek(found[0])
        self.head = self.match.name_of(self.loser)
        yield from self._suggest(found[1], "Last chance|This move was better")

    def _better(self) -> None:
        self.app.close()
        self.start(self._thinking())

    def _thinking(self) -> "Task":
        self.say("Thinking", "", "Stop")
        game = self.game
        thought = yield from self.working(advice(game.position))
        same = game.ply < self.end and game.move_at(game.ply) == thought.move
        verdict = "All lose" if thought.is_lost else "As played" if same else "Try this"
        yield from self._suggest(thought.move, verdict)

    def _suggest(self, move: Move, message: str) -> "Task":
        position = self.game.position
        self.say(message, "Options", "Back")
        yield from self.animate(position, move)
        self.scene.heading = position.turn

    def _play_on(self) -> None:
        self.app.saves.play(SEEK, split(self.game.ply))
        self.app.replace("play")


create = Review
