"""The main loop, and the stack of screens. docs/architecture.md has the picture."""

from micropython import const

from . import installed, modules, screens
from .device.ticks import since
from .storage import saves as names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .device.parts import Device
    from .storage.saves import Saves
    from .ui.canvas import Canvas
    from .ui.screen import Screen

    Opener = Callable[[], Screen]

RUN = const(600)  # milliseconds: presses of one button that come closer than this are a run

_BRIGHTNESSES = const(4)
_USUAL_BRIGHTNESS = const(2)


class App:
    def __init__(self, device: "Device", canvas: "Canvas", saves: "Saves") -> None:
        self.device = device
        self.canvas = canvas
        self.saves = saves
        self.screens: list[Screen] = []
        self.came_from = ""  # the title's line to return to
        self._modules: list[list[str]] = []  # those that were loaded before each screen opened
        self._next: Opener | None = None
        self._shown: Screen | None = None
        self._stale = True
        self._untidy = False  # garbage is collected after a press, so that it is not in the next
        self._button = self._pressed_at = -1
        self.ignores_a_run = False
        self.apply_settings()

    def apply_settings(self) -> None:
        brightness = self.saves.get(names.BRIGHTNESS) + _USUAL_BRIGHTNESS
        self.device.display.set_brightness(brightness % _BRIGHTNESSES)
        self.device.sound.enabled = not self.saves.get(names.MUTED)

    def open(self, opener: "Opener") -> None:
        """Shows a screen over this one. All that it loads is given back when it closes."""
        installed.restart_if_replaced()
        if self.screens:
            self.screens[-1].vanish()
        loaded = modules.loaded()
        self._show_wait()
        self.device.tidy()  # so that the new code lies together, low in the heap
        self.screens.append(opener())
        self._modules.append(loaded)

    def close(self) -> None:
        """Returns to the screen below, or with none to the title."""
        screen = self.screens.pop()
        screen.vanish()
        screen.start(None)
        self._shown = None
        modules.unload(self._modules.pop())

    def home(self) -> None:
        while self.screens:
            self.close()

    def switch(self, opener: "Opener") -> None:
        """Closes every screen. Once their memory is free, opens another screen."""
        self._show_wait()
        self.home()
        self._next = opener

    def replace(self, opener: "Opener") -> None:
        """Likewise, but closes only the top screen."""
        self.close()
        self._next = opener

    def guard(self) -> None:
        """Ignores the rest of a run of presses, which were meant for what was shown before."""
        self.ignores_a_run = True

    def restore(self, image: bytes) -> None:
        self.home()
        wiring = self.saves.wiring()  # belongs to this handheld, and not to the backup
        self.saves.restore(image)
        self.saves.remember_wiring(wiring)
        self.apply_settings()

    def step(self) -> None:
        """One turn of the loop: a press, a redraw, a slice of the screen's task, or a rest."""
        device = self.device
        now = device.now()
        button = device.buttons.poll(now)
        if button is not None:
            self._press(button, now)
        self.draw()
        screen, now = self.screens[-1], device.now()  # the press may have begun a wait
        due = screen.is_due(now)
        if due:
            device.display.wake(now)
            self._stale = screen.run_task(now)
        device.tend(device.now())
        if button is None and not (due and screen.busy):
            self._look_outside()
        del screen  # which may have closed
        self.draw()
        if button is None and not due:
            (device.tidy if self._untidy else device.rest)()
        self._untidy = button is not None or (due and self._untidy)

    def _press(self, button: int, now: int) -> None:
        display = self.device.display
        runs_on = button == self._button and since(self._pressed_at, now) < RUN
        self.ignores_a_run = self.ignores_a_run and runs_on
        self._button, self._pressed_at, unseen = button, now, display.blank
        display.wake(now)
        self.device.tend(now)  # which lets go of a listener, before a screen is loaded
        if unseen:
            self.device.buttons.stop_repeating()
        elif not self.ignores_a_run:
            self.screens[-1].press(button)
            self._stale = True

    def _look_outside(self) -> None:
        """For a new release on the drive, a PC on the console, or a button that is not known."""
        device = self.device
        installed.tend(device.now())
        line = device.console_line()
        if line and line.startswith("gyges "):
            with modules.Borrowed():
                from .storage.transfer import obey

                obey(self, line)
        elif self.screens and self.screens[-1].has_room and device.wants_learning():
            self.open(self._learn)

    def _title(self) -> "Screen":
        return screens.title.Title(self)

    def _learn(self) -> "Screen":
        from .screens.wiring.learn import Learn

        return Learn(self)

    def _show_wait(self) -> None:
        """Loading a screen takes a moment, so answer the press first."""
        self.device.sound.hush()
        if self._shown:
            self.canvas.fill(119, 55, 9, 9, 0)
            self.canvas.text("⌛", 120, 56)
            self.canvas.finish()
            self._shown = None

    def draw(self) -> None:
        while self._next or not self.screens or self._shown is not self.screens[-1]:
            if self._next or not self.screens:
                self.open(self._next or self._title)
                self._next = None
                continue
            self._shown = self.screens[-1]
            self.canvas.clear()
            self.device.buttons.stop_repeating()
            self._stale = True
            self._shown.appear()
        if self._stale:
            self._stale = False
            self._paint(self.screens[-1])

    def _paint(self, screen: "Screen") -> None:
        """A search may leave no hole to draw in. Then the last picture stays, until it has gone."""
        try:
            screen.draw(self.canvas)
        except MemoryError:
            if not screen.busy:
                raise
            self.canvas.clear()
        else:
            self.canvas.finish()
