"""The handheld's parts, put together. The game meets the board through one `Device`.

Only what every turn of the loop needs stays in memory: this, the buttons, the display and the
sound. The package's other modules are loaded for one job and forgotten again.
"""

from micropython import const

from gyges_pocket import modules

from .buttons import Buttons
from .display import HEIGHT, WIDTH, Display
from .sound import Sound
from .ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .console import Console
    from .firmware import Firmware
    from .listener import Listener

_BLINK = const(256)  # the bit of the clock that the LED follows
_LISTEN_AFTER = const(3000)  # with no press and no work
_WORK = const(250)  # a longer gap between two idle turns


class Device:
    def __init__(
        self, firmware: "Firmware", learned: bytes, remember: "Callable[[bytes], object]"
    ) -> None:
        self.firmware = firmware
        self.now: Callable[[], int] = firmware.supervisor.ticks_ms

        # The wiring, which wiring.py works out from `learned` and `named`.
        self.learned, self.remember = learned, remember
        self.named: dict[str, int] = {}  # in settings.toml
        self.problems: list[str] = []
        self.pins: dict[str, int] = {}
        self.to_3v3 = 0  # a bit for each button
        self.untried = 0  # a bit for each button that has never been pressed
        self.doubtful = False  # no button has, or one has no pin

        self.bitmap = firmware.displayio.Bitmap(WIDTH, HEIGHT, 2)
        self.display = Display(self.bitmap)
        self.buttons = Buttons(firmware, self.pins)
        self.sound = Sound(firmware)
        self.scanning = False
        self.listener: Listener | None = None  # watches pins that no button is known to be on
        self.led: Any = None
        self._lit = False
        self._console: Console | None = None
        self._idled = self._worked = self.now()

    def start(self) -> None:
        """Reads settings.toml, and returns once a display works."""
        keep = modules.loaded()
        from .start import start

        start(self)
        modules.unload(keep)

    def entropy(self) -> int:
        return int.from_bytes(self.firmware.os.urandom(3), "big") ^ self.now() & 0xFFFFFF

    def tidy(self) -> None:
        """Collects garbage at a quiet moment, so that the 15 ms do not fall inside a press."""
        self.firmware.gc.collect()

    def free_memory(self) -> "int | None":
        """None in the simulator."""
        self.tidy()
        return self.firmware.gc.mem_free()  # type: ignore[no-any-return]

    def rest(self) -> None:
        """CircuitPython spins through the last millisecond of a sleep, so none is shorter than 4.

        A listener has no queue, and must see each press twice.
        """
        blank = self.display.blank
        self.firmware.time.sleep(0.004 if not blank else 0.02 if self.listener else 0.1)

    def light(self, lit: bool) -> None:
        if self.led and lit != self._lit:  # a Pico W reaches its LED through the radio chip
            self.led.value = self._lit = lit

    def tend(self, now: int) -> None:
        """Call at every turn of the loop. It waits while a wire of the display is loose."""
        self.sound.tend(now)
        self.light(bool(self.buttons.stuck and now & _BLINK))
        try:
            if self.listener:
                self.listener.tend(now)
            if not self.display.tend(now) or not (self.scanning or self.listener):
                self._attend(False)
        except MemoryError:
            pass  # it will be tried again

    def console_line(self) -> "str | None":
        port = self.firmware.usb_cdc.console
        if not (port and port.in_waiting):
            return None
        if self._console is None:
            from .console import Console

            self._console = Console(port)
        return self._console.line()

    def wants_learning(self) -> bool:
        """Call while idle. True once a button that is not known has been pressed.

        Listening takes 5 KB, so it waits for a lull, unless the buttons are in doubt. It ends
        for good once all six are known to work, and one has been pressed since power-on.
        """
        buttons, now = self.buttons, self.now()
        if since(self._idled, now) > _WORK:
            self._worked = now
        self._idled = now
        if self.listener:
            heard, self.listener.heard = self.listener.heard, False
            return heard
        if buttons.found:
            return False
        lull = min(since(buttons.last, now), since(self._worked, now)) > _LISTEN_AFTER
        try:
            if buttons.pressed & self.untried:
                self._attend(False)
            elif self.doubtful or lull and (self.untried or not buttons.pressed):
                self._attend(True)
        except MemoryError:
            pass
        return False

    def _attend(self, listen: bool) -> None:
        keep = modules.loaded()
        try:
            from .upkeep import attend

            attend(self, listen)
        finally:
            modules.unload(keep)
