"""A move while the player enters it: the picker's presses, sounds and captions on a screen."""

from micropython import const

from gyges_core.board import IllegalError
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_core.board import Move
    from gyges_pocket.ui.picker import Picker

    from .board_screen import BoardScreen, Steps

UNTIL_A_PRESS = const(1 << 28)  # as a task's wait


class Entry:
    """The screen passes its presses to `press`, while its task waits in `waiting`."""

    def __init__(
        self, screen: "BoardScreen", picker: "Picker", prompt: str, way_out: str, quiet: int = 0
    ) -> None:
        """`way_out` is what B does with no piece in hand. Work rests `quiet` ms after a press."""
        self.picker = picker
        self.move: Move | None = None
        self._screen, self._prompt, self._way_out, self._quiet = screen, prompt, way_out, quiet
        self._show(prompt)

    def waiting(
        self, meanwhile: "Callable[[], int | None]" = lambda: UNTIL_A_PRESS
    ) -> "Steps[Move]":
        """Until the move is made. `meanwhile` does a slice of other work, and gives the wait."""
        yield self._quiet
        while not self.move:
            if self.picker.is_lifting:
                yield from self._screen.working(self.picker.finding())
                self._show(self._prompt)
                yield self._quiet
            else:
                yield meanwhile()
        return self.move

    def press(self, button: int) -> None:
        screen, picker, device = self._screen, self.picker, self._screen.app.device
        try:
            self.move = picker.press(button)
        except IllegalError as error:
            device.sound.play(sound.WRONG)
            self._show(str(error))
            return
        if self.move:
            pass
        elif button in (A, B):
            device.sound.play(sound.LIFT)
            self._show(self._prompt)
        else:
            screen.on_a = picker.action()
        screen.delay(0 if self.move or picker.is_lifting else self._quiet)
        if button == A and picker.is_lifting:  # most lifts take one slice, and are drawn only once
            screen.run_task(device.now())

    def _show(self, text: str) -> None:
        picker = self.picker
        self._screen.scene = picker.scene
        self._screen.say(text, picker.action(), "Back" if picker.chosen else self._way_out)
