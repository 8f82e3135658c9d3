"""The game itself: the players' turns, and the opponent's."""

from gyges_core.board import NORTH, PASS, SIDE_NAMES, Move, scores
from gyges_core.engine.levels import LEVELS
from gyges_core.notation import format_move
from gyges_core.opponent import Thought
from gyges_core.tactics import winning_move
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B
from gyges_pocket.ponder import QUIET, Ponder
from gyges_pocket.storage import saves
from gyges_pocket.storage.journal import MOVE
from gyges_pocket.storage.match import move_payload
from gyges_pocket.ui.board_screen import BoardScreen, scene_of
from gyges_pocket.ui.picker import Picker

from .pause import Pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task


class Play(BoardScreen):
    def __init__(self, app: "App") -> None:
        match = app.saves.match()
        assert match
        self.match = match
        self.picker: Picker | None = None
        self.thought: Thought | None = None
        self._ponder: Ponder | None = None
        super().__init__(app, scene_of(match.game))
        self._settled = self.scene  # the board with its last move marked
        self.next_turn()

    @property
    def flipped(self) -> bool:
        turns = not self.match.level and not self.app.saves.get(saves.KEEP_STILL)
        return turns and self.match.game.position.turn == NORTH

    def next_turn(self, suggestion: "Move | None" = None) -> None:
        """Takes up the game wherever it now stands."""
        game = self.match.game
        turn = game.position.turn
        self.thought = self._ponder.thought_about(game.position) if self._ponder else None
        self.picker = self._ponder = None
        self.progress = -1
        self.head = self.match.name_of(turn)
        self._settled = self.scene = scene_of(game, self.flipped)
        if game.outcome() is not None:
            self.start(self._end())
        elif not game.position.starts():
            self.start(self._pass())
        elif self.match.is_opponent(turn):
            self.start(self._think())
        else:
            if self.match.level == len(LEVELS):
                self._ponder = Ponder(game, self.match.level, self.app.hardware.entropy())
            self.start(self._ponder.task if self._ponder else None)
            self.picker = Picker(game.position, self.flipped, suggestion=suggestion)
            self._show(self.picker)

    def appear(self) -> None:
        if self.picker and self._settled.flipped != self.flipped:
            self.next_turn()

    def press(self, button: int) -> None:
        picker = self.picker
        if button == B and not (picker and picker.chosen):
            if self.match.game.outcome() is None:
                self.app.push(Pause(self.app, self))
            else:
                self.hurry()
        elif picker:
            self.waiting_since, self.wait = self.app.hardware.ticks(), QUIET
            move = picker.press(button)
            if move:
                self._offer(move)
                return
            if button == A:
                self.app.sound.play(sound.LIFT)
            self._show(picker)
        elif self.thought:
            if button == A:
                self.thought.hurry()
        else:
            self.hurry()

    def _show(self, picker: Picker) -> None:
        if picker.chosen:
            self.scene = picker.scene()
            message = "Drop where?" if len(picker.chosen) == 2 else "Go where?"
            self.say(message, picker.action, "Back")
        else:
            self.scene = self._settled
            self.scene.cursor = self.scene.place_of(picker.cursor)
            self.say("Your move", picker.action, "Menu")

    def _offer(self, move: Move) -> None:
        position = self.match.game.position
        warns = self.app.saves.get(saves.WARNINGS) and not scores(move)
        if warns and winning_move(position.after(move)):
            self.app.open("warning", self, move)
        else:
            self.play(move)

    def play(self, move: Move) -> None:
        """Plays the player's move."""
        self._record(move)
        self.app.sound.play(sound.WIN if scores(move) else sound.PUT)
        self.picker = None
        self.scene = scene_of(self.match.game, self.scene.flipped)
        self.say("Goal!" if scores(move) else "")
        self.start(self._linger(700 if scores(move) or self.scene.flipped != self.flipped else 40))

    def _linger(self, milliseconds: int) -> "Task":
        yield milliseconds
        self.next_turn()

    def _record(self, move: Move) -> None:
        position = self.match.game.position
        self.app.saves.play(MOVE, move_payload(move))
        print(f"{SIDE_NAMES[position.turn]}: {format_move(position, move)}")

    def _think(self) -> "Task":
        game = self.match.game
        position = game.position
        seed = self.app.hardware.entropy()
        thought = self.thought or Thought(position, self.match.level, seed, game.occurrences)
        self.thought = thought
        self.say("Thinking", "Move now", "Menu")
        for wait in self.working(thought.steps):
            self.progress = thought.progress
            yield wait
        self.thought = None
        yield None
        self._record(thought.move)
        self.say("Moving", "Skip", "Menu")
        yield 0
        yield from self.animate(position, thought.move)
        if scores(thought.move):
            self.say("Goal!")
            yield 900
        self.next_turn()

    def _pass(self) -> "Task":
        self.say("Must pass", "OK", "Menu")
        yield 1500
        self._record(PASS)
        self.next_turn()

    def _end(self) -> "Task":
        self.say("")
        yield None
        self.app.replace("result")


create = Play
