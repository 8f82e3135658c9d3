"""A move while the player enters it: the picker's presses, sounds and captions on a screen."""

from gyges_core.board import IllegalError
from gyges_pocket.app import UNTIL_A_PRESS
from gyges_pocket.device import sound
from gyges_pocket.device.buttons import A, B

if False:  # for the type checker
    from collections.abc import Callable

    from gyges_core.board import Move
    from gyges_pocket.ui.picker import Picker

    from .board_screen import BoardScreen
    from .worker import Steps


class Entry:
    """The screen passes its presses to `press`, while its task waits in `waiting`."""

    def __init__(
        self, screen: "BoardScreen", picker: "Picker", prompt: str, quiet: int = 0
    ) -> None:
        """Other work rests for `quiet` milliseconds after a press."""
        self.picker = picker
        self.move: Move | None = None
        self._screen, self._prompt, self._quiet = screen, prompt, quiet

    def waiting(
        self, meanwhile: "Callable[[], int | None]" = lambda: UNTIL_A_PRESS
    ) -> "Steps[Move]":
        """Until the move is made. `meanwhile` does a slice of other work, and gives the wait."""
        self._screen.entry = self
        self._show(self._prompt)
        yield self._quiet
        while not self.move:
            if self.picker.is_lifting:
                yield from self._screen.working(self.picker.finding())
                self._show(self._prompt)
                yield self._quiet
            else:
                yield meanwhile()
        self._screen.entry = None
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
        self._screen.say(text, picker.action())
        if picker.chosen:
            self._screen.on_b = "on_press.back"
