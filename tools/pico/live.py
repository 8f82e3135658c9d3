"""An emulated handheld that Python works by its buttons, as it does the simulator's `Handheld`.

The program on it is unchanged: everything here is seen from outside. Times are in milliseconds of
emulated time. See docs/emulator.md.
"""

import re
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from .emulator import EmulatorError, stage
from .interpreter import Modules
from .link import Link
from .monitor import Monitor, Raised, Sample

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
HOLD = 60  # how long a press lasts, and the pause after it

_RELOAD = 1000  # a program that has ended gets this long to start again
_MILLISECOND = 1e6  # in the emulator's nanoseconds


class ProgramEnded(EmulatorError):
    """code.py is no longer running."""


class ProgramStuck(EmulatorError):
    """What was waited for did not happen in time."""


class LiveHandheld:
    """Starts from `flash`, or else the firmware; `files` and `nvm` replace their parts of it.

    `options` are those of pico.mjs. The board is off until the first `run`.
    """

    patience: float = 30_000  # the longest wait for a rest, or for text on the console

    def __init__(
        self,
        files: Mapping[str, bytes] | None = None,
        nvm: bytes | None = None,
        options: Iterable[str] = (),
        flash: bytes | None = None,
        firmware: Path | str | None = None,
    ) -> None:
        self.now = 0.0  # it stands still while the board is off
        self.is_on = False
        self.console = ""  # all that the board has printed
        self.erases = self.programs = 0  # of the flash's sectors and pages
        self._held: set[str] = set()
        self._unread = 0  # where `until` begins to look
        self._slept = 0.0
        self.mark()
        with tempfile.TemporaryDirectory() as folder:
            self._link = Link([*options, *stage(Path(folder), files, nvm, flash, firmware)])
            try:
                self._monitor = Monitor(self._link)
                self._buttons = dict(
                    zip(BUTTONS, self._link.ask("buttons")["buttons"], strict=True)
                )
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._link.close()

    # Working it

    def run(self, milliseconds: float, exact: bool = False) -> None:
        """Lets time pass, first switching on if need be. Unless `exact`, it then does `run_on`."""
        end = self.now + milliseconds
        while self._advance(end):
            pass
        if not exact:
            self.run_on()

    def run_on(self) -> None:
        """Runs until the program rests: in `time.sleep`, or having found a keypad's queue empty."""
        monitor, end = self._monitor, self.now + self.patience
        while self.is_on and not monitor.resting:
            ended = monitor.ended_at
            if ended is not None and self.now > ended + _RELOAD and not monitor.file:
                raise ProgramEnded(self._with_console("the program has ended"))
            if self._has_reached(end):
                raise ProgramStuck(self._with_console(f"no rest within {self.patience:g} ms"))
            self._advance(min(end, self.now + _RELOAD), until_rest=True)

    def until(self, pattern: str, exact: bool = False) -> re.Match[str]:
        """Runs until the console prints this, after the last match and since power-on."""
        self.run(0, exact=True)
        end = self.now + self.patience
        while not (match := re.search(pattern, self.console[self._unread :], re.MULTILINE)):
            if not self.is_on:
                raise ProgramEnded(self._with_console(f"the power failed before '{pattern}'"))
            if self._has_reached(end):
                raise ProgramStuck(self._with_console(f"no '{pattern}' in {self.patience:g} ms"))
            self._advance(end, until_text=True)
        self._unread += match.end()
        if not exact:
            self.run_on()
        return match

    def press(self, button: str, hold: float = HOLD, exact: bool = False) -> None:
        """The button is down for just `hold`, however busy the program is, and then up as long.

        Where there are five buttons, B is A held for at least 700.
        """
        self.hold(button)
        try:
            self.run(max(hold, 1000 * self._buttons[button]["shortest"]), exact=True)
        finally:
            self.release(button)
        if self.is_on:
            self.run(hold, exact)

    def hold(self, button: str) -> None:
        if button not in BUTTONS:
            raise ValueError(f"no button '{button}'; there are {', '.join(BUTTONS)}")
        self._held.add(button)

    def release(self, button: str) -> None:
        self._held.discard(button)

    def type(self, text: str) -> None:
        """Sends this to the console as time passes. A newline is the Enter key."""
        self._link.ask("type", text=text.replace("\n", "\r"))

    def switch_off(self) -> None:
        self._monitor.note_reset()
        self._link.ask("cut")
        self.is_on = False

    def tear(self, count: int) -> None:
        """The power will fail half-way through this many-th erase or page program from now."""
        self._link.ask("tear", count=count)

    # What anyone could see

    def pixels(self) -> bytes:
        """What the glass shows, row by row: 1 for lit, or in colour three bytes a pixel (RGB)."""
        return self._link.read("pixels")

    @property
    def nvm(self) -> bytes:
        return self._link.read("nvm")

    @property
    def flash(self) -> bytes:
        return self._link.read("flash")

    def mark(self) -> None:
        """Starts `changes` and `asleep` afresh."""
        self._marked, self._slept_at_mark = self.now, self._slept
        self.changes: tuple[float, float] | None = None  # to the panel's first and last change

    @property
    def asleep(self) -> float:
        """The share of the time since the mark that the processor slept."""
        passed = self.now - self._marked
        return passed and (self._slept - self._slept_at_mark) / passed

    # What only a debugger could see

    @property
    def pocket(self) -> Any:
        """A view of code.py's global of this name, or None."""
        return self._monitor.variable("pocket")

    @property
    def memory_errors(self) -> list[Raised]:
        return self._monitor.memory_errors

    @property
    def pystack_errors(self) -> list[Raised]:
        return self._monitor.pystack_errors

    @property
    def pystack(self) -> tuple[int, int]:
        """The most bytes of it that have been in use, and its size."""
        return self._monitor.pystack_peak, self._monitor.pystack_size

    def free(self) -> int:
        """What `gc.collect()` and `gc.mem_free()` would give now. The program must be resting."""
        return self._monitor.free()

    @property
    def samples(self) -> list[Sample]:
        """The free heap after each of the board's collections, and at each call of `free`."""
        return self._monitor.samples

    @property
    def least_free(self) -> int | None:
        return min((sample.free for sample in self.samples), default=None)

    def modules(self) -> Modules:
        """Those that a collection would wrongly leave alive. The program must be resting."""
        return self._monitor.modules()

    def interned(self) -> list[str]:
        """The strings that have been interned since code.py started."""
        return self._monitor.interned()

    def _advance(self, end: float, until_rest: bool = False, until_text: bool = False) -> bool:
        """Runs until `end` or the next halt. True if the power is on and there is time left."""
        if not self.is_on:
            self._unread = len(self.console)
        reply = self._link.ask(
            "run",
            end=end * _MILLISECOND,
            held=sorted(self._held),
            untilText=until_text,
            plan=self._monitor.plan(until_rest),
        )
        totals = reply["totals"]
        self.now, self._slept = reply["nanos"] / _MILLISECOND, totals["idleNanos"] / _MILLISECOND
        self.is_on, self.erases, self.programs = (
            reply["powered"],
            totals["erases"],
            totals["programs"],
        )
        self.console += reply["text"]
        if reply["changes"]:
            first, last = (nanos / _MILLISECOND - self._marked for nanos in reply["changes"])
            self.changes = (self.changes[0] if self.changes else first, last)
        self._monitor.note(self.now, reply["stop"], reply["inside"])
        if not reply["alive"]:
            self._monitor.note_reset()
        return self.is_on and not self._has_reached(end)

    def _has_reached(self, time: float) -> bool:
        return self.now > time - 2 / _MILLISECOND  # the emulator does not run for less than 1 ns

    def _with_console(self, problem: str) -> str:
        return f"{problem}, at {self.now:.0f} ms. The console ends:\n{self.console[-1000:]}"
