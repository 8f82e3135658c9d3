"""Keeps the display going: brightness, dimming when idle, and recovery from loose wires."""

import displayio

from gyges_pocket.ui.canvas import HEIGHT, WIDTH, Canvas

from .hardware import DisplayFault, Hardware
from .ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BRIGHTNESSES = (0.1, 0.3, 0.6, 1.0)
DIM_AFTER = 45_000
BLANK_AFTER = 180_000

_CHECK_EVERY = 250
_REMIND_EVERY = 20  # tries, for a console that is opened late
_OFF, _ON = 0xAE, 0xAF


class Display:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._driver: Any = None
        self.canvas = Canvas(lambda: self._driver.refresh())
        self.blank = False
        self._dim = False
        self._brightness = BRIGHTNESSES[2]
        self._active = self._checked = hardware.ticks()
        self._patch = 0

    def connect(self) -> None:
        """Returns once a display works. Until then, blinks the LED and names the fault."""
        hardware = self._hardware
        said, tries = "", 0
        hardware.tone(0)
        while True:
            try:
                self._driver = hardware.open_display()
                break
            except DisplayFault as fault:
                if str(fault) != said or tries % _REMIND_EVERY == 0:
                    said = str(fault)
                    print(said)
            tries += 1
            for on in (True, False):
                hardware.light(on)
                hardware.sleep(250)
        if said:
            print("The display works.")
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        group = displayio.Group()
        group.append(displayio.TileGrid(self.canvas.bitmap, pixel_shader=palette))
        self._driver.root_group = group
        self._driver.brightness = self._brightness
        self.blank = self._dim = False
        self._active = hardware.ticks()

    def set_brightness(self, step: int) -> None:
        self._driver.brightness = self._brightness = BRIGHTNESSES[step]

    def wake(self, now: int) -> None:
        self._active = now
        if self._dim:
            self._driver.brightness = self._brightness
        if self.blank:
            self._driver.bus.send(_ON, b"")
        self.blank = self._dim = False

    def tend(self, now: int) -> bool:
        """Call often. True if the display was lost and has been started again."""
        if since(self._checked, now) < _CHECK_EVERY:
            return False
        self._checked = now
        if not self._hardware.display_works(not self.blank):
            print("The display dropped out.")
            self.connect()
            self.canvas.finish()
            return True
        if self.blank:
            return False
        idle = since(self._active, now)
        if idle > BLANK_AFTER:
            self._driver.bus.send(_OFF, b"")
            self.blank = True
        elif idle > DIM_AFTER and not self._dim:
            self._driver.brightness = 0.0
            self._dim = True
        else:
            self._resend_a_patch()
        return False

    def _resend_a_patch(self) -> None:
        """Heals, within seconds, whatever a glitch too short to notice left on the screen."""
        self._patch = (self._patch + 1) % (WIDTH * HEIGHT // 256)
        x, y = self._patch % 4 * 32, self._patch // 4 * 8
        self.canvas.bitmap.dirty(x, y, x + 32, y + 8)
        self.canvas.send()
