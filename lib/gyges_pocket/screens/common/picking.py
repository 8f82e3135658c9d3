"""A board on which the player enters a move."""

from micropython import const

from gyges_core.board import IllegalError
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B

from .board_screen import BoardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_core.board import Move
    from gyges_pocket.ui.picker import Picker

    from .board_screen import Steps

UNTIL_A_PRESS = const(1 << 28)  # as a task's wait


class Picking(BoardScreen):
    picker: "Picker | None" = None  # while a move is being entered
    prompt = ""  # under the board, unless the last A was refused
    way_out = "Back"  # what B does with no piece in hand
    quiet = 0  # milliseconds after a press before `meanwhile` goes on
    _picked: "Move | None" = None

    @property
    def busy(self) -> bool:
        return self.picker.is_lifting if self.picker else self.task is not None

    def meanwhile(self) -> "int | None":
        """Does a slice of other work while the player chooses, and returns the task's wait."""
        return UNTIL_A_PRESS

    def pick(self, picker: "Picker") -> None:
        """Offers a move, for which the task must then wait in `choosing`."""
        self.picker, self._picked = picker, None
        self.show_picker(picker, self.prompt)

    def choosing(self, picker: "Picker") -> "Steps[Move | None]":
        """The move, once it has been entered. None if the picker is taken away."""
        yield self.quiet
        while self.picker:
            if picker.is_lifting:
                yield from self.working(picker.finding())
                self.show_picker(picker, self.prompt)
                yield self.quiet
            else:
                yield self.meanwhile()
        return self._picked

    def steer(self, picker: "Picker", button: int) -> None:
        try:
            self._picked = picker.press(button)
        except IllegalError as error:
            self.app.device.sound.play(sound.WRONG)
            self.show_picker(picker, str(error))
            return
        if self._picked:
            self.picker = None
        elif button in (A, B):
            self.app.device.sound.play(sound.LIFT)
            self.show_picker(picker, self.prompt)
        else:
            self.on_a = picker.action()
        self.delay(0 if self.busy else self.quiet)
        if button == A and picker.is_lifting:  # most lifts take one slice, and are drawn only once
            self.run_task(self.app.device.now())

    def show_picker(self, picker: "Picker", text: str) -> None:
        self.scene = picker.scene
        self.say(text, picker.action(), "Back" if picker.chosen else self.way_out)
