"""A model of the display module, as seen from the I2C bus: an SSD1306 or an SH1106."""

WIDTH, HEIGHT = 128, 64

_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD1306_ARGUMENTS = {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}


class Oled:
    """The SH1106 has 132 columns, of which the glass shows the middle, and only paged writes."""

    def __init__(self, controller: str = "SSD1306") -> None:
        self._is_sh1106 = controller == "SH1106"
        self._columns = 132 if self._is_sh1106 else WIDTH
        self._arguments = _ARGUMENTS if self._is_sh1106 else _ARGUMENTS | _SSD1306_ARGUMENTS
        self.reset()

    def reset(self) -> None:
        """As at power-on: dark, with noise in its memory."""
        self.ram = bytearray(b"\x5a" * self._columns * 8)
        self.on = False
        self.contrast = 0x7F
        self._pump = self._is_sh1106
        self._flip_x = self._flip_y = self._horizontal = False
        self._column = self._page = 0
        self._window = [0, WIDTH - 1, 0, 7]
        self._command: list[int] = []

    def status(self) -> int:
        return 0 if self.on else 0x40

    def receive(self, data: bytes) -> None:
        """One transfer: control bytes, each followed by one byte or by all the rest."""
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            for byte in data[at + 1 : end]:
                if control & 0x40:
                    self._store(byte)
                else:
                    self._command.append(byte)
                    if len(self._command) > self._arguments.get(self._command[0], 0):
                        self._obey(*self._command)
                        self._command = []
            at = end

    def _store(self, byte: int) -> None:
        left, right, top, bottom = self._window
        self.ram[self._page * self._columns + self._column % self._columns] = byte
        if self._horizontal and self._column == right:
            self._column = left
            self._page = top if self._page == bottom else (self._page + 1) % 8
        else:
            self._column += 1

    def _obey(self, code: int, *arguments: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif code == 0x20 and arguments:
            self._horizontal = arguments[0] == 0
        elif code == 0x21 and arguments:
            self._window[:2] = arguments
            self._column = arguments[0]
        elif code == 0x22 and arguments:
            self._window[2:] = arguments
            self._page = arguments[0] % 8
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code == 0x8D and arguments:
            self._pump = bool(arguments[0] & 4)
        elif code in (0xA0, 0xA1):
            self._flip_x = code == 0xA1
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 7
        elif code in (0xC0, 0xC8):
            self._flip_y = code == 0xC8

    def pixels(self) -> bytes:
        """What the glass shows, row by row: 1 for lit. Upright is with both axes flipped."""
        if not (self.on and self._pump):
            return bytes(WIDTH * HEIGHT)
        margin = (self._columns - WIDTH) // 2
        rows = []
        for y in range(HEIGHT) if self._flip_y else reversed(range(HEIGHT)):
            first = y // 8 * self._columns + margin
            row = bytes(byte >> y % 8 & 1 for byte in self.ram[first : first + WIDTH])
            rows.append(row if self._flip_x else row[::-1])
        return b"".join(rows)
