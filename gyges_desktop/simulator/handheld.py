"""Runs the unchanged game against a simulated circuit, on a virtual clock."""

import random
import threading
from collections.abc import Callable
from typing import Any, Self

from gyges_pocket.device.firmware import Firmware

from .chip import Chip
from .circuit import Circuit
from .flash import PowerCut
from .stand_ins import SimulatedFirmware

HOLD = 60  # milliseconds that a press lasts, and the pause after it
LONG_HOLD = 500  # for B, with five switches


def _the_game(firmware: Firmware) -> Any:
    from gyges_pocket.main import Pocket

    return Pocket(firmware)


class Handheld:
    """The program has a thread of its own, but runs only inside `run`, so all is repeatable.

    At each power-on it does as code.py does: `program(firmware).run()`.
    """

    def __init__(
        self,
        circuit: Circuit | None = None,
        seed: int | None = None,
        program: Callable[[Firmware], Any] = _the_game,
    ) -> None:
        self.circuit = circuit or Circuit()
        self.pocket: Any = None  # the running program
        self._make_program = program
        self._random = random.Random(seed)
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
        switch = self.circuit.switch_for(button)
        self.circuit.held.add(switch)
        try:
            self.run(hold if switch == button else max(hold, LONG_HOLD))
        finally:
            self.circuit.held.discard(switch)
        self.run(hold)

    def pixels(self) -> bytes:
        """What the glass shows, row by row: 1 for lit, or three bytes for a colour."""
        return self.circuit.panel.pixels()

    def switch_off(self) -> None:
        if self._thread:
            self._cutting = True
            self.run(0)

    def _spend(self, milliseconds: int) -> None:
        if threading.current_thread() is not self._thread:
            return  # a test is looking in while the program is paused
        if self._cutting:
            raise PowerCut
        circuit = self.circuit
        while circuit.ticks + milliseconds >= self._until:
            milliseconds -= self._until - circuit.ticks
            circuit.ticks = self._until
            self._paused.release()
            self._go.acquire()
            if self._cutting:
                raise PowerCut
            for scanner in self._chip.scanners:  # the circuit changes only during a pause
                scanner.scan()
        circuit.ticks += milliseconds

    def _program(self) -> None:
        try:
            self._chip = Chip(self.circuit, self._spend)
            self.pocket = self._make_program(SimulatedFirmware(self._chip, self._random))
            self.pocket.run()
        except PowerCut:
            pass
        except BaseException as failure:
            self._failure = failure
        finally:
            self.circuit.panel.reset()
            self.circuit.led, self.circuit.tone = False, 0
            self._thread = self.pocket = None
            self._paused.release()
