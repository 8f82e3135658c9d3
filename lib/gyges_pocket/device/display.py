"""Keeps the display going: brightness, dimming when idle, and noticing a loose wire."""

from __future__ import annotations

from micropython import const

from .firmware import since

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware

WIDTH, HEIGHT = 128, 64  # of an OLED
_BRIGHTNESSES = const((0.1, 0.3, 0.6, 1.0))
_DIM_AFTER = const(45_000)
_BLANK_AFTER = const(180_000)

_DIMMED = 0.01  # some panels may go black at 0
_CHECK_EVERY = const(250)
_OFF = const(0xAE)
_ON = const(0xAF)
_NO_OPERATION = const(b"\x00\xe3")
_STATUS_OFF = const(0x40)
_GAUGE = const(16)  # its width
_ACROSS = const(4)  # patches
_PATCH_HEIGHT = const(8)


def answers(i2c: Any, address: int, status: bytearray | None = None) -> bool:
    """Whether a display is at `address`. It reads `status` too, if the module can be read."""
    heard = False
    if i2c.try_lock():
        try:
            i2c.writeto(address, _NO_OPERATION)
            heard = True
            if status:
                status[0] = 0
                i2c.readfrom_into(address, status)
        except OSError:
            pass
        finally:
            i2c.unlock()
    return heard


class Display:
    """An OLED. It shows nothing until start.py gives it a driver, or after a fault."""

    in_colour = False
    accent = 1  # the colour of a lit bar, and of pictures

    def __init__(
        self, firmware: Firmware, width: int = WIDTH, height: int = HEIGHT, value_count: int = 2
    ) -> None:
        self.bitmap = firmware.displayio.Bitmap(width, height, value_count)
        self.shown: dict[object, Any] = {}  # what the canvas has put in each place of it
        self._fill = firmware.bitmaptools.fill_region
        self.layers: Any = None  # the displayio.Group that shows it
        self.blank = self.lost = False
        self.brightest = 1.0  # the share of the panel's light that the battery can give
        self.reset_line: Any = None  # which must stay driven
        self.wires: Any = None  # a busio.I2C or busio.SPI
        self.address = 0  # 0 on SPI, where a display cannot answer
        self._driver: Any = None
        self._dim = self._tells_status = False
        self._brightness = _BRIGHTNESSES[2]
        self._status = bytearray(1)
        self._active = self._checked = self._patch = 0

    def attach(self, driver: Any, now: int) -> None:
        self._driver, self.lost = driver, not driver
        self.blank = self._dim = self._tells_status = False
        self._active = self._checked = now
        if driver:
            self._light(self._brightness)
            self._tells_status = self._works() and not self._status[0] & _STATUS_OFF

    def refresh(self) -> None:
        if self._driver:
            self._driver.refresh()

    def gauge(self, box: tuple[int, int, int, int], percent: int, beat: int) -> None:
        """At the right of a box: a job's percent, under a mark that moves. With -1, nothing."""
        left, top, width, height = box
        x, y = left + width - _GAUGE, top + height // 2
        self._fill(self.bitmap, x, top, x + _GAUGE, top + height, 0)
        if percent >= 0:
            mark = x + beat % 4 * 4
            self._fill(self.bitmap, mark, y - 2, mark + 3, y + 1, self.accent)
            self._fill(self.bitmap, x, y + 2, x + 1 + (_GAUGE - 1) * percent // 100, y + 3, 1)

    def set_brightness(self, step: int) -> None:
        self._brightness = _BRIGHTNESSES[step]
        if self._driver:
            self._light(self._brightness)

    def wake(self, now: int) -> None:
        self._active = now
        if self._dim:
            self._light(self._brightness)
        if self.blank:
            self._switch(True)
        self.blank = self._dim = False

    def tend(self, now: int, *, idle: bool) -> None:
        """Call often. It sets `lost` if the display no longer works."""
        if since(self._checked, now) < _CHECK_EVERY:
            return
        self._checked = now
        self.lost = self.lost or not self._works()
        if self.lost or self.blank:
            return
        unused = since(self._active, now)
        if unused > _BLANK_AFTER:
            self._switch(False)
            self.blank = True
        elif unused > _DIM_AFTER and not self._dim:
            self._light(_DIMMED)
            self._dim = True
        elif idle:
            self._resend_a_patch()

    def _light(self, brightness: float) -> None:
        self._driver.brightness = max(_DIMMED, brightness * self.brightest)

    def _switch(self, on: bool) -> None:
        self._driver.bus.send(_ON if on else _OFF, b"")

    def _works(self) -> bool:
        """`refresh` reports no fault, so ask. A display that lost power answers, but is off."""
        if not self._driver or self.address and not answers(self.wires, self.address, self._status):
            return False
        return self.blank or not (self._tells_status and self._status[0] & _STATUS_OFF)

    def _resend_a_patch(self) -> None:
        """Heals, within seconds, whatever a glitch too short to notice left on the screen."""
        bitmap, width = self.bitmap, self.bitmap.width // _ACROSS
        self._patch = (self._patch + 1) % (_ACROSS * bitmap.height // _PATCH_HEIGHT)
        x, y = self._patch % _ACROSS * width, self._patch // _ACROSS * _PATCH_HEIGHT
        bitmap.dirty(x, y, x + width, y + _PATCH_HEIGHT)
        self._driver.refresh()
