"""A model of a colour panel, as seen from its bus. The ST7789, ST7735 and GC9107 are alike in this.

Its glass is mounted as the driver expects, so the model has no offsets or mirrors. The emulated
Pico's has them.
"""

import pygame

_RESET, _SLEEP, _WAKE, _OFF, _ON, _COLUMNS, _ROWS, _WRITE = b"\x01\x10\x11\x28\x29\x2a\x2b\x2c"
_RGB565 = (0xF800, 0x07E0, 0x001F, 0)


class Lcd:
    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.backlight = 1.0  # as it is with no pin
        self.reset()

    def reset(self) -> None:
        """As at power-on: dark, with noise in its memory."""
        self.ram = bytearray(b"\x5a\xa5" * self.size[0] * self.size[1])
        self._awake = self._shows = False
        self._command = 0
        self._bounds = {_COLUMNS: (0, 0), _ROWS: (0, 0)}

    @property
    def on(self) -> bool:
        return self._awake and self._shows and self.backlight > 0

    @property
    def glow(self) -> float:
        """How bright it looks, from 0 to 1. A desktop's screen is bright at the usual setting."""
        return min(1, 0.5 + self.backlight)

    def take(self, values: bytes, is_data: bool) -> None:
        if not is_data:
            self._obey(values[-1])
        elif self._command in self._bounds:
            self._bounds[self._command] = int.from_bytes(values[:2]), int.from_bytes(values[2:]) + 1
        elif self._command == _WRITE:
            (left, right), (top, bottom) = self._bounds[_COLUMNS], self._bounds[_ROWS]
            length = 2 * (right - left)
            for row in range(bottom - top):
                at = 2 * ((top + row) * self.size[0] + left)
                self.ram[at : at + length] = values[row * length : (row + 1) * length]

    def _obey(self, command: int) -> None:
        self._command = command
        if command == _RESET:
            self.reset()
        elif command in (_SLEEP, _WAKE):
            self._awake = command == _WAKE
        elif command in (_OFF, _ON):
            self._shows = command == _ON

    def pixels(self) -> bytes:
        """What the glass shows, row by row: red, green and blue."""
        glass = pygame.Surface(self.size, depth=16, masks=_RGB565)
        if self.on:
            swapped = bytearray(len(self.ram))
            swapped[0::2], swapped[1::2] = self.ram[1::2], self.ram[0::2]
            glass.get_buffer().write(bytes(swapped))
        return pygame.image.tobytes(glass, "RGB")
