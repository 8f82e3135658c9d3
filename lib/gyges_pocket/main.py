"""Starts the game, and starts it again if it fails."""

import traceback

from micropython import const

from . import modules, screens
from .app import RUN, App
from .device.buttons import A, B
from .device.parts import Device
from .device.ticks import since
from .storage.journal import SIZE
from .storage.saves import Saves
from .ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .device.firmware import Firmware

_RESERVE = const(600)  # bytes held back, so that a failure can be told with the heap full


class Pocket:
    def __init__(self, firmware: "Firmware") -> None:
        self.app: App | None = None
        self._firmware = firmware
        self._reserve: bytearray | None = None

    def run(self) -> None:
        """Never returns."""
        self.power_on()
        loaded, first = modules.loaded(), True
        while True:
            try:
                self.open_app(first)
                while self.app:
                    self.app.step()
            except Exception as error:
                self._let_go()
                cause, first = type(error).__name__, False
                try:
                    traceback.print_exception(error)
                    modules.unload(loaded)
                except MemoryError:
                    pass
            _offer_restart(self._device, self._canvas, self._saves, cause)

    def power_on(self) -> None:
        """Reads the saves, which know the wiring, and then starts the parts."""
        firmware = self._firmware
        self._saves = saves = Saves(
            firmware.microcontroller.nvm or bytearray(b"\xff" * SIZE), firmware
        )
        self._device = device = Device(firmware, saves.wiring(), saves.remember_wiring)
        device.start()
        self._canvas = Canvas(firmware, device.bitmap, device.display.refresh)

    def open_app(self, first: bool) -> App:
        """Shows the title, or first whatever must be said at power-on."""
        saves, device = self._saves, self._device
        self._reserve = bytearray(_RESERVE)
        saves.journal.mend()
        self.app = app = App(device, self._canvas, saves)
        app.open(lambda: screens.title.Title(app))
        if first and (saves.newer or saves.damaged or device.problems or device.buttons.held):
            screens.alerts.show_alerts(app)
        app.draw()
        print("Gygès Pocket is ready.")
        return app

    def _let_go(self) -> None:
        """Frees all that can be freed, without allocating."""
        if self.app:
            self.app.screens.clear()
        self.app = self._reserve = None


def _offer_restart(device: Device, canvas: Canvas, saves: Saves, cause: str) -> None:
    """Uses no screen and opens no game, since either may be what failed."""
    games = saves.library.in_progress()
    device.sound.hush()
    canvas.clear()
    canvas.line(0, "Sorry, something broke", inverse=True)
    canvas.line(2, cause)
    canvas.line(3, "Your games are saved.")
    canvas.line(5, "@ Restart")
    canvas.line(6, "& Drop the last game played" if games else "")
    pressed_at = device.now()
    device.display.wake(pressed_at)
    canvas.finish()
    while True:
        now = device.now()
        button = device.buttons.poll(now)
        if button is not None:
            meant = not device.display.blank and since(pressed_at, now) >= RUN
            pressed_at = now
            device.display.wake(now)
            try:
                if meant and button == B and games:
                    saves.library.drop(games[0])
            except MemoryError:
                continue
            if meant and button in (A, B):
                return
        device.tend(now)
        device.rest()
