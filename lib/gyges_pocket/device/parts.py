"""The `Device`, through which the game meets the board; its console, and its watch on the drive."""

from __future__ import annotations

from micropython import const

from .buttons import Buttons
from .display import Display
from .firmware import since
from .sound import Sound

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any

    from .discovery.listening import Listener
    from .firmware import Firmware
    from .spare import Spare


_LONGEST_LINE = const(300)
CHECK = "gyges check"  # which checkup.py answers


class Console:
    """Whole lines from the USB console, without waiting and without echo.

    Every loop that waits must read it. Once typed bytes fill its buffer, Ctrl-C no longer arrives.
    """

    def __init__(self, port: Any) -> None:
        self._port = port
        self._line = bytearray()

    def line(self) -> str | None:
        """Blank and overlong lines are dropped, and what is not plain ASCII becomes `?`."""
        if not self._port:
            return None
        for _ in range(self._port.in_waiting):
            byte = self._port.read(1)[0]
            if byte == 10 or byte == 13:
                line, self._line = self._line, bytearray()
                if 0 < len(line) <= _LONGEST_LINE:
                    return str(line, "ascii")
            elif len(self._line) <= _LONGEST_LINE:
                self._line.append(byte if 32 <= byte < 127 else ord("?"))
        return None

    def discard(self) -> None:
        if self._port:
            self._port.reset_input_buffer()


MANIFEST = "lib/gyges_pocket/installed.txt"
SETTINGS_FILE = "settings.toml"

_LOOK_EVERY = const(1000)


def stamp(firmware: Firmware, name: str) -> Any:
    try:
        return firmware.os.stat("/" + name)
    except OSError:
        return None


class Watch:
    """Restarts the game when `gyges deploy` has replaced it, or settings.toml has been edited.

    It stands in for CircuitPython's reload, which answers any write, even an indexer's.
    """

    def __init__(self, firmware: Firmware) -> None:
        self._firmware = firmware
        self._began = self._stamps()
        self._looked = firmware.supervisor.ticks_ms()

    def tend(self, now: int) -> None:
        if since(self._looked, now) >= _LOOK_EVERY:
            self._looked = now
            self.restart_if_replaced()

    def restart_if_replaced(self) -> None:
        if self._stamps() != self._began:
            self._firmware.supervisor.reload()

    def _stamps(self) -> list[Any]:
        return [stamp(self._firmware, name) for name in (MANIFEST, SETTINGS_FILE)]


_BLINK = const(256)  # the bit of the clock that the LED follows
_LULL = const(3000)  # milliseconds with no press and no work
_WORK = const(250)  # a longer gap between two idle turns


class Device:
    """It does nothing until start.py has found its parts."""

    def __init__(
        self,
        firmware: Firmware,
        learned: bytes,
        remember: Callable[[bytes], object],
        spare: Spare | None = None,
    ) -> None:
        self.firmware, self.spare = firmware, spare
        self.now: Callable[[], int] = firmware.supervisor.ticks_ms

        # The wiring, which wiring.py works out from `learned` and `named`.
        self.learned, self.remember = learned, remember
        self.named: dict[str, int] = {}  # in settings.toml
        self.problems: list[tuple[str, dict[str, object]]] = []  # with it: a key, and its places
        self.language = ""  # if it names one
        self.pins: dict[str, int] = {}
        self.untried = 0  # a bit for each button that has never been pressed
        self.doubtful = False  # no button has, or one has no pin

        self.display = Display(firmware)
        self.buttons = Buttons(firmware, self.pins)
        self.sound = Sound(firmware)
        self.console = Console(firmware.usb_cdc.console)
        self.watch = Watch(firmware)
        self.listener: Listener | None = None  # while one watches the pins
        self.led: Any = None
        self.led_lit_low = self._lit = False
        self._idled = self._worked = self.now()

    def entropy(self) -> int:
        return int.from_bytes(self.firmware.os.urandom(3), "big") ^ self.now() & 0xFFFFFF

    def rest(self) -> None:
        """CircuitPython spins through the last millisecond of a sleep, so none is shorter than 4.

        A listener has no queue, and must see each press twice.
        """
        blank = self.display.blank
        self.firmware.time.sleep(0.004 if not blank else 0.02 if self.listener else 0.1)

    def light(self, lit: bool) -> None:
        if self.led and lit != self._lit:  # a Pico W reaches its LED through the radio chip
            self.led.value, self._lit = lit != self.led_lit_low, lit

    def tend(self, now: int, *, idle: bool = True) -> None:
        """Call at every turn of the loop. It is not `idle` while the player waits for it."""
        if self.listener:  # first, since it may let go of the buzzer's pin
            self.listener.tend(now)
        self.sound.tend(now)
        self.light(bool(self.buttons.stuck and now & _BLINK))
        self.display.tend(now, idle=idle)

    def stop_listening(self) -> None:
        if self.listener:
            self.listener.close()

    def is_unsure(self) -> bool:
        """Call while idle. True if it is time for a listener to look at the buttons.

        That waits for a lull, unless they are in doubt. It ends for good once all six are known
        to work, and one has been pressed since power-on.
        """
        buttons, now = self.buttons, self.now()
        if since(self._idled, now) > _WORK:
            self._worked = now
        self._idled = now
        lull = min(since(buttons.last, now), since(self._worked, now)) > _LULL
        wanted = lull and (self.untried or not buttons.pressed)
        return bool(self.doubtful or buttons.pressed & self.untried or wanted)
