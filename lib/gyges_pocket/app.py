"""The loop, and the way from screen to screen. docs/architecture.md has the picture."""

from __future__ import annotations

from collections import namedtuple

from . import screens
from .device.parts import CHECK
from .screen import Screen, State
from .storage.saves import MUTED

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec

    from .device.parts import Device
    from .loader import Loader
    from .storage.saves import Saves
    from .ui.canvas import Canvas

    P = ParamSpec("P")
    Opener = Callable[Concatenate["App", P], Screen]

_OF_A_CANVAS = "gyges_pocket.words", "gyges_pocket.ui.canvas", "gyges_pocket.ui.colour_canvas"

# An open screen, as data: all that it takes to make it again.
Place = namedtuple("Place", ("screen", "args", "kwargs", "state"))


def canvas_for(device: Device, saves: Saves) -> Canvas:
    """For this panel. It opens the player's language."""
    languages = saves.language(), device.language
    if device.display.in_colour:
        from .ui.colour_canvas import ColourCanvas

        return ColourCanvas(device.firmware, device.display, languages)
    from .ui.canvas import Canvas

    return Canvas(device.firmware, device.display, languages)


class App:
    """One screen is in memory at a time. The way back is a list of `places`, from the title on.

    A change of screen waits until the press or the slice that asked for it has returned. Then the
    old screen and its code are freed, and the new one is loaded.
    """

    def __init__(self, device: Device, saves: Saves, loader: Loader) -> None:
        self.device, self.saves, self.loader = device, saves, loader
        self._canvas: Canvas | None = None  # it goes from screen to screen, until a search
        self._language = ""  # or until this changes
        self.places: list[Place] = []
        self.answers: dict[object, Any] = {}  # by its search, one that the screen has yet to take
        self._moving = False  # the screen is to make way
        self._clears = True  # the next picture is a new one, and not that which stood in a search
        self._searching: Screen | None = None  # which is to stand in for it
        self._stopper: int | None = None  # the press that has ended a search
        self.drawn = False  # whether the screen has been
        self._untidy = False  # garbage is collected after work, so that it is not in the next press
        self.apply_settings()
        self.home(afresh=True)
        self.screen = Screen(self)  # a blank one, as between any two

    @property
    def state(self) -> State:
        state: State = self.places[-1].state
        return state

    @property
    def canvas(self) -> Canvas:
        """A search has none."""
        assert self._canvas
        return self._canvas

    def apply_settings(self) -> None:
        self.device.display.set_brightness(self.saves.brightness())
        self.device.sound.enabled = not self.saves.get(MUTED)

    def open(self, screen: Opener[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Goes to a screen, from which `close` comes back. Give it only what a `State` holds."""
        self.places.append(Place(screen, args, kwargs, State()))
        self._move()

    def close(self) -> None:
        self.places.pop()
        self._move()

    def replace(self, screen: Opener[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Goes to a screen in place of this one."""
        self.close()
        self.open(screen, *args, **kwargs)

    def switch(self, screen: Opener[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Goes to a screen from which the way back is to the title."""
        self.home(afresh=True)
        self.open(screen, *args, **kwargs)

    def home(self, *, afresh: bool = False) -> None:
        """To the title. Unless `afresh`, the line by which it was left is lit."""
        del self.places[0 if afresh else 1 :]
        if afresh:
            self.open(screens.Title)
        self._move()

    def search(self, searching: Screen) -> None:
        """For `Screen.search`. It ends in `answer` or in `interrupt`."""
        self._moving, self._searching = True, searching

    def answer(self, name: str, answer: object) -> None:
        self._moving, self.answers = True, {name: answer}

    def interrupt(self, button: int) -> None:
        self._move()
        self._stopper = button

    def show_wait(self) -> None:
        """Answers a press at once, if what it does will take a moment."""
        self.device.sound.hush()
        if self.drawn and self._canvas:
            self._canvas.hourglass()
        self.drawn = False

    def step(self) -> None:
        """One turn of the loop.

        The collector takes any stale word on the stack for a pointer. So the old screen is
        collected from here, where no screen has ever been touched.
        """
        if self._moving:
            self._make_way()
            self.device.firmware.gc.collect()
            self._arrive()
        else:
            self._serve()

    def _move(self) -> None:
        self._moving = self._clears = True
        self._searching = None
        self.answers.clear()

    def _make_way(self) -> None:
        device = self.device
        if self._clears:
            self.show_wait()
        device.sound.hush()
        device.watch.restart_if_replaced()  # before any of a newer release is loaded
        device.stop_listening()
        self.screen.vanish()
        self.screen = Screen(self)
        if self._searching or self._language != self.saves.language():
            self._canvas, self._language = None, self.saves.language()
        self.loader.free(_OF_A_CANVAS if self._canvas else ())
        if len(self.places) == 1 and self.loader.is_worn():
            device.firmware.supervisor.reload()

    def _arrive(self) -> None:
        searching, stopper, place = self._searching, self._stopper, self.places[-1]
        self._moving, self._searching, self._stopper, self.drawn = False, None, None, False
        if searching:
            self.screen = searching
        else:
            self._canvas = self._canvas or canvas_for(self.device, self.saves)
            self.screen = self.loader.screen(place.screen)(self, *place.args, **place.kwargs)
        self.device.buttons.stop_repeating()
        if stopper is not None:
            self.screen.press(stopper)
        self._show(wanted=not self.screen.task)

    def _serve(self) -> None:
        """A press, a slice of the screen's task, the world outside, and perhaps a rest."""
        pressed = self._take_a_press()
        worked = not self._moving and self._run_the_task()
        if self._moving:
            return
        self._look_outside(idle=not (pressed or worked and self.screen.busy))
        if not (pressed or worked or self._moving):
            (self.device.firmware.gc.collect if self._untidy else self.device.rest)()
        self._untidy = pressed or worked

    def _take_a_press(self) -> bool:
        """Presses wait in the firmware's queue until there is a picture to press them at."""
        device, now = self.device, self.device.now()
        button = device.buttons.poll(now) if self.drawn else None
        if button is None:
            return False
        blank = device.display.blank
        device.display.wake(now)
        if blank:
            device.buttons.stop_repeating()
        else:
            self.screen.press(button)
            self._show()
        return True

    def _run_the_task(self) -> bool:
        now = self.device.now()
        due = self.screen.is_due(now)
        if due:
            self.device.display.wake(now)
            self._show(wanted=self.screen.run_task(now))
        return due

    def _look_outside(self, *, idle: bool) -> None:
        """For a loose wire or a PC's request; if `idle`, also a new release or a strange button."""
        device = self.device
        device.tend(device.now(), idle=idle)
        if device.display.lost:
            from .device.start import reconnect

            print("The display dropped out.")
            reconnect(device)
        line = device.console.line()
        if line == CHECK:
            self.switch(screens.Checking)
        elif line and line.startswith("gyges "):
            from .storage.transfer import answer

            expected_sum = answer(device.firmware.microcontroller.nvm, line)
            if expected_sum:
                self.switch(screens.Restoring, expected_sum)
        if idle:
            device.watch.tend(device.now())
        if idle and not self._moving and self.screen.listens:
            if not device.listener and device.is_unsure():
                from .device.discovery.listening import attend

                attend(device)
            elif device.listener and device.listener.heard:
                self.switch(screens.Teaching, device.listener.rests())

    def _show(self, *, wanted: bool = True) -> None:
        if wanted and not self._moving:
            if self._clears:
                self.canvas.clear()
            self._clears, self.drawn = False, True
            self.screen.paint()
