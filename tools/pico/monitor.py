"""Watches the board's interpreter from outside: its objects, its heap and its failures.

The board halts at a few places in the firmware, and this looks at its memory before it goes on.
"""

from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from . import views
from .emulator import EmulatorError, regions
from .interpreter import Interpreter, Modules
from .landmarks import landmarks_of
from .link import Link
from .memory import FALSE, NONE, SRAM, Memory, small_int
from .objects import Snapshot

_FINGERPRINT = 16  # bytes of code, by which its copy in RAM is known


@dataclass(frozen=True)
class Raised:
    """An exception that the firmware raised, whether or not the program caught it."""

    time: float  # milliseconds
    module: str | None  # whose code was running
    size: int | None = None  # the bytes that a MemoryError asked for, if it says


@dataclass(frozen=True)
class Sample:
    time: float
    free: int  # gc.mem_free() after a collection


class Monitor:
    def __init__(self, link: Link) -> None:
        self.memory_errors: list[Raised] = []
        self.pystack_errors: list[Raised] = []
        self.samples: list[Sample] = []
        self.pystack_peak = self.pystack_size = 0  # bytes
        self.resting = False  # between two turns of the program's loop
        self.ended_at: float | None = None  # when code.py last ended, since the last reset

        self._link = link
        flash = link.read("flash")
        self._marks = landmarks_of(flash[: regions(flash)[0].start])
        self._interpreter: Interpreter | None = None
        self._pystack_limit = 0  # the instruction that raises "pystack exhausted"
        self._time = 0.0
        self._memory: Memory | None = None
        self._snapshot: Snapshot | None = None
        self._views: WeakValueDictionary[int, object] = WeakValueDictionary()

    def plan(self, until_rest: bool) -> dict[str, object]:
        """Where the board is to halt, as probe.mjs takes it."""
        marks, interpreter = self._marks, self._interpreter
        if not interpreter:
            return {"breaks": marks.starts_and_ends}
        breaks = [*marks.starts_and_ends, *marks.memory_errors, self._pystack_limit]
        return {
            "breaks": [*breaks, marks.sleep] if until_rest else breaks,
            "traced": [marks.collect, marks.sleep, marks.get_into],
            "returns": [marks.collect, marks.get_into] if until_rest else [marks.collect],
            "watched": marks.pystack + 8,
            "above": interpreter.pystack_start + self.pystack_peak,
        }

    def note(self, time: float, stop: dict[str, Any] | None, inside: list[int]) -> None:
        """The board has run until `time`, and is now in calls of the traced functions `inside`."""
        if time != self._time:
            self._time, self._memory, self._snapshot = time, None, None
            self.resting = self._marks.sleep in inside
        if not stop:
            return
        marks, address, values = self._marks, stop["address"], stop["values"]
        if address in marks.starts_and_ends:
            if self._interpreter:
                self._ended()
            else:
                self._started()
        elif stop["kind"] == "store":
            self.pystack_peak = values[0] - self._running.pystack_start
        elif address == marks.get_into:
            self.resting = values[0] == FALSE  # so every press in the queue has been taken
        elif address == marks.collect:
            self._sample(self._link.ask("aside", functions=[marks.mem_free]))
            self._let_go_of_freed()
        elif address in marks.memory_errors:
            register = marks.memory_errors[address]
            self.memory_errors.append(self._raised(register and values[register]))
        elif address == self._pystack_limit:
            self.pystack_errors.append(self._raised(None))

    def note_reset(self) -> None:
        """The power has gone or the chip is about to reset. Its RAM is still as it was."""
        self._let_go_of_all()
        self.ended_at = None

    @property
    def file(self) -> str | None:
        """The one that is running, such as "code.py"."""
        if not self._interpreter:
            return None
        return self._interpreter.named(self._look(), self._marks.main_globals, "__file__")

    def variable(self, name: str) -> Any:
        """A global of the file that is running, or None."""
        if not self._interpreter:
            return None
        snapshot = self._now()
        return snapshot.value(snapshot.namespace(self._marks.main_globals).get(name, NONE))

    def interned(self) -> list[str]:
        return self._running.interned(self._look())

    def free(self) -> int:
        return self._sample(self._collect(with_ram=False))

    def modules(self) -> Modules:
        reply = self._collect(with_ram=True)
        return self._running.modules(Memory(self._marks.memory.flash, reply["bytes"]))

    @property
    def _running(self) -> Interpreter:
        if not self._interpreter:
            raise EmulatorError("Python is not running on the board")
        return self._interpreter

    def _look(self) -> Memory:
        self._memory = self._memory or Memory(self._marks.memory.flash, self._link.read("ram"))
        return self._memory

    def _now(self) -> Snapshot:
        self._snapshot = self._snapshot or Snapshot(self._running, self._look(), self._follow)
        return self._snapshot

    def _follow(self, cls: type, address: int) -> object:
        """One view for as long as the instance lives, which shows it as it is at each look."""
        view = self._views.get(address)
        if view is None:
            view = self._views[address] = views.make(cls, views.Anchor(address, self._now))
        return view

    def _let_go(self, addresses: list[int]) -> None:
        """These views keep their last state, since their memory will be used for other things."""
        last = Snapshot(self._running, self._look())
        for address in addresses:
            if (view := self._views.pop(address, None)) is not None:
                views.anchor_of(view).snapshot = lambda: last

    def _let_go_of_freed(self) -> None:
        if held := list(self._views):
            is_allocated, memory = self._running.is_allocated, self._look()
            self._let_go([address for address in held if not is_allocated(memory, address)])

    def _let_go_of_all(self) -> None:
        if self._interpreter:
            self._let_go(list(self._views))
        self._interpreter = self._snapshot = None
        self.resting = False

    def _started(self) -> None:
        memory = self._look()
        self._interpreter = Interpreter(self._marks, memory)
        self.pystack_size = self._interpreter.pystack_size
        # The firmware runs its busiest functions from copies in RAM.
        place = self._marks.pystack_exhausted
        copy = memory.ram.find(memory.read(place, _FINGERPRINT))
        self._pystack_limit = place if copy < 0 else SRAM + copy

    def _ended(self) -> None:
        if self.file not in (None, "boot.py"):
            self.ended_at = self._time
        self._let_go_of_all()

    def _raised(self, size: int | None) -> Raised:
        memory = self._look()
        module = self._running.named(memory, memory.word(self._marks.current_globals))
        return Raised(self._time, module, size)

    def _collect(self, with_ram: bool) -> dict[str, Any]:
        if not self.resting:
            raise EmulatorError("the heap can be collected only while the program rests")
        functions = [self._marks.collect, self._marks.mem_free]
        return self._link.ask("aside", functions=functions, withRam=with_ram)

    def _sample(self, reply: dict[str, Any]) -> int:
        self.samples.append(Sample(self._time, small_int(reply["result"])))
        return self.samples[-1].free
