"""A colour panel. A picture of all its pixels would not fit in memory, so it shows two layers.

Below is a bitmap of 16 colours, whose *dots* are two pixels each way on the larger panels. Over
that lie a few *sprites*, which have the panel's own pixels.
"""

from __future__ import annotations

from micropython import const

from .display import Display

if False:  # for the type checker
    from typing import Any

    from .firmware import Firmware

COLOURS = 16

_SMALLEST = const(120)  # dots, each way
_FAINTEST = 0.04  # a backlight is all but out below this
_PANEL_OFF = const(0x28)
_PANEL_ON = const(0x29)


def scale_of(height: int) -> int:
    return height // _SMALLEST


class Lcd(Display):
    in_colour = True
    accent = 2

    def __init__(self, firmware: Firmware, width: int, height: int) -> None:
        displayio = firmware.displayio
        self.scale = scale = scale_of(height)
        super().__init__(firmware, width // scale, height // scale, COLOURS)
        self.palette = displayio.Palette(COLOURS)
        self.sprites = displayio.Group()
        self.sprite_at: dict[int, Any] = {}  # each, by its place
        self.sprite_art: tuple[Any, Any] | None = None  # their bitmap and palette, once read
        dots = displayio.Group(scale=scale)
        dots.append(displayio.TileGrid(self.bitmap, pixel_shader=self.palette))
        self.layers = displayio.Group()
        self.layers.append(dots)
        self.layers.append(self.sprites)

    def start_afresh(self) -> None:
        """With no sprites. The next refresh sends each pixel once, and not again for a sprite."""
        self.sprite_at = {}
        while self.sprites:
            self.sprites.pop()
        if self._driver:
            self._driver.root_group = None
            self._driver.root_group = self.layers

    def _light(self, brightness: float) -> None:
        try:
            self._driver.brightness = brightness and max(brightness, _FAINTEST)
        except RuntimeError:  # the backlight has no pin
            pass

    def _switch(self, on: bool) -> None:
        self._driver.bus.send(_PANEL_ON if on else _PANEL_OFF, b"")
        self._light(self._brightness if on else 0)
