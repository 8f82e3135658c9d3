"""A model of the display module, as seen from its bus: an SSD1306, an SSD1309 or an SH1106."""

from gyges_pocket.device.display import HEIGHT, WIDTH

_PAGES = HEIGHT // 8
_CONTINUED, _IS_DATA = 0x80, 0x40  # in an I2C control byte
_STATUS_OFF = 0x40

# How many arguments each command takes. One that a controller lacks is ignored, and its
# arguments are then taken for commands: that is what garbles an SH1106 under the wrong driver.
_SHARED = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_WINDOWED = _SHARED | {0x20: 1, 0x21: 2, 0x22: 2}
_ARGUMENTS = {"SSD1306": _WINDOWED | {0x8D: 1}, "SSD1309": _WINDOWED, "SH1106": _SHARED}

# The low bits of its status. We have no source for an SSD1309's, so that has neither of the others.
_IDS = {"SSD1306": 6, "SSD1309": 1, "SH1106": 8}

_BIT = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]


class Oled:
    """The SH1106 has 132 columns, of which the glass shows 128 from `first_column` on."""

    size = WIDTH, HEIGHT

    def __init__(
        self, controller: str = "SSD1306", first_column: int = 2, upside_down: bool = False
    ) -> None:
        self._upside_down = upside_down
        self._controller = controller
        self._columns = 132 if controller == "SH1106" else WIDTH
        self._first_column = first_column if controller == "SH1106" else 0
        self._arguments = _ARGUMENTS[controller]
        self.id = _IDS[controller]
        self.reset()

    def reset(self) -> None:
        """As at power-on: dark, with noise in its memory."""
        self.ram = bytearray(b"\x5a" * self._columns * _PAGES)
        self.on = False
        self.contrast = 0x7F
        self._pump = self._controller != "SSD1306"
        self._flip_x = self._flip_y = self._horizontal = False
        self._column = self._page = self._first_line = 0
        self._window = [0, WIDTH - 1, 0, _PAGES - 1]
        self._command: list[int] = []

    @property
    def glow(self) -> float:
        """How bright it looks, from 0 to 1."""
        return (2 + self.contrast / 255) / 3

    def status(self) -> int:
        return self.id | (0 if self.on else _STATUS_OFF)

    def receive(self, transfer: bytes) -> None:
        """Over I2C: control bytes, each followed by one byte or by all the rest."""
        at = 0
        while at < len(transfer):
            control = transfer[at]
            end = at + 2 if control & _CONTINUED else len(transfer)
            self.take(transfer[at + 1 : end], bool(control & _IS_DATA))
            at = end

    def take(self, values: bytes, is_data: bool) -> None:
        if is_data:
            self._store(values)
            return
        for byte in values:
            self._command.append(byte)
            if len(self._command) > self._arguments.get(self._command[0], 0):
                self._obey(*self._command)
                self._command = []

    def _store(self, values: bytes) -> None:
        left, right, top, bottom = self._window
        while values:
            column = self._column % self._columns
            wraps = self._horizontal and column <= right
            room = (right + 1 if wraps else self._columns) - column
            run, values = values[:room], values[room:]
            start = self._page * self._columns + column
            self.ram[start : start + len(run)] = run
            self._column = column + len(run)
            if wraps and len(run) == room:
                self._column = left
                self._page = top if self._page == bottom else (self._page + 1) % _PAGES

    def _obey(self, code: int, *arguments: int) -> None:
        paged = not self._horizontal
        if code < 0x10 and paged:
            self._column = self._column & 0xF0 | code
        elif code < 0x20 and paged:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif code == 0x20 and arguments:
            self._horizontal = arguments[0] & 3 == 0
        elif code == 0x21 and arguments:
            self._window[:2] = [column % WIDTH for column in arguments]
            self._column = self._window[0]
        elif code == 0x22 and arguments:
            self._window[2:] = [page % _PAGES for page in arguments]
            self._page = self._window[2]
        elif 0x40 <= code < 0x80:
            self._first_line = code - 0x40
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code == 0x8D and arguments:
            self._pump = bool(arguments[0] & 4)
        elif code in (0xA0, 0xA1):
            self._flip_x = code == 0xA1
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif 0xB0 <= code <= 0xB7 and paged:
            self._page = code & 7
        elif code in (0xC0, 0xC8):
            self._flip_y = code == 0xC8

    def pixels(self) -> bytes:
        """What the glass shows, row by row: 1 for lit. Upright is with both axes flipped."""
        if not (self.on and self._pump):
            return bytes(WIDTH * HEIGHT)
        margin = self._first_column
        if not self._flip_x:  # the whole memory is mirrored, not just what the glass shows
            margin = self._columns - WIDTH - margin
        rows = []
        for y in range(HEIGHT) if self._flip_y else reversed(range(HEIGHT)):
            page, bit = divmod((y + self._first_line) % HEIGHT, 8)
            first = page * self._columns + margin
            row = self.ram[first : first + WIDTH].translate(_BIT[bit])
            rows.append(row if self._flip_x else row[::-1])
        return b"".join(rows)[:: -1 if self._upside_down else 1]
