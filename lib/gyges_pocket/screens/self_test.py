"""Shows a maker that the parts work: the screen's edges, each button, the buzzer, the memory."""

from gyges_pocket.device import sound
from gyges_pocket.device.buttons import B
from gyges_pocket.device.config import BUTTON_NAMES
from gyges_pocket.device.ticks import since
from gyges_pocket.ui.canvas import HEIGHT, WIDTH, Canvas
from gyges_pocket.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gyges_pocket.app import App
    from gyges_pocket.ui.screen import Task

_LEAVE_AFTER = 30_000  # with no press, so that a stuck or dead button cannot keep anyone here


class SelfTest(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        free = app.hardware.free_memory()
        self.memory = "Memory: not a board" if free is None else f"{free} bytes free"
        self.tried: list[int] = []
        self.last: int | None = None
        self.pressed_at = app.hardware.ticks()
        print("Self-test.", self.memory)
        app.sound.play(sound.WIN, always=True)
        self.start(self._watch())

    def _watch(self) -> "Task":
        while since(self.pressed_at, self.app.hardware.ticks()) < _LEAVE_AFTER:
            yield 50
        self.app.close()

    def press(self, button: int) -> None:
        if button == B == self.last:
            self.app.close()
            return
        self.app.buttons.stop_repeating()
        self.last, self.pressed_at = button, self.app.hardware.ticks()
        if button not in self.tried:
            self.tried.append(button)
        self.app.sound.play((660 + 110 * button, 120), always=True)

    def draw(self, canvas: Canvas) -> None:
        if canvas.changed("border", True):
            canvas.frame(0, 0, WIDTH, HEIGHT)
            canvas.frame(2, 2, WIDTH - 4, HEIGHT - 4)
        buttons = self.app.buttons
        canvas.line(1, self.memory, 4, 120)
        for button, name in enumerate(BUTTON_NAMES):
            state = " !" if button in buttons.stuck else " *" if button in self.tried else ""
            label = f"{name[0]}{name[1:].lower()} GP{self.app.hardware.config.pins[name]}"
            x = 4 + button % 2 * 60
            canvas.line(2 + button // 2, label + state, x, 60, button in buttons.held)
        canvas.line(5, "Each press beeps", 4, 120)
        canvas.line(6, "& twice to leave", 4, 120)


create = SelfTest
