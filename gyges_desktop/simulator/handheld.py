"""Runs the unchanged code.py against a simulated circuit, on a virtual clock."""

import importlib
import os
import random
import runpy
import sys
import threading
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Self

from gyges_desktop.install.sources import root_file
from gyges_pocket import modules

from .circuit import Circuit, board_modules
from .flash import PowerCut

HOLD = 60  # milliseconds that a press lasts, and the pause after it

_BOARD_FACING = ("gyges_pocket.device.hardware", "gyges_pocket.ui.canvas")


def load_blinka() -> None:
    """Imports Blinka's displayio and the real drivers, with nothing running in the background."""
    os.environ["BLINKA_OS_AGNOSTIC"] = "1"
    for name in ("adafruit_displayio_ssd1306", "adafruit_displayio_sh1106"):
        importlib.import_module(name)
    importlib.import_module("displayio")._stop_background()
    driver_core: Any = importlib.import_module("busdisplay")
    driver_core.time = SimpleNamespace(sleep=lambda _: None, monotonic=driver_core.time.monotonic)


class Handheld:
    """The program has a thread of its own, but runs only inside `run`, so all is repeatable.

    One handheld can be switched on at a time.
    """

    def __init__(
        self, circuit: Circuit | None = None, seed: int | None = None, settings: Path | None = None
    ) -> None:
        self.circuit = circuit or Circuit()
        self._random = random.Random(seed)
        self._settings = settings
        self._thread: threading.Thread | None = None
        self._go, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._until = 0
        self._cutting = False
        self._failure: BaseException | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.switch_off()

    @property
    def is_on(self) -> bool:
        return self._thread is not None

    def run(self, milliseconds: int) -> None:
        """Lets time pass, first switching on if need be."""
        self._until = self.circuit.ticks + milliseconds
        if self._thread is None:
            self._thread = threading.Thread(target=self._program, daemon=True)
            self._cutting = False
            self._thread.start()
        else:
            self._go.release()
        self._paused.acquire()
        if self._failure:
            failure, self._failure = self._failure, None
            raise failure

    def press(self, button: str, hold: int = HOLD) -> None:
        self.circuit.held.add(button)
        try:
            self.run(hold)
        finally:
            self.circuit.held.discard(button)
        self.run(hold)

    def switch_off(self) -> None:
        if self._thread:
            self._cutting = True
            self.run(0)

    def _spend(self, milliseconds: int) -> None:
        circuit = self.circuit
        while circuit.ticks + milliseconds >= self._until:
            milliseconds -= self._until - circuit.ticks
            circuit.ticks = self._until
            self._paused.release()
            self._go.acquire()
            if self._cutting:
                raise PowerCut
        circuit.ticks += milliseconds

    def _program(self) -> None:
        try:
            self._wire_up()
            runpy.run_path(str(root_file("code.py")), run_name="__main__")
        except PowerCut:
            pass
        except BaseException as failure:
            self._failure = failure
        finally:
            self.circuit.oled.reset()
            self.circuit.led, self.circuit.tone = False, 0
            self._thread = None
            self._paused.release()

    def _wire_up(self) -> None:
        """Points the two modules that import the board's at this circuit, and no one else."""
        load_blinka()
        stand_ins = board_modules(self.circuit, self._spend)
        sys.modules["bitbangio"] = stand_ins["bitbangio"]  # imported only when it is needed
        missing = [name for name in _BOARD_FACING if name not in sys.modules]
        if missing:
            real = {name: sys.modules.get(name) for name in stand_ins}
            sys.modules.update({name: stand_ins[name] for name in stand_ins if name != "time"})
            for name in missing:
                importlib.import_module(name)
            for name, module in real.items():
                if module:
                    sys.modules[name] = module
                else:
                    del sys.modules[name]
        for name in _BOARD_FACING:
            names = vars(sys.modules[name])
            names.update({key: stand_ins[key] for key in stand_ins if key in names})
        hardware: Any = sys.modules["gyges_pocket.device.hardware"]
        hardware.os = SimpleNamespace(urandom=self._random.randbytes, stat=os.stat)
        hardware.SETTINGS_FILE = str(self._settings or "")
        modules.unload([])
