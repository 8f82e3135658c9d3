"""The main loop, and the stack of screens."""

import sys

from . import modules
from .device.buttons import Buttons
from .device.display import BRIGHTNESSES, Display
from .device.hardware import Hardware
from .device.sound import Sound
from .device.ticks import since
from .storage import saves
from .ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class App:
    def __init__(self, hardware: Hardware, display: Display, buttons: Buttons) -> None:
        self.hardware = hardware
        self.display = display
        self.canvas = display.canvas
        self.buttons = buttons
        self.sound = Sound(hardware.tone)
        self.saves = saves.Saves(hardware.nvm)
        self.screens: list[Screen] = []
        self._modules: list[list[str]] = []  # those loaded before each screen opened
        self._shown: Screen | None = None
        self._stale = True
        self.apply_settings()

    def apply_settings(self) -> None:
        self.sound.enabled = not self.saves.get(saves.MUTED)
        self.display.set_brightness((self.saves.get(saves.BRIGHTNESS) + 2) % len(BRIGHTNESSES))

    def open(self, name: str, *arguments: "Any") -> None:
        """Loads screens/<name>.py, and shows the screen that its `create` returns."""
        loaded = modules.loaded()
        module = "gyges_pocket.screens." + name
        if module not in loaded:
            self.sound.hush()
            self.show_wait()
            __import__(module)
        self.push(sys.modules[module].create(self, *arguments), loaded)

    def show_wait(self) -> None:
        """Loading takes up to two seconds, so answer the press first."""
        if self.screens:
            self.canvas.fill(117, 53, 11, 11, 0)
            self.canvas.sprite("wait", 118, 54)
            self.canvas.finish()
            self._shown = None

    def push(self, screen: Screen, loaded: "list[str] | None" = None) -> None:
        self._modules.append(modules.loaded() if loaded is None else loaded)
        self.screens.append(screen)

    def close(self) -> None:
        """Returns to the screen below."""
        self.screens.pop()
        modules.unload(self._modules.pop())

    def replace(self, name: str, *arguments: "Any") -> None:
        """Closes all but the title, and opens another screen."""
        while len(self.screens) > 1:
            self.close()
        self._shown = None
        if name:
            self.hardware.tidy()
            self.open(name, *arguments)

    def step(self) -> None:
        """One turn of the loop: a press, a slice of the screen's task, a redraw, a rest."""
        hardware, display = self.hardware, self.display
        now = hardware.ticks()
        button = self.buttons.poll(now)
        if button is not None:
            if display.blank:
                self.buttons.stop_repeating()
            else:
                self.screens[-1].press(button)
            display.wake(now)
        self._stale = self._stale or button is not None
        self._draw()
        screen, now = self.screens[-1], hardware.ticks()  # the press may have begun a wait
        busy = bool(screen.task) and since(screen.waiting_since, now) >= screen.wait
        if busy:
            display.wake(now)
            self._stale = screen.run_task(now)
            self._draw()
        self.sound.tend(hardware.ticks())
        hardware.light(bool(self.buttons.stuck and now & 256))
        if display.tend(hardware.ticks()):
            self.buttons.discard()
        if button is not None:
            hardware.tidy()
        elif not busy:
            self._rest()

    def _rest(self) -> None:
        if self.display.blank and not self.buttons.held:
            self.hardware.doze(5000)
        else:
            self.hardware.sleep(2)

    def _draw(self) -> None:
        while self._shown is not self.screens[-1]:
            self._shown = self.screens[-1]
            self.canvas.clear()
            self.buttons.stop_repeating()
            self._stale = True
            self._shown.appear()
        if self._stale:
            self._stale = False
            self.screens[-1].draw(self.canvas)
            self.canvas.finish()
