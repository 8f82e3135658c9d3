"""Starts the game, and starts it again if it fails. All that this imports stays in memory."""

from __future__ import annotations

import traceback

from micropython import const

from . import screens
from .app import App, canvas_for
from .device.buttons import A, B
from .device.firmware import since
from .device.parts import Device
from .device.spare import SECTOR, Spare
from .loader import Loader
from .storage.saves import Saves

if False:  # for the type checker
    from .device.firmware import Firmware
    from .ui.canvas import Canvas

# In milliseconds, on the crash screen.
_TOO_SOON = const(400)  # a press before this was meant for the game
_HOLD = const(2000)  # so that no tapping drops a game


def _load_the_rules() -> None:
    """While the player reads the title. Nearly every other screen needs them, and they stay."""
    from .storage import match  # noqa: F401


class Pocket:
    def __init__(self, firmware: Firmware) -> None:
        """Raises OSError if the game is not all there, or NotImplementedError on another chip."""
        self.app: App | None = None  # None while the crash screen shows
        self.crash_canvas: Canvas | None = None  # and this, only then
        self._firmware = firmware
        self._loader = Loader(firmware)
        from .device.start import check_chip, check_files

        check_chip(firmware)
        self.deployed = check_files(firmware)

    def run(self) -> None:
        """Never returns."""
        self._power_on()
        self._offer_restart(self._play_until_it_fails(first=True))
        while True:
            self._offer_restart(self._play_until_it_fails(first=False))

    def _power_on(self) -> None:
        """Reads the saves, which know the wiring, and then starts the parts."""
        from .device.start import start

        firmware = self._firmware
        nvm = firmware.microcontroller.nvm or bytearray(b"\xff" * SECTOR)
        spare = Spare(firmware)
        self._saves = saves = Saves(nvm, spare)
        self._device = device = Device(firmware, saves.wiring(), saves.remember_wiring, spare)
        if saves.older:
            from .storage.migration import migrate

            migrate(saves)
        start(device)

    def _play_until_it_fails(self, *, first: bool) -> str:
        """Returns the kind of failure."""
        saves, device, self.crash_canvas = self._saves, self._device, None
        try:
            self.app = App(device, saves, self._loader)
            if first and (saves.newer or saves.damaged or device.problems or device.buttons.held):
                self.app.open(screens.Alerts)
            while not self.app.drawn:
                self.app.step()
            print("Gygès Pocket is ready.")
            _load_the_rules()
            while True:
                self.app.step()
        except Exception as error:
            self.app = None
            try:
                traceback.print_exception(error)
                device.stop_listening()
                self._loader.free()
                saves.reload()
            except MemoryError:
                pass  # the crash screen needs next to none
            return type(error).__name__

    def _offer_restart(self, reason: str) -> None:
        """The crash screen. It opens no screen and no game, since either may be what failed."""
        from .words import words

        device, games = self._device, self._saves.in_progress()
        self.crash_canvas = canvas = canvas_for(device, self._saves)
        device.sound.hush()
        canvas.clear()
        canvas.line(0, words("crash.title"), inverse=True)
        canvas.line(1 + canvas.layout.gap, reason)
        canvas.line(2 + canvas.layout.gap, words("crash.saved"))
        canvas.line(-2, words("crash.restart"))
        canvas.line(-1, words("crash.drop_game") if games else "")
        began, holding = device.now(), False
        device.display.wake(began)
        canvas.finish()
        while True:
            now = device.now()
            button = device.buttons.poll(now)
            if button is not None:
                meant = not device.display.blank and since(began, now) >= _TOO_SOON
                holding = meant and button == B
                device.display.wake(now)
                if meant and button == A:
                    return
            held = holding and device.buttons.held >> B & 1
            if held and games and since(device.buttons.last, now) >= _HOLD:
                self._saves.drop(games[0])
                return
            device.console.discard()
            device.tend(now)
            if device.display.lost:
                return  # only the game can find it again
            device.rest()
