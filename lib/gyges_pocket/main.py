"""Starts the game, and starts it again if it fails. All that this imports stays in memory."""

from __future__ import annotations

import traceback

from . import screens
from .app import App, canvas_for
from .device.parts import Device
from .device.spare import SECTOR, Spare
from .loader import Loader
from .storage.saves import Saves

if False:  # for the type checker
    from .device.firmware import Firmware
    from .ui.canvas import Canvas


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
            self._loader.rehearse()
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
        from .screens.crash import offer_restart

        self.crash_canvas = canvas_for(self._device, self._saves)
        offer_restart(self.crash_canvas, self._device, self._saves, reason)
