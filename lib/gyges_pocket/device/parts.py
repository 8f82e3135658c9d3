"""The handheld's parts, put together. The game meets the board through one `Device`."""

from gyges_pocket import modules

from .buttons import Buttons
from .display import HEIGHT, WIDTH, Display
from .sound import Sound
from .switches import Switches
from .ticks import since
from .wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .console import Console
    from .firmware import Firmware
    from .listener import Listener

_REST = 0.004  # seconds. CircuitPython spins through the last millisecond of any sleep
_REST_LISTENING = 0.02  # while blank: shorter than half of any press
_REST_BLANK = 0.1
_BLINK = 256  # the bit of the clock that the LED follows
_LISTEN_AFTER = 3000  # where every button has worked before, and none has been pressed yet


class Device:
    def __init__(
        self, firmware: "Firmware", learned: bytes, remember: "Callable[[bytes], object]"
    ) -> None:
        self.firmware = firmware
        self.now: Callable[[], int] = firmware.supervisor.ticks_ms
        self.wiring = Wiring(learned)
        self.problems = self.wiring.problems
        self.bitmap = firmware.displayio.Bitmap(WIDTH, HEIGHT, 2)
        self.display = Display(self.bitmap)
        self.switches = Switches(firmware, self.wiring)
        self.buttons = Buttons(self.switches)
        self.sound = Sound(firmware, self.wiring)
        self.reset_line: Any = None  # the display's, which must stay driven
        self.listener: Listener | None = None
        self.learning = False  # a screen has borrowed the buttons' pins
        self._remember = remember
        self._sleep = firmware.time.sleep
        self._port = firmware.usb_cdc.console
        self._console: Console | None = None
        self.led: Any = None
        self._lit = False
        self._started = self.now()

    def start(self) -> None:
        """Reads settings.toml, and returns once a display works."""
        keep = modules.loaded()
        from .start import start

        start(self)
        modules.unload(keep)
        self._started = self.now()

    def restart_display(self) -> None:
        """After a loose wire, or with another controller. Presses made blind are forgotten."""
        keep = modules.loaded()
        try:
            from .connect import connect

            self.sound.stop()
            self.stop_listening()
            self.switches.stop()  # the display may be found on their pins
            connect(self)
        finally:
            modules.unload(keep)
        self.display.refresh()
        self.switches.start()
        self.buttons.discard()

    def learn(self, facts: "dict[str, int]") -> None:
        self.wiring.learned.update(facts)
        self.wiring.share_out_pins()
        self._remember(self.wiring.to_bytes())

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
        if not self.display.blank:
            self._sleep(_REST)
        else:
            self._sleep(_REST_LISTENING if self.listener else _REST_BLANK)

    def light(self, lit: bool) -> None:
        if self.led and lit != self._lit:  # a Pico W reaches its LED through the radio chip
            self.led.value = self._lit = lit

    def tend(self, now: int) -> None:
        """Call at every turn of the loop. What fails for want of memory is tried again."""
        self.sound.tend(now)
        self.light(bool(self.buttons.stuck and now & _BLINK))
        try:
            if self.listener and not self.listener.tend(now):
                self.stop_listening()
            if not (self.switches.scanning or self.listener or self.learning):
                self.switches.start()
            if not self.display.tend(now) and not self.learning:
                print("The display dropped out.")
                self.restart_display()
        except MemoryError:
            pass

    def console_line(self) -> "str | None":
        if not (self._port and self._port.in_waiting):
            return None
        if self._console is None:
            from .console import Console

            self._console = Console(self._port)
        return self._console.line()

    def wants_learning(self) -> bool:
        """Call while idle. True once a button that is not known has been pressed."""
        if self.learning:
            return False
        pressed, before = self.buttons.pressed, self.wiring["PRESSED"]
        if pressed & ~before:
            self.learn({"PRESSED": pressed | before})
        if self.wiring.all_proved() and (
            pressed or since(self._started, self.now()) < _LISTEN_AFTER
        ):
            self.stop_listening()
            return False
        if self.listener is None:
            keep = modules.loaded()
            try:
                from .listener import Listener

                self.listener = Listener(self)
            except MemoryError:
                return False
            finally:
                modules.unload(keep)
        heard, self.listener.heard = self.listener.heard, False
        return heard

    def stop_listening(self) -> None:
        if self.listener:
            self.listener.probe.close()
            self.listener = None
