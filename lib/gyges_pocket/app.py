"""The loop, and the way from screen to screen. docs/architecture.md has the picture."""

from __future__ import annotations

from collections import namedtuple

from . import screens
from .device.parts import CHECK
from .screen import Searching
from .state import State
from .storage.saves import MUTED

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec

    from .device.parts import Device
    from .loader import Loader
    from .screen import Screen
    from .storage.saves import Saves
    from .ui.canvas import Canvas

    P = ParamSpec("P")
    Opener = Callable[Concatenate["App", P], Screen]

# An open screen, as data: all that it takes to make it again.
Place = namedtuple("Place", ("screen", "args", "kwargs", "state"))


class App:
    """One screen is in memory at a time. The way back is a list of `places`, from the title on.

    A change of screen waits until the press or the slice that asked for it has returned. Then the
    old screen and its code are freed, and the new one is loaded.
    """

    screen: Screen

    def __init__(self, device: Device, canvas: Canvas, saves: Saves, loader: Loader) -> None:
        self.device, self.canvas, self.saves, self.loader = device, canvas, saves, loader
        self.places: list[Place] = []
        self.answers: dict[object, Any] = {}  # by its search, one that the screen has yet to take
        self._moving = False  # the screen is to make way
        self._clears = True  # the next picture is a new one, and not that which stood in a search
        self._search: tuple[str, tuple[object, ...], dict[str, object]] | None = None
        self._stopper: int | None = None  # the press that has ended a search
        self._drawn = self._stale = False  # the screen has been, and is to be again
        self._untidy = False  # garbage is collected after a press, so that it is not in the next
        self.apply_settings()
        self.home(afresh=True)

    @property
    def state(self) -> State:
        state: State = self.places[-1].state
        return state

    def apply_settings(self) -> None:
        self.canvas.set_language(self.saves.language(), self.device.language)
        self.device.display.set_brightness(self.saves.brightness())
        self.device.sound.enabled = not self.saves.get(MUTED)

    def open(self, screen: Opener[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Goes to a screen, from which `close` comes back. Give it only plain data (state.py)."""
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

    def search(self, name: str, args: tuple[object, ...], kwargs: dict[str, object]) -> None:
        """For `Screen.search`. It ends in `answer` or in `interrupt`."""
        self._moving, self._search = True, (name, args, kwargs)

    def answer(self, name: str, answer: object) -> None:
        self._moving, self.answers = True, {name: answer}

    def interrupt(self, button: int) -> None:
        self._move()
        self._stopper = button

    def show_wait(self) -> None:
        """Answers a press at once, if what it does will take a moment."""
        self.device.sound.hush()
        if self._drawn:
            self.canvas.hourglass()
        self._drawn = False

    def step(self) -> None:
        """One turn of the loop: a press, a slice of the screen's task, the world outside, a rest.

        The collector takes any stale word in a running function for a pointer. So this one and
        `show` never touch a screen, and cannot keep one that has gone.
        """
        pressed = self._take_a_press()
        self.show()
        worked = self._run_the_task()
        self._look_outside(idle=not (pressed or worked and self._is_busy()))
        self.show()
        if not (pressed or worked):
            (self.device.firmware.gc.collect if self._untidy else self.device.rest)()
        self._untidy = pressed or (worked and self._untidy)

    def show(self) -> None:
        """Changes the screen if that is wanted, and brings the panel up to date."""
        while self._moving:
            searching = self._make_way()
            self.loader.free()
            self._arrive(searching)
        if self._stale:
            self._draw()

    def _move(self) -> None:
        self._moving = self._clears = True
        self._search = None
        self.answers.clear()

    def _make_way(self) -> Searching | None:
        """Lets go of the screen. Returns its stand-in, if it has asked for a search."""
        device, searching = self.device, None
        if self._clears:
            self.show_wait()
        device.sound.hush()
        device.watch.restart_if_replaced()  # before any of a newer release is loaded
        device.stop_listening()
        if hasattr(self, "screen"):
            if self._search:
                searching = Searching(
                    self, self._search[0], self.screen.stoppers, self.screen.gauge()
                )
            self.screen.vanish()
            del self.screen
        return searching

    def _arrive(self, searching: Searching | None) -> None:
        search, stopper, place = self._search, self._stopper, self.places[-1]
        self._moving, self._search, self._stopper, self._drawn = False, None, None, False
        if search and searching:
            name, args, kwargs = search
            self.screen = searching
            searching.start(searching.running(self.loader.load(name)(*args, **kwargs)))
        else:
            make = self.loader.load("gyges_pocket.screens." + place.screen)
            self.screen = make(self, *place.args, **place.kwargs)
            self.device.buttons.stop_repeating()
        if stopper is not None:
            self.screen.press(stopper)
        self._stale = not self.screen.task

    def _take_a_press(self) -> bool:
        """Presses wait in the firmware's queue until there is a picture to press them at."""
        device, now = self.device, self.device.now()
        button = device.buttons.poll(now) if self._drawn else None
        if button is None:
            return False
        blank = device.display.blank
        device.display.wake(now)
        if blank:
            device.buttons.stop_repeating()
        else:
            self.screen.press(button)
            self._stale = True
        return True

    def _run_the_task(self) -> bool:
        now = self.device.now()
        due = self.screen.is_due(now)
        if due:
            self.device.display.wake(now)
            self._stale = self.screen.run_task(now)
        return due

    def _is_busy(self) -> bool:
        return self._moving or self.screen.busy

    def _look_outside(self, *, idle: bool) -> None:
        """For a loose wire or a PC's request; if `idle`, also a new release or a strange button."""
        device = self.device
        device.tend(device.now())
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
                from .device.discovery.buttons import attend

                attend(device)
            elif device.listener and device.listener.heard:
                self.switch(screens.Teaching, device.listener.rests())

    def _draw(self) -> None:
        if self._clears:
            self.canvas.clear()
        self._stale, self._clears, self._drawn = False, False, True
        self.screen.draw(self.canvas)
        self.canvas.finish()
