"""A board on which the player enters a move."""

from gyges_core.board import IllegalError
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B

from .board_screen import BoardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.board import Move

    from .picker import Picker
    from .screen import Task


class Picking(BoardScreen):
    picker: "Picker | None" = None
    prompt = ""  # under the board, unless the last A was refused
    way_out = "Back"  # what B does with no piece in hand

    def picked(self, picker: "Picker", move: "Move") -> None:
        raise NotImplementedError

    def meanwhile(self) -> "Task | None":
        """Work to do while the player chooses."""
        return None

    @property
    def busy(self) -> bool:
        return self.picker.is_lifting if self.picker else self.task is not None

    def pick(self, picker: "Picker") -> None:
        self.picker = picker
        self.show_picker(picker, self.prompt)
        self.start(self._lifting(picker) if picker.is_lifting else self.meanwhile())

    def steer(self, picker: "Picker", button: int) -> None:
        try:
            move = picker.press(button)
        except IllegalError as error:
            self.app.device.sound.play(sound.WRONG)
            self.show_picker(picker, str(error))
            return
        if move:
            self.picker = None
            self.picked(picker, move)
        elif button in (A, B):
            self.app.device.sound.play(sound.LIFT)
            self.pick(picker)
            if picker.is_lifting:  # most lifts take one slice, and are then drawn only once
                self.run_task(self.app.device.now())
        else:
            self.on_a = picker.action()

    def show_picker(self, picker: "Picker", text: str) -> None:
        self.scene = picker.scene
        self.say(text, picker.action(), "Back" if picker.chosen else self.way_out)

    def _lifting(self, picker: "Picker") -> "Task":
        yield from self.working(picker.finding())
        self.pick(picker)
