"""The handheld's parts, put together. The game meets the board through one `Device`."""

from micropython import const

from .buttons import Buttons
from .console import Console
from .display import Display
from .firmware import since
from .installed import Watch
from .sound import Sound

if False:  # for the type checker
    from collections.abc import Callable
    from typing import Any

    from .firmware import Firmware
    from .spare import Spare

_BLINK = const(256)  # the bit of the clock that the LED follows
_LULL = const(3000)  # milliseconds with no press and no work
_WORK = const(250)  # a longer gap between two idle turns


class Device:
    """It does nothing until discovery/start.py has found its parts."""

    def __init__(
        self,
        firmware: "Firmware",
        learned: bytes,
        remember: "Callable[[bytes], object]",
        spare: "Spare | None" = None,
    ) -> None:
        self.firmware, self.spare = firmware, spare
        self.now: Callable[[], int] = firmware.supervisor.ticks_ms

        # The wiring, which discovery/wiring.py works out from `learned` and `named`.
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
        self.listener: Any = None  # a discovery.listener.Listener, while one watches the pins
        self.led: Any = None
        self._lit = False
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
            self.led.value, self._lit = lit != self.named.get("LED_LIT_LOW", 0), lit

    def tend(self, now: int) -> None:
        """Call at every turn of the loop."""
        if self.listener:  # first, since it may let go of the buzzer's pin
            self.listener.tend(now)
        self.sound.tend(now)
        self.light(bool(self.buttons.stuck and now & _BLINK))
        self.display.tend(now)

    def stop_listening(self) -> None:
        if self.listener:
            self.listener.close()

    def is_unsure(self) -> bool:
        """Call while idle. True if it is time for discovery/listener.py to look at the buttons.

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
