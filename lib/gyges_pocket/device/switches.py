"""Scans the six switches in the background, so that no press is missed during a long job."""

from .buttons import BUTTON_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .firmware import Firmware
    from .wiring import Wiring

_SCAN_SECONDS = 0.002
_SCANS_TO_SETTLE = 3


class Switches:
    def __init__(self, firmware: "Firmware", wiring: "Wiring") -> None:
        self._firmware = firmware
        self.wiring = wiring
        self.now = firmware.supervisor.ticks_ms
        self.down = 0  # a bit for each button
        self.scanning = False
        self._untold = 0  # the buttons whose bit changed without an event
        self._scanners: list[tuple[Any, list[int]]] = []
        self._event = firmware.keypad.Event()

    def start(self) -> None:
        """One scanner takes the buttons that are wired to ground, and one those to 3V3."""
        self.stop()
        firmware, wiring = self._firmware, self.wiring
        down = 0
        for high in (False, True):
            buttons = [
                button
                for button, name in enumerate(BUTTON_NAMES)
                if name in wiring.pins and wiring["BUTTONS_TO"] >> button & 1 == high
            ]
            if not buttons:
                continue
            pins = [firmware.pin(wiring.pins[BUTTON_NAMES[button]]) for button in buttons]
            pull = firmware.digitalio.Pull.DOWN if high else firmware.digitalio.Pull.UP
            for button, pin in zip(buttons, pins):  # a new scanner says nothing of those down
                with firmware.digitalio.DigitalInOut(pin) as line:
                    line.switch_to_input(pull)
                    if line.value == high:
                        firmware.time.sleep(0.005)  # it may only be a capacitor, charging
                        down |= (line.value == high) << button
            keys = firmware.keypad.Keys(
                pins,
                value_when_pressed=high,
                interval=_SCAN_SECONDS,
                debounce_threshold=_SCANS_TO_SETTLE,
            )
            self._scanners.append((keys, buttons))
        self.assume(down)
        self.scanning = True

    def stop(self) -> None:
        """Frees the pins."""
        self.scanning = False
        while self._scanners:
            self._scanners.pop()[0].deinit()

    def assume(self, down: int) -> None:
        self._untold |= self.down ^ down
        self.down = down

    def next_change(self) -> "int | None":
        """A button whose bit in `down` has changed."""
        for button in range(len(BUTTON_NAMES) if self._untold else 0):
            if self._untold >> button & 1:
                self._untold ^= 1 << button
                return button
        event = self._event
        for keys, buttons in self._scanners:
            if keys.events.overflowed:  # releases were lost
                keys.events.clear()
                self.assume(0)
            elif keys.events.get_into(event):
                button = buttons[event.key_number]
                self.down = self.down & ~(1 << button) | event.pressed << button
                return button  # type: ignore[no-any-return]
        return None
